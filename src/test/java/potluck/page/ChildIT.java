package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import potluck.Tree;

/** The table in the hands of a child who cannot read. */
class ChildIT extends PageTest {
    private static final String LISTEN = """
        window.heard = [];
        window.tones = [];
        speechSynthesis.speak = (sentence) => sentence.text && (heard.push(sentence.text), sentence.onend());
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (time) { tones.push(this.type); return start.call(this, time); };
        """;

    private static final String WATCH = """
        window.seen = new Set();
        new MutationObserver((changes) => changes.forEach(({ target, attributeName }) => seen.add(
          { 'data-poked': `poked ${target.dataset.poke}`, 'data-blinking': 'blink' }[attributeName] ?? target.getAttribute('class'),
        ))).observe(document, { subtree: true, attributeFilter: ['data-poked', 'data-blinking', 'class'] });
        """;

    /** Only for the waits between blinks and before a hint. */
    private static final String QUICK_TIMERS =
            "const later = setTimeout; window.setTimeout = (work, ms) => later(work, ms > 900 && ms <= 5000 ? ms / 20 : ms);";

    private String sitWith(String game, String pending, String more) {
        return sitAt("{'format': 1, 'game': '" + game
                + "', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': 1, 'outcomes': [], 'pending': [" + pending
                + "], " + more + "}");
    }

    private void takeTurn() {
        browser.find(MY_TURN).click();
        waitForQuiet();
    }

    @Override
    boolean letsChildCount() {
        return true;
    }

    @Test
    void onlyACherryPicksACherryByTapDragOrKeyAndEachIsCounted() {
        browser.beforeEachPage(LISTEN);
        String table = sitWith("beat-the-bird", "4, 'bird'", "'rules': {'hops': 1}");
        assertThat(browser.all("#board .figure")).hasSize(2);
        browser.tap(browser.placeOf(".spinner"));
        browser.waitForText("#said", "Pick 4!");
        assertThat(client.get(table).json().show("scores")).isEqualTo("[4,4]");

        int[] basket = browser.placeOf(".basket");
        browser.tap(basket);
        int[] cherry = browser.placeOf(".cherry:nth-last-child(3)");
        browser.tap(cherry, new int[] {cherry[0], basket[1] + 60});
        assertThat(browser.texts("#said")).containsExactly("Pick 4!");
        browser.tap(browser.placeOf(".cherry:nth-last-child(3)"), basket);
        browser.doubleTap(".cherry:nth-last-child(4)", () -> {});
        assertThat(browser.texts("#said")).containsExactly("2…");
        browser.find(".spinner").click();
        assertThat(browser.texts("#said")).containsExactly("3…");
        browser.press(Keys.SPACE);
        browser.waitForText(MY_TURN, "Spin!");
        assertThat(browser.texts(".count")).containsExactly("4");
        assertThat(browser.script("return heard")).isEqualTo(List.of("Pick 4!", "1", "2", "3", "4"));

        browser.find("#home").click();
        browser.waitForText("#tables .scores", "4 together");
        browser.find("#tables a").click();
        takeTurn();
        browser.waitForText("#result", "The bird gets its supper. You picked 4 together!");
        assertThat(browser.all(".confetti, .figure.glad")).isEmpty();
    }

    @Test
    void neighboursOnACrowdedTreeAreEachPickedAndSwitchingOffPicksTheRest() {
        Hand hand = new Hand(browser);
        browser.resize(360, 640);
        sitWith("cherry-o", "6", "'rules': {'cherries': 40, 'spinner': ['6']}");
        takeTurn();
        int[] middle = browser.placeOf(".current .cherry:nth-last-child(2)");
        for (int cherry = 0; cherry < 4; cherry++) {
            hand.tap(new int[] {middle[0] + 12 * cherry, middle[1]});
            browser.letTimePass(400);
        }
        assertThat(browser.texts("#said")).containsExactly("4…");

        browser.find("#pick").click();
        browser.waitForText(MY_TURN, "Ben");
        assertThat(browser.texts(".count")).containsExactly("6", "0");
    }

