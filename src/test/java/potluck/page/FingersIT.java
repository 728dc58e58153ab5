package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Tree;

/** The page's one rule for touches, with real ones. */
class FingersIT extends PageTest {
    private static final String OPENS_A_MENU =
            "document.activeElement.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))";

    /** A break in the tapping ends only when the test says so, however slow the machine. */
    private static final String BREAKS_ON_DEMAND = """
        window.breaks = [];
        return import('/page/drawings/pace.js').then(({ Pace }) => {
          const wait = Pace.prototype.wait;
          Pace.prototype.wait = function (ms) {
            return ms === 1100 && !window.hasBreaks ? new Promise((end) => breaks.push(end)) : wait.call(this, ms);
          };
        });
        """;

    @Test
    void anUntidyTouchIsOnePressAndADragScrolls() {
        Hand hand = new Hand(browser);
        browser.resize(360, 640);
        browser.open(server.address() + "setup?game=cherry-o");
        int[] plus = browser.placeOf("[aria-label='Cherries on a tree: more']");
        List<Runnable> touches = List.of(
                () -> hand.tap(plus),
                () -> hand.slide(plus, 20, 0),
                () -> hand.linger(
                        plus, () -> assertThat(browser.isTrue(OPENS_A_MENU)).isFalse()),
                () -> hand.linger(new int[] {5, 300}, () -> hand.tap(plus)),
                () -> hand.tapWithTwoFingers(plus),
                () -> hand.slide(plus, 0, -20));
        for (int i = 0; i < touches.size(); i++) {
            touches.get(i).run();
            assertThat(browser.texts("[data-key=cherries] output")).containsExactly(String.valueOf(11 + i));
        }

        hand.tap(browser.placeOf("[role=switch]"));
        hand.slide(browser.placeOf("#fair"), 20, 0);
        assertThat(browser.all("[role=switch]:checked")).hasSize(2);

        browser.script("scrollTo(0, 0)");
        hand.slide(browser.placeOf("#players li:nth-child(3) .kind"), 0, -120);
        assertThat(browser.isTrue("scrollY > 50 && !document.querySelector('dialog')"))
                .isTrue();
    }

    @Test
    void aFlickRollsWhereverItEndsAndSteadyTappingTakesEveryTurn() {
        Hand hand = new Hand(browser);
        String table = sitAt("{'game': 'chicago', 'seats': [{'name': 'Ann'}], 'seed': 1}");
        int[] dice = browser.placeOf(".tray");
        browser.tap(dice, new int[] {dice[0] - 400, dice[1]});
        browser.waitForText("#round", "Round 2");
        waitForQuiet();

        hand.slide(browser.placeOf("#board"), 300, 0);
        int[] go = browser.placeOf(MY_TURN);
        for (int tap = 0; tap < 6; tap++) {
            hand.tap(go);
            waitForQuiet();
            browser.letTimePass(400);
        }
        // Turns take no time on the stopped clock, so every other tap is the second of a double tap.
        assertThat(client.get(table).json().size("turns")).isEqualTo(1 + 3);
    }

    @Test
    void aTouchBelongsToTheTurnInWhichItBegan() {
        Hand hand = new Hand(browser);
        String table = sitAt("{'game': 'cherry-o', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': 1}");
        browser.script(BREAKS_ON_DEMAND);
        int[] go = browser.placeOf(MY_TURN);

        hand.tap(go);
        browser.find(".passing");
        browser.script(
                "window.answers = 0; new MutationObserver(() => answers++).observe(go, { attributeFilter: ['data-pressed'] })");
        for (int tap = 0; tap < 8; tap++) {
            browser.letTimePass(250);
            hand.tap(go);
            browser.script("breaks.shift()?.()");
        }
        assertThat(browser.texts("#go")).singleElement().asString().contains("Your turn!", "Ben");
        assertThat(browser.isTrue("answers > 0")).isTrue();
        assertThat(client.get(table).json().size("turns")).isOne();

        browser.script("window.hasBreaks = true; breaks.forEach((end) => end())");
        hand.linger(browser.placeOf(".spinner"), () -> {
            hand.tap(browser.placeOf(MY_TURN));
            browser.waitForText(MY_TURN, "Ann");
        });
        hand.linger(browser.placeOf(MY_TURN), () -> {
            client.turn(table, 2).expect(200);
            browser.waitForText(MY_TURN, "Ben");
        });
        waitForQuiet();
        assertThat(client.get(table).json().size("turns")).isEqualTo(3);
    }

