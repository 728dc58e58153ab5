package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import potluck.Tree;

/** Setting up. */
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
        tap("owl");
        tap("Player 2's head start: more");
        tap("Player 2 picks the cherries");
        browser.click("5 min");
        browser.waitForText("#outlook:not(.stale)", "About");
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
        browser.click("Grown-ups");
        assertThat(browser.texts("#menu label:has(:checked)")).containsExactly("Owl picks the cherries");
        browser.click("Close");
        browser.find("#home").click();
        browser.find("[data-game=beat-the-bird] .start").click();
        assertThat(table().text("game") + table().show("seats"))
                .matches("beat-the-bird.*true.*true,'face':'owl'.*false.*");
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
    void aLengthTakesALargeHeadStartAndOutlivesAVisitToTheOdds() {
        browser.open(server.address() + "setup?game=cherry-o&players=2");
        browser.find("#keep-score").click();
        browser.script("localStorage['potluck.rules.cherry-o'] = JSON.stringify("
                + "{ typed: { headStart: '0,10' }, keepScore: true })");
        browser.open(server.address());
        browser.find("[data-game=cherry-o] .start").click();
        browser.waitForText("#notice", "'10'");
        browser.click("5 min");
        browser.waitForText("#outlook:not(.stale)", "About");
        assertThat(browser.texts("#notice, #reason")).containsOnly("");

        browser.click("See the odds");
        browser.find("#figures table");
        browser.click("Play a game");
        browser.waitForText("#ready [aria-pressed=true]", "5 min");
        assertThat(browser.find("#keep-score").isSelected()).isTrue();
        assertThat(browser.texts(".head-start output")).containsExactly("0", "10");
    }

    @Test
    void theFocusStaysNearWhatAKeyboardRemoves() {
        browser.open(server.address() + "setup?game=cherry-o");
        browser.find("[aria-label='Remove Player 4']").sendKeys(Keys.ENTER);
        assertThat(browser.isTrue("document.activeElement.matches('#players *')"))
                .isTrue();
        browser.find("[aria-label='Change section 7, spill']").sendKeys(Keys.ENTER);
        browser.find("dialog .pad + button").sendKeys(Keys.ENTER);
        assertThat(browser.script("return document.activeElement.ariaLabel")).isEqualTo("Change section 6, dog");
    }

    @Test
    void whatTheFirstReleaseKeptInABrowserIsStillUsed() {
        String id = Path.of(client.create("{'game': 'chicago', 'seats': [{}, {'name': 'Old'}]}"))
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
        browser.click("Grown-ups");
        assertThat(browser.find("#chances").isSelected()).isTrue();
    }

    @Test
    void theFirstVisitAsksForAnimalsWhichNameThePlayersAndAGameWithNoTurnIsNotListed() {
        browser.open(server.address());
        browser.find("[data-game=cherry-o] .start").click();
        browser.doubleTap("[aria-label=frog]", () -> {});
        Stream.of("pig", "owl", "pig").forEach(this::tap);
        browser.assertAccessible();
        browser.click("Play");
        assertThat(table().show("seats"))
                .isEqualTo("[{'name':'Frog','human':true,'face':'frog'},{'name':'Owl','human':true,'face':'owl'}]");
        browser.find("#home").click();
        browser.doubleTap(
                "[data-game=chicago] .start",
                () -> browser.until(() -> !browser.all(MY_TURN).isEmpty()));
        assertThat(table().size("turns")).isZero();
        assertThat(browser.script("return localStorage['potluck.tables']")).isEqualTo("[]");
    }

    @Test
    void setUpOnAPhoneTakesADoubleTapOnceKeepsItsChoicesAndShowsItsReason() {
        browser.resize(360, 640);
        browser.open(server.address() + "setup?game=cherry-o&players=4&cherries=2&head-start=0,0,0,1");
        browser.waitForText("#players", "Wins");
        assertThat(
                        browser.isTrue(
                                "(({ scrollWidth, clientWidth, clientHeight }) => scrollWidth <= clientWidth && clientHeight < 30)(title)"))
                .isTrue();
        browser.doubleTap("[aria-label='Remove Player 1']", () -> {});
        tap("Player 3 goes first");
        assertThat(browser.texts(".head-start output")).containsExactly("1", "0", "0");
        browser.doubleTap("[aria-label='Change section 5, bird']", () -> {});
        browser.click("Close");
        assertThat(browser.all("#rules .section")).hasSize(7);
        browser.doubleTap("[aria-label=\"Player 2's head start: more\"]", () -> {});
        tap("Cherries on a tree: fewer");
        assertThat(browser.texts(".head-start output, #rules output")).containsExactly("1", "1", "0", "2");
        browser.type("#players input", "Bear");
        browser.type("#players li:nth-child(2) input", "Bear");
        browser.find("#play").click();
        browser.waitForText("#reason", "is taken");
        assertThat(browser.isTrue("reason.getBoundingClientRect().bottom <= innerHeight"))
                .isTrue();

        browser.type("#players input", "Ann");
        browser.open(server.address() + "setup?game=chicago");
        browser.waitForText(".either-die", "nothing in 34.6% of games");
        browser.find(".either-die button").click();
        browser.waitForText(".either-die", "nothing in 4.");
        browser.find("#keep-score").click();
        browser.click("5 min");
        browser.open(browser.address());
        browser.waitForText("#outlook:not(.stale)", "About");
        assertThat(browser.texts("[data-key=dice] output")).isSubsetOf("4", "6", "8", "10", "12", "20");
        browser.find("#play").click();
        assertThat(table().show("keepScore") + table().text("seats.0.face")).isEqualTo("truerabbit");
    }
}