    @Test
    void aWrongTotalCostsNothingAndHasTheSpotsCounted() {
        browser.beforeEachPage(LISTEN);
        sitWith("chicago", "'1+1', '2+1', '5+1'", "'rules': {}");
        takeTurn();
        assertThat(browser.texts(".total, .score")).doesNotContain("2").noneMatch(text -> text.contains("="));
        browser.assertAccessible();
        browser.click("3");
        browser.until(() -> browser.texts(".counted").equals(List.of("1", "2")));
        browser.click("2");
        browser.waitForText(MY_TURN, "Ben");
        assertThat(browser.script("return heard")).isEqualTo(List.of("What do 1 and 1 make?", "1", "2", "2!"));
        assertThat(browser.texts(".score")).containsExactly("2", "0");

        // The big button alone gets there too: the roll, three spots and the answer.
        IntStream.range(0, 5).forEach(press -> takeTurn());
        browser.waitForText("#round", "Round 2");

        // The spot that is touched is the one that is counted, and only once.
        takeTurn();
        browser.script("heard.length = 0");
        for (String spot :
                List.of("g:nth-child(2) > .die circle", "g:nth-child(2) > .die circle", ".die :last-child")) {
            browser.tap(browser.placeOf("#sum " + spot));
        }
        assertThat(browser.script("return heard")).isEqualTo(List.of("1", "2"));
        assertThat(browser.placeOf(".latest circle")).isEqualTo(browser.placeOf("#sum .die :last-child"));
    }

    @Test
    void theMeadowAnswersWithoutTouchingTheGameAndAHandShowsWhatIsNext() {
        browser.beforeEachPage(LISTEN + WATCH + QUICK_TIMERS);
        String table = sitWith("cherry-o", "'dog'", "'rules': {}");
        for (String thing : List.of("cat", "tree", "basket", "sun")) {
            browser.script("tones.length = 0");
            browser.tap(browser.placeOf("[data-poke=" + thing + "]" + (thing.equals("cat") ? " .mood" : "")));
            assertThat(browser.isTrue("tones.length > 0 && seen.has('poked " + thing + "')"))
                    .as(thing)
                    .isTrue();
        }
        assertThat(client.get(table).json().size("turns")).isZero();
        browser.until(() -> browser.isTrue("seen.has('blink')"));

        browser.find("#hint");
        assertThat(browser.isTrue("go.contains(document.elementFromPoint(hint.offsetLeft, hint.offsetTop))"))
                .isTrue();
        takeTurn();
        assertThat(browser.isTrue("seen.has('figure relieved') && !seen.has('figure sorry')"))
                .isTrue();
    }

    @Test
    void soundEndsAtOnceAndForGoodAndTheScreenStaysOnUntilTheEnd() {
        browser.beforeEachPage(LISTEN + """
                window.locks = 0;
                navigator.wakeLock.request = async () => {
                  // As Safari does.
                  if (!window.tapped) throw new Error('Not allowed');
                  locks++;
                  return { release: async () => void locks-- };
                };
                addEventListener('pointerdown', () => (window.tapped = true));
                AudioContext.prototype.close = async () => (window.closedSound = true);
                const speak = speechSynthesis.speak;
                speechSynthesis.speak = (sentence) => (sentence.text ? speak(sentence) : (window.maySpeak = true));
                AudioNode.prototype.disconnect = () => (window.cutOff = true);
                """);
        sitWith("cherry-o", "'dog', 1", "'rules': {'cherries': 1}");
        browser.find("#pick").click();
        browser.until(() -> browser.isTrue("locks === 1"));
        browser.script("document.dispatchEvent(new Event('visibilitychange'))");
        takeTurn();
        assertThat(browser.isTrue("window.maySpeak && !window.closedSound && tones.length > 0 && !window.cutOff"))
                .isTrue();
        browser.find("#sound").click();
        assertThat(browser.isTrue("window.cutOff")).isTrue();

        browser.open(browser.address());
        browser.find("#pick").click();
        takeTurn();
        browser.until(() -> browser.isTrue("locks === 0"));
        assertThat(browser.script("return [...tones, ...heard]")).isEqualTo(List.of());
    }

