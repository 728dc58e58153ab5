package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import potluck.Program;
import potluck.Samples;
import potluck.Tree;

class PlayIT extends PageTest {
    private static final String TWO_HUMANS =
            "{'game': 'cherry-o', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': 3}";

    private static final String COUNT_MOVEMENTS =
            "window.animations = window.movements = 0; const animate = Element.prototype.animate;"
                    + " Element.prototype.animate = function (frames, timing) { animations++; movements += Math.min(1, frames.length);"
                    + " return animate.call(this, frames, timing); }";

    @Test
    void aNewGameShowsItsGoalAndTheArrowStopsOnWhatWasDrawn() {
        browser.open(server.address());
        browser.script(COUNT_MOVEMENTS);

        browser.startGame("[data-game=cherry-o] .start");
        assertThat(browser.find("#goal").getText()).contains("pick all your cherries");
        browser.find(MY_TURN).click();
        browser.waitForText("#round", "Round 2");
        waitForQuiet();
        assertThat(browser.all("#goal")).isEmpty();
        Tree table =
                client.get(browser.address().replace("/table/", "/api/tables/")).json();
        assertThat(table.size("turns")).isEqualTo(2);
        assertThat(browser.texts(".count").stream().map(Double::valueOf)).isEqualTo(table.numbers("scores"));
        double angle = Double.parseDouble(
                browser.script("return /rotate\\((.*)deg/.exec(document.querySelector('.arrow').style.transform)[1]")
                        .toString());
        assertThat(Math.floor(angle / 360 * 7)).isEqualTo(table.number("turns.1.index"));
        assertThat(browser.all(".plot")).hasSize(2);
        assertThat(browser.isTrue("movements >= 2")).isTrue();
        assertThat(browser.script("return document.documentElement.scrollHeight <= innerHeight"))
                .isEqualTo(true);
    }

    @Test
    void cherryOIsSetUpPlayedToItsEndAndReplayedInTheTerminal() throws Exception {
        String name = "<img src=x onerror=f()>";
        browser.open(server.address());
        browser.find("[data-game=cherry-o] .button").click();
        browser.type("#players input", name);
        browser.script(
                "localStorage['potluck.rules.cherry-o'] = '{\"typed\": {\"cherries\": \"2\", \"spinner\": \"bird\"}}'");
        browser.open(browser.address());
        browser.waitForText("#reason", "Spinner: This game might never end");
        browser.find(".spinner-editor [role=button]").sendKeys(Keys.ENTER);
        browser.find("dialog [data-outcome='2']").click();
        browser.waitForText("#players .wins", "Wins 100%");
        browser.click("Seed");
        browser.type("#setup-seed", "77");
        browser.find("#play").click();
        browser.find(MY_TURN).click();
        browser.waitForText("#result", name);
        browser.click("Keep this game");
        assertThat(browser.all("main img")).isEmpty();
        assertThat(browser.texts("#seed")).containsExactly("Seed: 77");

        browser.find("#ending .download").click();
        assertThat(new Program(folder)
                        .run("potluck replay " + downloaded("cherry-o.json").getFileName())
                        .out())
                .contains(name + " wins in 1 turn");
        browser.find("#ending .primary").click();
        browser.waitForText("#result", "Bettie");
    }

    @Test
    void chicagoIsPlayedToItsEndByKeyboardAloneWithNothingMoving() {
        browser.prefer("prefers-reduced-motion", "reduce");
        sitAt("{'game': 'chicago', 'seats': [{'name': 'Ann'}, {}], 'rules': {'dice': [1, 1]}}");
        browser.waitForText("#whose-turn", "Ann, it is your turn.");
        browser.script(COUNT_MOVEMENTS);
        browser.press(Keys.SPACE);
        browser.waitForText("#result", "It's a tie between");
        assertThat(browser.script("return [animations > 2, movements]")).isEqualTo(List.of(true, 0L));
        assertThat(browser.texts(".score")).containsExactly("2", "2");
        assertThat(browser.all(".die circle")).hasSize(2);
        assertThat(browser.all("#ending canvas, .confetti")).isEmpty();
        browser.find("#again");
        browser.press(Keys.TAB);
        browser.press(Keys.ENTER);
        browser.waitForText(MY_TURN, "Roll!");
    }

    @Test
    void theLongestScoresheetCanBeSkippedThrough() {
        browser.open(server.address());
        String table = client.create(
                "{'game': 'chicago', 'seats': [{}" + ", {}".repeat(11) + "], 'rules': {'dice': [100, 100]}}");
        browser.find(".start");
        browser.script("Promise.all([import('/page/setup/start.js'), fetch('" + table
                + "').then(answer => answer.json())])" + ".then(([page, table]) => page.sitAt(table))");
        browser.find("#hurry").click();
        browser.click("Skip");
        browser.find("#result");
        assertThat(browser.script(
                        "return [...document.querySelectorAll('#ending td')].filter(cell => cell.textContent).length"))
                .isEqualTo(199L * 12);
    }

