package potluck.page;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WindowType;

/** A browser with nothing stored, and a game of Chicago to keep in it. */
@Tag("chromium")
@Tag("standalone")
abstract class NoServerTest {
    static final String START = "[data-game=chicago] .start";

    @TempDir
    static Path folder;

    static Browser browser;

    @BeforeAll
    static void startBrowser() {
        browser = Browser.chromium(folder);
    }

    @AfterAll
    static void stopBrowser() {
        browser.close();
    }

    /** A new tab has none of the last test's scripts, and is far quicker than a new browser. */
    @BeforeEach
    void startAfresh() {
        browser.open("about:blank");
        browser.openAnother(WindowType.TAB);
        browser.devTools("Storage.clearDataForOrigin", Map.of("origin", "file://", "storageTypes", "all"));
        browser.prefer("prefers-reduced-motion", "reduce");
    }

    /** From the front page, for one person and a computer. */
    void startGame() {
        browser.startGame(START);
    }

    void rollTo(int round) {
        browser.find(PageTest.MY_TURN);
        browser.script("go.click()");
        browser.until(() -> browser.isTrue("(hurry.click(), round.textContent.includes('Round " + round + "'))"));
    }

    /** Returns the table's address. */
    String rollOnce(String address) {
        browser.open(address);
        startGame();
        rollTo(2);
        return browser.address();
    }
}
