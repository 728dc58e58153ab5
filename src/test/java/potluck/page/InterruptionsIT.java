package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

        assertThat(browser.texts(".die")).containsExactly("?", "?");
    }

    @Test
    void aGameStaysListedUntilItsEndingIsSeenAndThatIsSafeFromTaps() {
        String table = sitAt(ONE_ROUND);
        browser.find(MY_TURN).click();
        browser.until(() -> client.get(table).json().size("turns") == 3);
        browser.find("#home").click();
        browser.waitForText("#tables", "see who won");
        browser.find("#tables a").click();
        browser.find("#result");
        browser.find("#home").click();
        assertThat(browser.script("return localStorage['potluck.tables']")).isEqualTo("[]");

        sitAt(ONE_ROUND.replace(", {}, {}", ""));
        String address = browser.address();
        // Taps that go on for longer than the pause that the buttons wait for, at the place where Play again appears.
        browser.script(
                "window.taps = 0; window.tapping = setInterval(() => { dispatchEvent(new Event('pointerdown'));"
                        + " const box = document.querySelector('#ending .primary')?.getBoundingClientRect();"
                        + " if (box) { taps++; document.elementFromPoint(box.x + 20, box.y + 20).click(); } }, 100); go.click()");
        browser.until(() -> browser.isTrue("taps > 25"));
        assertThat(browser.address()).isEqualTo(address);
        assertThat(browser.find("#result").getText()).endsWith("scored 2.");
    }

    @Test
    void aDeviceThatFallsBehindCatchesUp() {
        String table = sitAt(CHICAGO);
        browser.script(
                "window.rounds = new Set(); new MutationObserver(() => rounds.add(round.firstChild.data)).observe(round, { childList: true })");
        IntStream.range(0, 14).forEach(turn -> client.turn(table, turn));

        browser.waitForText("#round", "Round 8");
        assertThat(browser.isTrue("rounds.size < 7")).isTrue();
    }

    @Test
    void sevenVisibleWindowsAllPlay() {
        for (int window = 0; window < 7; window++) {
            browser.openAnother(WindowType.WINDOW);
            sitAt(CHICAGO);
        }
        browser.find(MY_TURN).click();

        browser.waitForText(MY_TURN, "Ben");
        assertThat(browser.texts("#notice")).containsExactly("");
    }

    @Test
    void aTapThatIsNotAnsweredShowsAtOnceAndTheListOutlivesTheServer() throws IOException {
        String damaged = sitAt(CHICAGO);
        sitAt(CHICAGO);
        browser.script("window.fetch = () => new Promise(() => {}); go.click()");
        browser.find("#stage.asking");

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
    void everybodyIsInViewOnAPhone() {
        browser.resize(360, 640);
        sitAt("{'game': 'cherry-o', 'seats': [{'name': 'Annabel'}, {}, {}, {}, {}]}");
        browser.find("#chances").click();
        assertThat(
                        browser.isTrue(
                                "[...document.querySelectorAll('.name')].every((name) => name.scrollWidth <= name.clientWidth)"))
                .isTrue();

        sitAt("{'game': 'chicago', 'seats': [{}" + ", {}".repeat(11) + "], 'seed': 1}");
        browser.find("#standings");
        assertThat(browser.all("#standings li")).hasSize(12);
        browser.resize(640, 360);
        browser.until(
                () -> browser.isTrue(
                        "document.querySelector('.sheet tbody tr:last-child').getBoundingClientRect().bottom <= board.getBoundingClientRect().bottom + 1"));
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