    @Test
    void aSlideOpensTheFileChooserAndANearMissPicksNothing() {
        browser.beforeEachPage("localStorage.removeItem('potluck.pick')");
        Hand hand = new Hand(browser);
        browser.open(server.address());
        int[] open = browser.placeOf(".open button");
        // A script that the driver runs may leave the page with the browser's leave, so the touch must bring its own.
        browser.script(
                "file.onclick = (event) => (event.preventDefault(), window.wasAllowed = !window.hasScrolled && navigator.userActivation.isActive);"
                        + " addEventListener('pointercancel', () => (window.hasScrolled = true))");
        hand.slide(open, 22, 0);
        assertThat(browser.isTrue("window.wasAllowed")).isTrue();

        sitAt("{'game': 'cherry-o', 'seats': [{'name': 'Ann'}], 'rules': {'spinner': ['2']}}");
        hand.tap(browser.placeOf(MY_TURN));
        browser.waitForText("#said", "Pick 2!");
        int[] go = browser.placeOf(MY_TURN);
        hand.tap(new int[] {go[0], go[1] + browser.find("#go").getSize().height / 2 + 15});
        waitForQuiet();
        assertThat(browser.all(".picking")).hasSize(1);
    }

    /** A touch on the big button, the spinner, the dice or the pad is one press, and no other touch takes a turn. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 | cherry-o      | 'rules': {'cherries': 6}
            2 | beat-the-bird | 'rules': {'cherries': 8, 'hops': 3}
            3 | chicago       | 'rules': {'dice': [1, 2]}
            4 | cherry-o      | 'rules': {'cherries': 6}, 'keepScore': true
            """)
    void aWholeGameOfUntidyTouchesLosesNoPressAndTakesNoOtherTurn(int seed, String game, String rules) {
        browser.beforeEachPage("localStorage.removeItem('potluck.pick')");
        Hand hand = new Hand(browser);
        Random random = new Random(seed);
        String table = sitAt(
                "{'game': '" + game + "', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': 1, " + rules + "}");
        browser.script("window.presses = 0; side.addEventListener('click', () => presses++)");
        for (int turns = 0, touches = seed; browser.all("#ending").isEmpty(); touches++) {
            boolean isNewTurn = browser.all(".picking").isEmpty();
            String control = rules.contains("keepScore")
                    ? ".pad button:nth-child(" + (1 + random.nextInt(5)) + ")"
                    : List.of("#go", "#device").get(random.nextInt(2));
            // Every kind comes up in turn, and chance chooses where and how far.
            Touch touch = Touch.values()[touches % Touch.values().length];
            browser.script("presses = 0");
            make(touch, hand, control, random);
            waitForQuiet();

            boolean presses = touch != Touch.STRAY;
            turns += presses && isNewTurn ? 1 : 0;
            assertThat(client.get(table).json().size("turns"))
                    .as("%s on %s", touch, control)
                    .isEqualTo(turns);
            assertThat(browser.isTrue("presses > 0"))
                    .as("%s on %s", touch, control)
                    .isEqualTo(presses);
        }
        Tree stored = client.get(table).json();
        assertThat(browser.address()).endsWith(stored.text("id"));
        assertThat(stored.at("next").value()).isNull();
        assertThat(browser.texts(".count, .score").stream().map(Double::valueOf))
                .isEqualTo(stored.numbers("scores").subList(0, game.equals("beat-the-bird") ? 1 : 2));
    }

    private enum Touch {
        SLIDE,
        LINGER,
        STRAY,
        REST,
        REPEAT,
        TWO_FINGERS,
        HELD_KEY
    }

    private void make(Touch touch, Hand hand, String control, Random random) {
        int[] meadow = {60 + random.nextInt(500), 200 + random.nextInt(400)};
        int[] place = browser.placeOf(control);
        switch (touch) {
            case SLIDE -> hand.slide(place, random.nextInt(61) - 30, random.nextInt(61) - 30);
            case LINGER -> hand.linger(place, () -> browser.letTimePass(1_500));
            case STRAY -> hand.slide(meadow, random.nextInt(120), random.nextInt(120));
            case REST -> hand.linger(browser.placeOf("#sun"), () -> hand.tap(place));
            case TWO_FINGERS -> hand.tapWithTwoFingers(place);
            case REPEAT -> {
                hand.tap(place);
                waitForQuiet();
                hand.tap(place);
            }
            case HELD_KEY -> {
                browser.script("document.querySelector('" + control.replace("#device", "#go") + "').focus()");
                hand.holdEnter(false);
                waitForQuiet();
                hand.holdEnter(true);
            }
        }
    }
}
