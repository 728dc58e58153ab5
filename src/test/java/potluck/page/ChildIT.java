package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    private String sitWith(String game, String pending, String more) {
        return sitAt("{'format': 1, 'game': '" + game
                + "', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': 1, 'outcomes': [], 'pending': [" + pending
                + "], " + more + "}");
    }

    private void takeTurn() {
        browser.find(MY_TURN).click();
        waitForQuiet();
    }

    @Test
    void onlyACherryPicksACherryByTapDragOrKeyAndEachIsCounted() {
        browser.beforeEachPage(LISTEN);
        String table = sitWith("beat-the-bird", "4, 'bird'", "'rules': {'hops': 1}");
        browser.find("#pick").click();
        int[] spinner = browser.placeOf(".spinner");
        browser.tap(spinner, new int[] {spinner[0] - 400, spinner[1] + 90});
        browser.waitForText("#said", "Pick 4!");
        assertThat(client.get(table).json().show("scores")).isEqualTo("[4,4]");

        int[] basket = browser.placeOf(".basket");
        browser.tap(basket);
        int[] cherry = browser.placeOf(".cherry:nth-last-child(3)");
        browser.tap(cherry, new int[] {cherry[0], basket[1] + 60});
        assertThat(browser.texts("#said")).containsExactly("Pick 4!");
        browser.tap(browser.placeOf(".cherry:nth-last-child(3)"), basket);
        browser.doubleTap(".cherry:nth-last-child(4)", () -> {});
        assertThat(browser.texts("#said")).containsExactly("1, 2…");
        browser.find(MY_TURN).click();
        assertThat(browser.texts("#said")).containsExactly("1, 2, 3…");
        browser.press(Keys.SPACE);
        browser.waitForText(MY_TURN, "Spin!");
        assertThat(browser.texts(".count")).containsExactly("4");
        assertThat(browser.script("return heard")).isEqualTo(List.of("1", "2", "3", "4"));

        takeTurn();
        browser.waitForText("#result", "The bird gets its supper. You picked 4 together!");
        assertThat(browser.all(".confetti")).isEmpty();
    }

    @Test
    void soundGoesOffForGoodAndTheScreenStaysOnUntilTheEnd() {
        browser.beforeEachPage(
                LISTEN
                        + "window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- });");
        sitWith("cherry-o", "'dog', 1", "'rules': {'cherries': 1}");
        takeTurn();
        assertThat(browser.isTrue("tones.length > 0 && locks === 1")).isTrue();
        browser.find("#sound").click();
        browser.open(browser.address());
        takeTurn();
        browser.until(() -> browser.isTrue("locks === 0"));
        assertThat(browser.script("return [...tones, ...heard]")).isEqualTo(List.of());
    }

    /** A filter stands in for a phone's speaker. */
    @Test
    void everyVoiceIsLoudEnoughForAPhoneAndNoneIsDistorted() {
        browser.open(server.address());
        assertThat((List<?>) browser.script("""
                const parts = ['sound', 'voices'].map((part) => import(`/page/table/${part}.js`));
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
    void readAloudSaysTheGoalTheTurnAndTheTargetAlsoWhenKeepingScore() {
        browser.beforeEachPage(LISTEN);
        String first = "Roll the target to score, and get the most points! Ann, it is your turn. The target is 2.";
        List<String> all = List.of(
                first, "Ann rolled 1 and 1 for a total of 2, and scored 2!", "Ben, it is your turn. The target is 2.");
        sitWith("chicago", "'1+1'", "'rules': {}");
        browser.find("#read-aloud").click();
        takeTurn();
        assertThat(browser.script("return heard")).isEqualTo(all);

        sitWith("chicago", "", "'rules': {}, 'keepScore': true");
        browser.all(".pad button:first-child").forEach(WebElement::click);
        waitForQuiet();
        assertThat(browser.script("return heard")).isEqualTo(all);
    }

    /** Each gesture may ask for one turn at most, and only if it is on the big button, the spinner, the dice or the pad. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cherry-o      | 'rules': {'cherries': 6}
            beat-the-bird | 'rules': {'cherries': 8, 'hops': 3}
            chicago       | 'rules': {'dice': [2, 3]}
            cherry-o      | 'rules': {'cherries': 5}, 'keepScore': true
            """)
    void randomTapsAndKeysTakeNoTurnThatNobodyAskedFor(String game, String rules) {
        String table = sitWith(game, "", rules);
        Random random = new Random(1);
        boolean keepsScore = rules.contains("keepScore");
        for (int turns = 0; browser.all("#ending").isEmpty(); ) {
            String[] controls = keepsScore
                    ? new String[] {".pad button:nth-child(" + (1 + random.nextInt(7)) + ")", "#chances", "#board"}
                    : new String[] {
                        "#go", "#device", "#round", "#board", "#sound", game.equals("chicago") ? "#chances" : "#pick"
                    };
            int control = random.nextInt(controls.length);
            boolean byKey = gesture(random.nextInt(4), controls[control]);
            int now = client.get(table).json().size("turns");
            assertThat(now - turns).isBetween(0, byKey || control < (keepsScore ? 1 : 2) ? 1 : 0);
            turns = now;
        }
        Tree stored = client.get(table).json();
        assertThat(browser.address()).endsWith(stored.text("id"));
        assertThat(stored.at("next").value()).isNull();
        assertThat(browser.texts(".count, .score").stream().map(Double::valueOf))
                .isEqualTo(stored.numbers("scores").subList(0, game.equals("beat-the-bird") ? 1 : 2));
    }

    /** Says whether it was a key, which goes wherever the focus is. */
    private boolean gesture(int kind, String control) {
        switch (kind) {
            case 0 -> browser.tap(browser.placeOf(control));
            case 1 -> {
                browser.holdEnter(false);
                waitForQuiet();
                browser.holdEnter(true);
            }
            default -> browser.doubleTap(control, this::waitForQuiet);
        }
        waitForQuiet();
        return kind == 1;
    }
}
