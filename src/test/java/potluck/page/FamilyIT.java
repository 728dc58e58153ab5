package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import potluck.Program;
import potluck.Tree;

/** Setting up, playing together, picking and keeping score. */
class FamilyIT extends PageTest {
    private Tree table() {
        browser.find("#stage");
        return client.get(browser.address().replace("/table/", "/api/tables/")).json();
    }

    private void tap(String label) {
        browser.find("[aria-label=\"" + label + "\"]").click();
    }

    @Test
    void choicesCombineFitATabletAndAreRemembered() {
        browser.resize(1024, 682);
        browser.open(server.address() + "setup?game=cherry-o");
        browser.waitForText("#players", "Wins 28%");
        tap("Remove Player 4");
        browser.find("#players li:nth-child(2) .kind").click();
        tap("Player 2's head start: more");
        browser.click("5 min");
        browser.waitForText("#outlook:not(.stale)", "About 4 minutes");
        assertThat(browser.texts(".head-start output")).containsExactly("0", "1", "0");
        browser.find("#fair").click();
        browser.until(() -> browser.texts(".head-start output").equals(List.of("0", "0", "0")));
        browser.find("#fair").click();
        browser.until(() -> browser.texts(".head-start output").equals(List.of("0", "1", "0")));
        browser.find("#outlook:not(.stale)");
        assertThat(browser.isTrue("document.documentElement.scrollHeight <= innerHeight"))
                .isTrue();
        String cherries = browser.find("[data-key=cherries] output").getText();

        browser.open(server.address());
        browser.find("[data-game=cherry-o] .start").click();
        assertThat(table().show("rules")).contains("'cherries':" + cherries, "'headStart':[0,1,0]");
        browser.find("#home").click();
        browser.click("Play together");
        assertThat(table().text("game") + table().show("seats")).matches("beat-the-bird.*true.*true.*false}]");
    }

    @Test
    void aLargeFamilyFitsATabletEitherWayUp() {
        for (int players : List.of(6, 7, 12)) {
            browser.open(server.address() + "setup?game=cherry-o&players=" + players);
            browser.waitForText("#players", "Wins");
            for (int[] size : new int[][] {{1024, 682}, {768, 962}}) {
                browser.resize(size[0], size[1]);
                assertThat(browser.isTrue("document.documentElement.scrollHeight <= innerHeight"
                                + " && players.scrollWidth <= players.clientWidth"))
                        .as("%d players, %d wide", players, size[0])
                        .isTrue();
            }
        }
        browser.resize(360, 640);
        browser.assertAccessible();
    }

    @Test
    void theOddsAndTheSetUpLeadToEachOtherWithTheirRules() {
        browser.open(server.address() + "odds");
        browser.find("#figures table");
        assertThat(browser.find("#tools a").getDomAttribute("href")).isEqualTo("/setup?game=cherry-o&rules=these");

        browser.open(server.address() + "odds?game=chicago&players=3&dice=d4,d8");
        browser.find("#figures table");
        browser.click("Play a game");
        browser.waitForText("#players", "Wins");
        tap("Dice 1: more");
        browser.find("a[href*='dice=5,8']").click();

        browser.waitForText("#rules-shown", "Chicago, 3 players, dice 5 and 8");
    }

    @Test
    void whatTheFirstReleaseKeptInABrowserIsStillUsed() {
        String id = Path.of(client.create("{'game': 'chicago', 'seats': [{'name': 'Old'}]}"))
                .getFileName()
                .toString();
        browser.open(server.address());
        browser.script("Object.assign(localStorage, { 'potluck.tables': '[\"" + id
                + "\"]', 'potluck.chances': 'true', 'potluck.fresh': '\"\"',"
                + " 'potluck.seats.chicago': '[{\"name\":\"Zoë\",\"human\":true},{\"human\":false}]' })");
        browser.open(server.address());

        browser.waitForText("#tables", "Old");
        browser.find("[data-game=chicago] .start").click();
        assertThat(table().text("seats.0.name")).isEqualTo("Zoë");
        assertThat(browser.find("#chances").isSelected()).isTrue();
    }

    @Test
    void aChildPicksWhatWasSpunAndNoMore() {
        String game =
                "{'format': 1, 'game': 'beat-the-bird', 'rules': {'hops': 1}, 'seats': [{'name': 'Ann'}], 'seed': 1,"
                        + " 'outcomes': [], 'pending': [3, 4, 'bird']}";
        String table = sitAt(game);
        browser.find("#pick").click();
        browser.find(MY_TURN).click();
        browser.waitForText("#said", "Pick 3!");
        assertThat(client.get(table).json().show("scores")).isEqualTo("[3]");
        browser.press(Keys.SPACE);
        browser.waitForText(".count", "1");
        IntStream.range(0, 5).forEach(tap -> browser.tapAt(".scene"));
        browser.waitForText(MY_TURN, "Spin!");
        assertThat(browser.texts(".count")).containsExactly("3");

        browser.find(MY_TURN).click();
        browser.waitForText(MY_TURN, "Finish");
        browser.find(MY_TURN).click();
        browser.waitForText(MY_TURN, "Spin!");
        browser.find(MY_TURN).click();
        browser.waitForText("#result", "The bird gets its supper. You picked 7 together!");
        assertThat(browser.all(".confetti")).isEmpty();
    }

    /** A second tap is deliberate only once the moment for a double tap has passed. */
    private void afterAMoment(String css) {
        browser.letTimePass();
        browser.find(css).click();
    }

    @Test
    void scoreIsKeptOnAPhoneOneTurnForADoubleTapAndGoesOnInTheTerminal() throws Exception {
        browser.resize(360, 640);
        sitAt(
                "{'game': 'cherry-o', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'rules': {'cherries': 4}, 'keepScore': true}");
        browser.script("const three = document.querySelector('[data-outcome=\"3\"]'); three.click(); three.click()");
        browser.waitForText("#go", "Ben");
        afterAMoment("[data-outcome='4']");
        browser.waitForText("#result", "Ben");
        waitForQuiet();
        browser.script("document.getElementById('undo-end').click(); undo.click()");
        browser.waitForText("#go", "Ben");
        afterAMoment("[data-outcome=dog]");
        browser.waitForText("#go", "Ann");

        assertThat(new Program(folder).run("echo 1 | potluck resume").out()).contains("after 2 spins", "Ann wins");
        browser.waitForText("#result", "Ann");
    }

    @Test
    void diceAreEnteredByTheirFacesOrOnANumberPad() {
        sitAt("{'game': 'chicago', 'seats': [{'name': 'Ann'}], 'keepScore': true}");
        browser.find("[aria-label='Second die'] button:nth-child(5)").click();
        browser.find("[aria-label='First die'] button:nth-child(2)").click();
        browser.waitForText(".sheet td", "2 + 5");

        sitAt("{'game': 'chicago', 'seats': [{'name': 'Ann'}], 'rules': {'dice': [20, 100]}, 'keepScore': true}");
        Stream.of("1", "7", "9", "OK", "1", "0", "0", "OK").forEach(browser::click);
        browser.waitForText(".sheet td", "17 + 100");
    }
}