    @Test
    void twoBrowsersShareATableAndADoubleTapPlaysOneTurn() {
        String table = sitAt(TWO_HUMANS);
        try (Browser other = Browser.chromium(folder.resolve("other"))) {
            other.open(browser.address());
            other.script("localStorage['potluck.pick'] = false");
            other.open(browser.address());
            other.switchOn("chances");
            other.waitForText(".plot .chance", "51.9%");
            browser.script("go.click(); go.click()");
            other.waitForText(MY_TURN, "Ben");
            assertThat(client.get(table).json().size("turns")).isOne();
            other.find(MY_TURN).click();
            browser.waitForText("#round", "Round 2");
            waitForQuiet();
            assertThat(browser.texts("#said"))
                    .containsExactly(client.get(table).json().text("turns.1.text"));
        }
    }

    @Test
    void playAgainPassesTheFirstTurnOnAndStarsAndLevelsStayWithTheirPlayers() {
        sitAt(TWO_HUMANS.replace("'seed': 3", "'rules': {'cherries': 1, 'spinner': ['1']}"));
        browser.click("Grown-ups");
        browser.find("#menu label:last-of-type").click();
        browser.click("Close");
        browser.find(MY_TURN).click();
        browser.find("#ending .won");
        browser.find("#again").click();
        browser.waitForText(MY_TURN, "Ben");

        browser.open(browser.address());
        browser.find(MY_TURN + " [href='#bear']").click();
        browser.waitForText("#said", "Pick 1!");
        assertThat(browser.all(".plot:first-child .won use")).isEmpty();
        assertThat(browser.all(".plot:last-child .won use")).hasSize(1);
        browser.find(MY_TURN).click();
        browser.find("#again").click();
        browser.waitForText(MY_TURN, "Ann");
        assertThat(browser.all(".plot .won use")).hasSize(2);

        sitAt(TWO_HUMANS.replace("'seed': 3", "'rules': {'cherries': 2, 'spinner': ['2'], 'headStart': [0, 1]}"));
        browser.find(MY_TURN).click();
        browser.find("#again").click();
        browser.waitForText(MY_TURN, "Ann");
    }

    @Test
    void aReloadAndARestartedServerLoseNothing() throws IOException {
        String table = sitAt(TWO_HUMANS);
        browser.find(MY_TURN).click();
        browser.waitForText(MY_TURN, "Ben");
        List<String> baskets = browser.texts(".count");
        browser.open(browser.address());
        browser.waitForText(MY_TURN, "Ben");
        assertThat(browser.texts(".count")).isEqualTo(baskets);

        int port = URI.create(server.address()).getPort();
        server.close();
        browser.waitForText("#notice", "Offline");
        serve(port);
        client.turn(table, 1).expect(200);
        browser.waitForText(MY_TURN, "Ann");
        assertThat(browser.texts("#notice")).containsExactly("");
    }

    @Test
    void aSavedGameIsOpenedListedAndDeleted() throws IOException {
        browser.open(server.address());
        browser.find(".open");
        browser.all("#file")
                .get(0)
                .sendKeys(Files.writeString(folder.resolve("empty.json"), "").toString());
        browser.waitForText("#notice", "empty.json: It is empty.");
        browser.all("#file")
                .get(0)
                .sendKeys(Files.writeString(folder.resolve("saved.json"), Samples.resource("format-1/cherry-o.json"))
                        .toString());
        browser.waitForText(MY_TURN, "李明");
        String table = browser.address();
        browser.open(server.address());
        browser.waitForText("#tables", "李明");
        browser.find("#tables button").click();
        browser.agree();
        browser.until(() -> browser.all("#tables li").isEmpty());
        browser.open(table);
        browser.waitForText("#gone", "There is no such table");
        browser.click("Start a new game");
        browser.find(".start");
        assertThat(folder.resolve("home")).isEmptyDirectory();
    }

    @Test
    void aScorekeepersCorrectionReachesThePage() throws Exception {
        String table = sitAt(Samples.resource("format-1/chicago.json").replace(", \"2+3\"", ""));
        browser.waitForText("#said", "1 and 2");
        new Program(folder).run("printf 'undo\\n2+1\\n' | potluck resume");
        client.get(table).expect(200);
        browser.waitForText("#said", "2 and 1");
    }
}
