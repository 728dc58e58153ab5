package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The page's one rule for touches, with real ones. */
class FingersIT extends PageTest {
    private static final String OPENS_A_MENU =
            "document.activeElement.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))";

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
}