    /** A filter stands in for a phone's speaker. */
    @Test
    void everyVoiceIsLoudEnoughForAPhoneAndNoneIsDistorted() {
        browser.open(server.address());
        assertThat((List<?>) browser.script("""
                const parts = ['sound', 'voices'].map((part) => import(`/page/sound/${part}.js`));
                return Promise.all(parts).then(async ([{ playNote }, { VOICES }]) => {
                  async function render(notes, lowest) {
                    const audio = new OfflineAudioContext(1, 2 * 22050, 22050);
                    const speaker = new BiquadFilterNode(audio, { type: 'highpass', frequency: lowest, Q: -3 });
                    speaker.connect(audio.destination);
                    notes.forEach((note) => playNote(note, speaker, 0));
                    const samples = (await audio.startRendering()).getChannelData(0);
                    const energy = samples.reduce((sum, sample) => sum + sample ** 2, 0);
                    return { decibels: 10 * Math.log10(energy), peak: samples.reduce((a, b) => Math.max(a, b)) };
                  }
                  const faults = [];
                  for (const [name, notes] of Object.entries(VOICES)) {
                    const [whole, small] = [await render(notes, 20), await render(notes, 500)];
                    if (whole.decibels - small.decibels > 3 || small.peak < 0.05 || whole.peak > 0.9) faults.push(name);
                  }
                  return faults;
                });
                """)).isEmpty();
    }

    @Test
    void aGameIsPlayedThroughInSpanishAndCountedOnlyInASpanishVoice() {
        browser.beforeEachPage(LISTEN + """
                window.voices = [{ name: 'Daniel', lang: 'en-GB', localService: true }];
                speechSynthesis.getVoices = () => voices;
                window.SpeechSynthesisUtterance = function (text) { this.text = text; };
                """);
        browser.open(server.address() + "setup?game=cherry-o&players=2&cherries=2&spinner=1");
        browser.waitForText("#players", "Wins");
        Spanish.switchTo(browser);
        Spanish.assertNoEnglish(browser);
        browser.find("#play").click();
        takeTurn();
        browser.waitForText("#said", "¡Recoge 1!");
        Spanish.assertNoEnglish(browser);
        takeTurn();
        assertThat(browser.script("return heard")).isEqualTo(List.of());

        browser.script("voices.push({ name: 'Paulina', lang: 'es-MX', localService: true })");
        takeTurn();
        takeTurn();
        browser.waitForText("#result", "¡Ganó Gato!");
        assertThat(browser.script("return heard")).isEqualTo(List.of("¡Recoge 1!", "1"));
        browser.switchOn("chances");
        browser.click("Adultos");
        Spanish.assertNoEnglish(browser);
        Tree saved = client.get(browser.address().replace("/table/", "/api/tables/") + "/file")
                .json();
        assertThat(saved.text("seats.0.name")).isEqualTo("Cat");

        for (String game : List.of("chicago", "beat-the-bird")) {
            sitWith(game, "", "'rules': {}");
            takeTurn();
            Spanish.assertNoEnglish(browser);
        }
        browser.find("#home").click();
        browser.find("#tables a");
        Spanish.assertNoEnglish(browser);
    }

    @Test
    void readAloudSaysTheGoalTheTurnAndTheTargetAlsoWhenKeepingScore() {
        browser.beforeEachPage(LISTEN);
        String first = "Roll the target to score, and get the most points! Ann, it is your turn. The target is 2.";
        List<String> all = List.of(
                first, "Ann rolled 1 and 1 for a total of 2, and scored 2!", "Ben, it is your turn. The target is 2.");
        sitWith("chicago", "'1+1'", "'rules': {}");
        browser.find("#pick").click();
        browser.switchOn("read-aloud");
        takeTurn();
        assertThat(browser.script("return heard")).isEqualTo(all);

        sitWith("chicago", "", "'rules': {}, 'keepScore': true");
        browser.all(".pad button:first-child").forEach(WebElement::click);
        waitForQuiet();
        assertThat(browser.script("return heard")).isEqualTo(all);
    }
}
