package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import potluck.Program;

/** Keeping score for a real spinner or real dice. */
class ScorekeepingIT extends PageTest {
    private static final String CHICAGO =
            "{'game': 'chicago', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'keepScore': true}";

    private static String die(String which, int face) {
        return "[aria-label='" + which + " die'] button:nth-child(" + face + ")";
    }

    private void enter(int first, int second) {
        browser.find(die("First", first)).click();
        browser.find(die("Second", second)).click();
    }

    private String outcomes(String table) {
        waitForQuiet();
        return client.get(table + "/file").json().show("outcomes");
    }

    @Test
    void scoreIsKeptOnAPhoneWithAPadThatStaysPutAndGoesOnInTheTerminal() throws Exception {
        browser.resize(360, 640);
        sitAt(
                "{'game': 'cherry-o', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'rules': {'cherries': 4}, 'keepScore': true}");
        int[] pad = browser.placeOf("[data-outcome=dog]");
        browser.doubleTap("[data-outcome='3']", this::waitForQuiet);
        browser.find("[data-outcome='4']").click();
        browser.waitForText("#result", "Ben");
        browser.doubleTap("#undo-end", this::waitForQuiet);
        browser.find("[data-outcome=dog]").click();
        browser.waitForText("#go", "Ann");
        assertThat(browser.placeOf("[data-outcome=dog]")).isEqualTo(pad);
        assertThat(new Program(folder).run("echo 1 | potluck resume").out()).contains("after 2 spins", "Ann wins");
        browser.waitForText("#result", "Ann");
    }

    @Test
    void aStrayDieIsClearedByUndoOrByItselfAndBigDiceHaveANumberPad() {
        String table = sitAt(CHICAGO);
        browser.find(die("First", 2)).click();
        browser.doubleTap(die("Second", 5), this::waitForQuiet);
        assertThat(browser.all(".pad [aria-pressed=true]")).isEmpty();
        for (String clear : List.of("#undo", die("First", 6))) {
            browser.find(die("First", 6)).click();
            browser.find(clear).click();
            assertThat(browser.all(".pad [aria-pressed=true]")).isEmpty();
        }
        assertThat(outcomes(table)).isEqualTo("['2+5']");

        table = sitAt(
                "{'game': 'chicago', 'seats': [{'name': 'Ann'}], 'rules': {'dice': [20, 100]}, 'keepScore': true}");
        Stream.of("1", "7", "9", "OK", "1", "0", "0", "OK").forEach(browser::click);
        assertThat(outcomes(table)).isEqualTo("['17+100']");
        Stream.of("9", Keys.BACK_SPACE, "12", Keys.ENTER, "34", Keys.ENTER).forEach(browser::press);
        assertThat(outcomes(table)).isEqualTo("['17+100','12+34']");
    }

    @Test
    void aRollIsRecordedOrThePageSaysThatItWasNot() {
        String table = sitAt(CHICAGO);
        browser.script(
                "const send = fetch; const slow = new Promise((done) => (window.answer = done)); window.fetch = (...request) => slow.then(() => send(...request))");
        enter(1, 2);
        enter(3, 4);
        browser.script("answer()");
        assertThat(outcomes(table)).isEqualTo("['1+2']");
        browser.waitForText("#notice", "3+4 was not recorded");

        browser.script("const send = fetch; window.fetch = (...request) => send(...request).then("
                + "(answer) => (request[0].endsWith('/turns') ? Promise.reject() : answer))");
        enter(2, 2);
        browser.until(() -> browser.isTrue("said.textContent.includes('2 and 2') && !stage.matches('.sending')"));
        browser.until(() -> browser.all(".notice").isEmpty());
        assertThat(outcomes(table)).isEqualTo("['1+2','2+2']");

        server.close();
        enter(5, 6);
        browser.waitForText("#notice", "5+6 may not have been recorded");
    }
}
