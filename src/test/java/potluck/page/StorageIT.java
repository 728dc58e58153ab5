package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;
import potluck.Program;
import potluck.Served;

/** What a browser keeps, and what happens when it cannot. */
class StorageIT extends NoServerTest {
    private static final String COOKIES_BLOCKED = """
        for (const name of ['indexedDB', 'localStorage', 'BroadcastChannel']) {
          Object.defineProperty(window, name, { get() { throw new Error('Denied'); } });
        }
        """;

    private String downloadedGame() throws IOException {
        Files.deleteIfExists(folder.resolve("chicago.json"));
        browser.click("Download the game");
        browser.until(() -> folder.resolve("chicago.json").toFile().length() > 0);
        return "chicago.json";
    }

    /** Runs a statement on the open {@code store}, and returns the keys that it then has. */
    private List<?> inStore(String statement) {
        return (List<?>) browser.script("""
            return new Promise((done) => (indexedDB.open('potluck').onsuccess = ({ target }) => {
              const store = target.result.transaction('games', 'readwrite').objectStore('games');
              %s;
              const keys = store.getAllKeys();
              store.transaction.oncomplete = () => done(keys.result);
            }));
            """.formatted(statement));
    }

    @Test
    void aGameOutlivesTheBrowserAndPassesToTheTerminalAndBack() throws Exception {
        rollOnce(Browser.ONE_FILE);
        stopBrowser();
        startBrowser();
        browser.open(Browser.ONE_FILE);
        browser.find("#tables a").click();
        browser.waitForText("#round", "Round 2");
        browser.click("Grown-ups");
        browser.click("Share");

        assertThat(new Program(folder)
                        .run("printf '\\nq\\n' | potluck resume " + downloadedGame())
                        .out())
                .contains("after 2 rolls");
        browser.open(Browser.ONE_FILE);
        browser.find(".open");
        browser.all("#file").get(0).sendKeys(folder.resolve("chicago.json").toString());
        browser.waitForText("#round", "Round 3");
        browser.until(() -> browser.isTrue("JSON.parse(localStorage['potluck.tables']).length === 1"));
        browser.find("#home").click();
        browser.find("#tables a");
        assertThat(browser.texts("#tables a")).singleElement().asString().contains("round 3");
    }

    @Test
    void aTabThatHasFallenBehindCannotOverwriteAnother() {
        // This tab hears nothing from the other, so only the stored game can stop it.
        browser.beforeEachPage(
                "delete window.BroadcastChannel; addEventListener('visibilitychange', (event) => event.stopPropagation(), true)");
        String table = rollOnce(Browser.ONE_FILE);
        Runnable back = browser.openAnother(WindowType.TAB);
        browser.open(table);
        rollTo(3);
        rollTo(4);
        browser.open("about:blank");

        back.run();
        rollTo(4);
    }

    @Test
    void withCookiesBlockedBothPagesPlayAndSayThatNothingIsKept() throws IOException {
        browser.beforeEachPage(COOKIES_BLOCKED);
        rollOnce(Browser.ONE_FILE);
        assertThat(browser.texts(".notice")).singleElement().asString().contains("cannot store");
        assertThat(folder.resolve(downloadedGame()))
                .content()
                .containsPattern("\"outcomes\": \\[\"\\d\\+\\d\", \"\\d\\+\\d\"]");

        try (Served server = new Served(folder.resolve("home"), 0)) {
            rollOnce(server.address());
            browser.waitForText(".notice", "keeps nothing");

            browser.beforeEachPage("window.Map = undefined");
            for (String address : List.of(server.address(), Browser.ONE_FILE)) {
                browser.open(address);
                browser.waitForText(".notice", "could not start");
            }
        }
    }

    @Test
    void theTurnAfterAFailedWriteSavesEverything() {
        String table = rollOnce(Browser.ONE_FILE);
        browser.script("window.put = IDBObjectStore.prototype.put;"
                + " IDBObjectStore.prototype.put = function () { this.transaction.abort(); }");
        rollTo(3);
        browser.waitForText(".notice", "cannot store");
        browser.find("#home").click();
        browser.find("#tables a").click();
        browser.find("#stage");
        browser.waitForText(".notice", "cannot store");
        browser.script("IDBObjectStore.prototype.put = put");
        rollTo(4);
        assertThat(browser.all(".notice")).isEmpty();

        browser.open(table);
        browser.waitForText("#round", "Round 4");
    }

    @Test
    void aLostConnectionIsMadeAgainOrAReloadIsOffered() {
        browser.beforeEachPage(
                "const transaction = IDBDatabase.prototype.transaction;"
                        + " IDBDatabase.prototype.transaction = function (...args) { return transaction.apply(window.connection = this, args); }");
        rollOnce(Browser.ONE_FILE);
        browser.script("connection.close()");
        rollTo(3);
        assertThat(browser.all(".notice")).isEmpty();

        browser.script("IDBDatabase.prototype.transaction = () => { throw new Error('Lost'); }; home.click()");
        browser.waitForText("#tables", "cannot be read");
        browser.click("Reload");
        browser.waitForText("#tables", "round 3");
    }

    @Test
    void theListComesFromTheStoredGamesAndLeavesOutThoseNotBegunOrSeenToEnd() {
        browser.beforeEachPage("Storage.prototype.setItem = () => { throw new Error('Full'); }");
        rollOnce(Browser.ONE_FILE);
        browser.open(Browser.ONE_FILE);
        startGame();
        // As release 1.1 left a finished game: with no note.
        String over = "{\"format\": 1, \"game\": \"chicago\", \"rules\": {\"dice\": [1, 1]},"
                + " \"seats\": [{\"name\": \"Ann\"}], \"seed\": \"1\", \"outcomes\": [\"1+1\"]}";
        inStore("['0a', '0b'].forEach((id) => store.put('" + over + "', id));"
                + " store.put({ '0b': { played: 1, toFinish: true } }, 'notes')");

        browser.open(Browser.ONE_FILE);
        browser.find("#tables a");
        assertThat(browser.texts("#tables a"))
                .satisfiesExactly(
                        unseen -> assertThat(unseen).contains("see who won"),
                        begun -> assertThat(begun).contains("round 2"));
    }

    @Test
    void everyFinishedGameIsKeptInLastingStorage() {
        browser.beforeEachPage("navigator.storage.persist = async () => (window.lasting = true)");
        String table = rollOnce(Browser.ONE_FILE);
        inStore("""
            const notes = { unfinished: { played: 0, toFinish: true } };
            for (let game = 1; game <= 1000; game++) notes['game' + game] = { played: game, toFinish: false };
            Object.keys(notes).forEach((id) => store.put('', id));
            store.put(notes, 'notes')
            """);
        browser.playToTheEnd();

        browser.until(() -> browser.isTrue("JSON.parse(localStorage['potluck.tables']).length === 0"));
        assertThat(inStore("").toString())
                .contains("unfinished", "game1,", table.substring(table.lastIndexOf('/') + 1));
        assertThat(browser.isTrue("window.lasting")).isTrue();
    }
}
