package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** A game in the hands of a real family: hidden tabs, stray taps, other devices and a server that goes away. */
class InterruptionsIT extends PageTest {
    private static final String CHICAGO = "{'game': 'chicago', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': 1}";
    private static final String ONE_ROUND =
            "{'game': 'chicago', 'seats': [{'name': 'Ann'}, {}, {}], 'rules': {'dice': [1, 1]}}";

    @Test
    void aTurnEndsInAHiddenTabThoughItsAnimationsNeverDo() {
        sitAt(CHICAGO);
        browser.script("const animate = Element.prototype.animate;"
                + " Element.prototype.animate = function (...how) { const stuck = animate.apply(this, how); stuck.pause(); return stuck; };"
                + " new MutationObserver(() => go.ariaDisabled === 'false' && go.textContent.includes('Ben') && (localStorage.done ??= document.hidden))"
                + ".observe(go, { attributes: true, childList: true })");
        browser.find(MY_TURN).click();
        Runnable back = browser.openAnother(WindowType.TAB);
        browser.open(server.address());

        browser.until(() -> browser.isTrue("localStorage.done === 'true'"));
        back.run();
        browser.waitForText(MY_TURN, "Ben");
    }

    @Test
    void spaceRollsAfterTheDiceWereClickedAndOldDiceLeaveWithTheirRound() {
        sitAt(CHICAGO);
        browser.find(".tray").click();
        browser.waitForText(MY_TURN, "Ben");
        browser.press(Keys.SPACE);
        browser.waitForText("#round", "Round 2");
        assertThat(browser.texts(".tray .die")).containsExactly("?", "?");
    }

    @Test
    void aGameStaysListedUntilItsEndingIsSeenAndThatIsSafeFromTaps() {
        sitAt(ONE_ROUND);
        browser.script(
                "new MutationObserver(() => document.querySelector('.playing') && queueMicrotask(() => home.click())).observe(stage, { attributes: true })");
        browser.find(MY_TURN).click();
        browser.waitForText("#tables", "see who won");
        browser.find("#tables a").click();
        browser.find("#result");
        browser.find("#home").click();
        assertThat(browser.script("return localStorage['potluck.tables']")).isEqualTo("[]");

        sitAt(ONE_ROUND.replace(", {}, {}", ""));
        browser.find(MY_TURN).click();
        assertThat(browser.find("#result").getText()).endsWith("scored 2 points.");
        browser.doubleTap(
                "#again", () -> browser.until(() -> !browser.all("#goal").isEmpty()));
        waitForQuiet();
        browser.find("#goal");
    }

    @Test
    void aGameThatEndedWhileItsTabWasHiddenLeavesTheListOnceItIsSeen() {
        String table = sitAt(CHICAGO);
        Runnable back = browser.openAnother(WindowType.TAB);
        IntStream.range(0, 2 * 11).forEach(turn -> client.turn(table, turn).expect(200));
        back.run();

        browser.find("#result");
        assertThat(browser.script("return localStorage['potluck.tables']")).isEqualTo("[]");
    }

    @Test
    void theFrontPageWaitsASecondForItsListSoThatNoCardMovesFromUnderAFinger() {
        sitAt(CHICAGO.replace("[{", "[{}, {"));
        browser.beforeEachPage("""
            const [later, ask] = [setTimeout, fetch];
            const answered = new Promise((done) => (window.answer = done));
            window.setTimeout = (work, ms) => (ms === 1000 ? void (window.passASecond = work) : later(work, ms));
            window.fetch = async (url, request) => {
              if (url.includes('/tables/')) {
                window.isAsked = true;
                await answered;
              }
              return ask(url, request);
            };
            """);
        browser.open(server.address());
        browser.until(() -> browser.isTrue("window.isAsked"));
        assertThat(browser.all("#games")).isEmpty();

        browser.script("passASecond()");
        assertThat(browser.texts("#looking")).containsExactly("Looking for games to finish…");
        assertThat(browser.all("#games .start")).hasSize(3);

        browser.script("answer()");
        browser.find("#tables a");
    }

    @Test
    void sevenVisibleWindowsAllPlay() {
        for (int window = 0; window < 7; window++) {
            browser.openAnother(WindowType.WINDOW);
            sitAt(CHICAGO);
        }
        browser.find("#pick").click();
        browser.find(MY_TURN).click();

        browser.waitForText(MY_TURN, "Ben");
        assertThat(browser.texts("#notice")).containsExactly("");
    }

    @Test
    void aTapThatIsNotAnsweredShowsAtOnceAndTheListOutlivesTheServer() throws IOException {
        String begun = CHICAGO.replace("[{", "[{}, {");
        String damaged = sitAt(begun);
        sitAt(begun);
        int[] button = browser.placeOf("#go");
        browser.script(
                "const send = fetch; window.fetch = (url, request) =>"
                        + " url.endsWith('/turns') ? new Promise((_, fail) => (window.giveUp = fail)) : send(url, request); go.click()");
        browser.find("#stage.sending");
        assertThat(browser.placeOf("#go")[0]).as("the big button stays put").isEqualTo(button[0]);
        browser.script("giveUp()");
        browser.until(() -> browser.texts(".notice span").equals(List.of("That tap was lost. Please tap again.")));

        Files.writeString(folder.resolve("home").resolve(Path.of(damaged).getFileName() + ".json"), "{");
        browser.open(server.address());
        browser.waitForText("#tables .damaged", "cut short");
        server.close();
        browser.find("#tables button").click();
        browser.agree();
        browser.waitForText("#notice", "cannot be reached");
        assertThat(browser.all("#tables li")).hasSize(2);
    }

    @Test
    void everyNameAndChanceIsWhole() {
        for (String game : List.of("cherry-o", "chicago")) {
            for (int[] size : new int[][] {{360, 640, 5}, {1024, 768, 12}, {640, 360, 5}}) {
                browser.resize(size[0], size[1]);
                sitAt("{'game': '" + game + "', 'seats': [{'name': 'Mohammed'}" + ", {}".repeat(size[2] - 1) + "]}");
                browser.switchOn("chances");
                browser.assertNothingCutOff();
                assertThat(
                                browser.isTrue(
                                        "[...document.querySelectorAll('.name, .about')].every((name) => name.scrollWidth <= name.clientWidth)"))
                        .isTrue();
            }
        }
    }

    @Test
    void anOlderBrowserPlaysAndOneTooOldIsToldSo() {
        browser.beforeEachPage(
                "delete AbortSignal.timeout; delete AbortSignal.any; delete Array.prototype.findLast; delete window.structuredClone;"
                        + " delete Array.prototype.toSorted; delete Promise.withResolvers");
        sitAt(ONE_ROUND.replace(", {}, {}", ""));
        browser.find(MY_TURN).click();
        browser.find("#result");

        browser.beforeEachPage("delete window.HTMLDialogElement");
        browser.open(server.address());
        browser.waitForText("main", "too old for Potluck");
    }
}
