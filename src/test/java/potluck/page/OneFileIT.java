package potluck.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.WindowType;
import potluck.Program;

/** Potluck with no server: the one file from disk, and the site. */
@Tag("chromium")
@Tag("standalone")
class OneFileIT {
    @TempDir
    private Path folder;

    private Browser browser;

    @BeforeEach
    void start() {
        browser = Browser.chromium(folder);
    }

    @AfterEach
    void stop() {
        browser.close();
    }

    private void rollOnce(String address) {
        browser.open(address);
        browser.startGame("[data-game=chicago] .start");
        browser.find(PageTest.MY_TURN).click();
        browser.find("#hurry").click();
        browser.waitForText("#round", "Round 2");
    }

    private String downloadedGame(String name) {
        browser.click("Download the game");
        browser.until(() -> folder.resolve(name).toFile().length() > 0);
        return name;
    }

    @Test
    void offlineItPlaysEveryGameAndAsksForNothing() throws IOException {
        browser.devTools("Network.enable", Map.of());
        browser.devTools(
                "Network.emulateNetworkConditions",
                Map.of("offline", true, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
        browser.beforeEachPage(
                "window.blocked = []; addEventListener('securitypolicyviolation', (event) => blocked.push(event.blockedURI))");
        browser.open(Browser.ONE_FILE);
        for (String start : List.of("[data-game=cherry-o] .start", ".together", "[data-game=chicago] .start")) {
            browser.startGame(start);
            browser.playToTheEnd();
            browser.find("#home").click();
        }
        browser.click("A lesson");
        browser.find("#blackboard");

        assertThat(
                        browser.script(
                                "return [...blocked, ...performance.getEntriesByType('resource').map(({ name }) => name).filter((name) => !name.startsWith('blob:'))]"))
                .isEqualTo(List.of());
        assertThat(Path.of("target/potluck.html"))
                .content(UTF_8)
                .contains("default-src 'none'")
                .doesNotContain("'unsafe-");
        assertThat(Files.size(Path.of("target/potluck.html"))).isLessThan(1_100_000);
    }

    @Test
    void aSimulationShowsProgressAndCanBeStopped() {
        browser.open(Browser.ONE_FILE + "odds?game=chicago&players=12&dice=30,30&seed=1&games=1e7");
        browser.until(() -> browser.isTrue("document.querySelector('progress')?.value > 0"));
        browser.click("Stop");
        browser.click("100");

        browser.waitForText("#verdict", "Played 100 games");
    }

    @Test
    void aGameOutlivesTheBrowserAndPassesToTheTerminalAndBack() throws Exception {
        rollOnce(Browser.ONE_FILE);
        browser.close();
        browser = Browser.chromium(folder);
        browser.open(Browser.ONE_FILE);
        browser.find("#tables a").click();
        browser.waitForText("#round", "Round 2");
        browser.find("#share").click();

        assertThat(new Program(folder)
                        .run("printf '\\nq\\n' | potluck resume " + downloadedGame("chicago.json"))
                        .out())
                .contains("after 2 rolls");
        browser.open(Browser.ONE_FILE);
        browser.find(".open");
        browser.all("#file").get(0).sendKeys(folder.resolve("chicago.json").toString());
        browser.waitForText("#round", "Round 3");
    }

    @Test
    void aTabThatHasFallenBehindCannotOverwriteAnother() {
        rollOnce(Browser.ONE_FILE);
        String table = browser.address();
        // This tab hears nothing from the other, so only the stored game can stop it.
        browser.beforeEachPage(
                "window.BroadcastChannel = class { postMessage() {} }; addEventListener('visibilitychange', (event) => event.stopPropagation(), true)");
        browser.open(table);
        browser.find(PageTest.MY_TURN);
        Runnable back = browser.openAnother(WindowType.TAB);
        browser.open(table);
        browser.find(PageTest.MY_TURN);
        browser.playToTheEnd();
        String result = browser.find("#result").getText();

        back.run();
        browser.script("go.click()");
        browser.waitForText("#result", result);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
                "for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get() { throw new Error('Denied'); } })"
            })
    void withStorageFullOrOffTheGameGoesOnAndOffersItsDownload(String failure) {
        browser.beforeEachPage(failure);
        rollOnce(Browser.ONE_FILE);

        assertThat(browser.texts(".notice"))
                .filteredOn(text -> text.contains("cannot store"))
                .hasSize(1);
        assertThat(folder.resolve(downloadedGame("chicago.json")))
                .content()
                .containsPattern("\"outcomes\": \\[\"\\d\\+\\d\", \"\\d\\+\\d\"]");
    }

    @Test
    void aReadThatFailsLosesNoGame() {
        rollOnce(Browser.ONE_FILE);
        browser.script("IDBDatabase.prototype.transaction = () => { throw new Error('Busy'); }");
        browser.find("#home").click();
        browser.waitForText("#tables", "cannot be read");

        browser.open(Browser.ONE_FILE);
        browser.waitForText("#tables", "Chicago, round 2");
    }

    @Test
    void theSiteTakesANewReleaseAndStartsOfflineWithItsGameWhole() throws IOException {
        try (StaticHost host = new StaticHost()) {
            host.visit(browser);
            rollOnce(host.address());
            String table = browser.address();
            host.publishNewRelease();
            browser.script("navigator.serviceWorker.oncontrollerchange = () => (window.renewed = true);"
                    + " navigator.serviceWorker.ready.then((registration) => registration.update())");
            browser.until(() -> browser.isTrue("window.renewed"));
            browser.find(PageTest.MY_TURN).click();
            browser.waitForText("#round", "Round 3");
            host.close();

            browser.open(table);
            browser.waitForText("#round", "Round 3");
            assertThat(browser.isTrue("'new' in document.documentElement.dataset"))
                    .isTrue();
        }
    }

    @Test
    void theArchivesHoldTheFileAndTheSite() throws IOException {
        String name = "potluck-" + System.getProperty("potluck.version");
        try (ZipFile zip = new ZipFile("target/" + name + ".zip")) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(name + "/potluck.html", name + "/site/manifest.json", name + "/site/icon-512.png");
        }
    }
}
