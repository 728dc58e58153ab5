package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import potluck.Client;
import potluck.Program;
import potluck.Samples;
import potluck.Served;
import potluck.Tree;

class PlayIT extends PageTest {
    private static final String TWO_HUMANS =
            "{'game': 'cherry-o', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': 3}";

    @Test
    void twoTapsLeadToTheFirstSpinAndTheArrowStopsOnWhatWasDrawn() {
        browser.open(server.address());
        browser.waitForText("[data-game=cherry-o] .presets", "No spills\n5 rounds");
        browser.find("[data-game=cherry-o] .start").click();
        browser.find(MY_TURN).click();
        browser.find("#hurry").click();
        browser.find(MY_TURN);
        Tree table =
                client.get(browser.address().replace("/table/", "/api/tables/")).json();
        assertThat(table.size("turns")).isEqualTo(4);
        assertThat(browser.texts(".count").stream().map(Double::valueOf)).isEqualTo(table.numbers("scores"));
        double angle = Double.parseDouble(
                browser.script("return document.querySelector('.arrow').style.transform.slice(7, -4)")
                        .toString());
        assertThat(Math.floor(angle / 360 * 7)).isEqualTo(table.number("turns.3.index"));
        assertThat(browser.all(".plot")).hasSize(4);
        assertThat(browser.script("return document.documentElement.scrollHeight <= innerHeight"))
                .isEqualTo(true);
    }

    @Test
    void cherryOIsSetUpPlayedToItsEndAndReplayedInTheTerminal() throws Exception {
        String name = "<img src=x onerror=f()>";
        browser.open(server.address());
        browser.find("[data-game=cherry-o] summary").click();
        browser.type("[data-game=cherry-o] .seats input", name);
        browser.type("#cherry-o-cherries", "2");
        browser.type("#cherry-o-seed", "77");
        browser.type("#cherry-o-spinner", "bird");
        browser.find("[data-game=cherry-o] details > .primary").click();
        browser.waitForText("#cherry-o-spinner-reason", "might never end");
        browser.type("#cherry-o-spinner", "2");
        browser.find("[data-game=cherry-o] details > .primary").click();
        browser.find(MY_TURN).click();
        browser.waitForText(".count", "1");
        browser.waitForText("#result", name + " wins!");
        assertThat(browser.all("main img")).isEmpty();
        assertThat(browser.texts("#seed")).containsExactly("Seed: 77");

        browser.until(
                () -> browser.find("#ending").getCssValue("pointer-events").equals("auto"));
        browser.find("#ending a").click();
        assertThat(new Program(folder)
                        .run("potluck replay " + downloaded("cherry-o.json").getFileName())
                        .out())
                .contains(name + " wins in 1 turn");
        browser.find("#ending .primary").click();
        browser.waitForText(MY_TURN, name);
    }

    @Test
    void chicagoIsPlayedToItsEndByKeyboardAloneWithNothingMoving() {
        browser.prefer("prefers-reduced-motion", "reduce");
        sitAt("{'game': 'chicago', 'seats': [{'name': 'Ann'}, {}], 'rules': {'dice': [1, 1]}}");
        browser.waitForText("#whose-turn", "Ann, it is your turn.");
        browser.press(Keys.SPACE);
        browser.waitForText("#said", "Ann rolled 1 and 1");
        assertThat(browser.script("return document.getAnimations().flatMap(each => each.effect.getKeyframes()).length"))
                .isEqualTo(0L);
        browser.waitForText("#result", "It's a tie between Ann and Bettie!");
        assertThat(browser.texts(".sheet .score")).containsExactly("2", "2");
        assertThat(browser.all(".die circle")).hasSize(2);
        browser.press(Keys.TAB);
        browser.press(Keys.ENTER);
        browser.waitForText(MY_TURN, "Roll!");
    }

    @Test
    void theLongestScoresheetCanBeSkippedThrough() {
        browser.open(server.address());
        String table = client.create(
                "{'game': 'chicago', 'seats': [{}" + ", {}".repeat(11) + "], 'rules': {'dice': [100, 100]}}");
        browser.script("Promise.all([import('/page/memory.js'), fetch('" + table + "').then(answer => answer.json())])"
                + ".then(([page, table]) => page.sitAt(table))");
        browser.find("#hurry").click();
        browser.find("#hurry").click();
        browser.find("#result");
        assertThat(browser.script(
                        "return [...document.querySelectorAll('.sheet td')].filter(cell => cell.textContent).length"))
                .isEqualTo(199L * 12);
    }

    @Test
    void twoBrowsersShareATableAndADoubleTapPlaysOneTurn() {
        String table = sitAt(TWO_HUMANS);
        try (Browser other = new Browser(folder)) {
            other.open(browser.address());
            other.find("#show-chances").click();
            other.waitForText(".tag .chance", "51.9%");
            browser.script("go.click(); go.click()");
            other.waitForText(MY_TURN, "Ben");
            assertThat(client.get(table).json().size("turns")).isOne();
            other.find(MY_TURN).click();
            browser.waitForText("#round", "Round 2");
            assertThat(browser.texts("#said"))
                    .containsExactly(client.get(table).json().text("turns.1.text"));
        }
    }

    @Test
    void aReloadAndAKilledServerLoseNothing() throws IOException {
        String table = sitAt(TWO_HUMANS);
        browser.find(MY_TURN).click();
        browser.waitForText(MY_TURN, "Ben");
        List<String> baskets = browser.texts(".count");
        browser.open(browser.address());
        browser.waitForText(MY_TURN, "Ben");
        assertThat(browser.texts(".count")).isEqualTo(baskets);

        server.close();
        browser.waitForText("#notice", "Offline");
        server = new Served(folder.resolve("home"), server.port());
        new Client(server.address()).turn(table, 1).expect(200);
        browser.waitForText(MY_TURN, "Ann");
        assertThat(browser.texts("#notice")).containsExactly("");
    }

    @Test
    void aSavedGameIsOpenedListedAndDeleted() throws IOException {
        browser.open(server.address());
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
        browser.waitForText("#tables", "Zoë, 李明 and Gammie");
        browser.find("#tables button").click();
        browser.agree();
        browser.until(() -> browser.all("#tables li").isEmpty());
        browser.open(table);
        browser.waitForText("#notice", "There is no such table");
        assertThat(folder.resolve("home")).isEmptyDirectory();
    }

    @Test
    void aScorekeepersCorrectionReachesThePage() throws Exception {
        String table = sitAt(Samples.resource("format-1/chicago.json").replace(", \"2+3\"", ""));
        assertThat(browser.texts(".sheet td").get(6)).isEqualTo("1 + 2");
        new Program(folder).run("printf 'undo\\n2+1\\n' | potluck resume");
        client.get(table).expect(200);
        browser.until(() -> browser.texts(".sheet td").get(6).equals("2 + 1"));
    }

    @Test
    void turnsAreReadAloudOnlyWhenAskedFor() {
        String table = sitAt(TWO_HUMANS);
        browser.script("window.heard = []; speechSynthesis.speak = each => { heard.push(each.text); each.onend(); }");
        browser.find(MY_TURN).click();
        browser.waitForText(MY_TURN, "Ben");
        browser.find("#read-aloud").click();
        browser.find(MY_TURN).click();
        browser.waitForText(MY_TURN, "Ann");
        assertThat(browser.script("return heard"))
                .isEqualTo(
                        List.of("Let's play!", client.get(table).json().text("turns.1.text"), "Ann, it is your turn."));
    }
}
