package potluck.page;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import potluck.Client;
import potluck.games.Games;
import potluck.server.Caps;
import potluck.server.Server;
import potluck.storage.SaveFolder;

/** A server and a browser's tab, fresh for each test. */
@Tag("chromium")
abstract class PageTest {
    static final String MY_TURN = "#go[aria-disabled=false]";

    @TempDir
    Path folder;

    static Browser browser;
    Server server;
    Client client;

    @BeforeAll
    static void startBrowser(@TempDir Path profile) {
        browser = Browser.chromium(profile);
    }

    @AfterAll
    static void stopBrowser() {
        browser.close();
    }

    @BeforeEach
    void start() throws IOException {
        serve(0);
        browser.startAfresh(server.address(), folder);
        browser.speedUpAnimations();
        if (!letsChildCount()) {
            browser.beforeEachPage("try { localStorage['potluck.pick'] ??= false } catch {}");
        }
    }

    /** Most tests are of a family that leaves the picking and adding to the page. */
    boolean letsChildCount() {
        return false;
    }

    void serve(int port) throws IOException {
        server = new Server(
                "127.0.0.1",
                port,
                Games.ALL,
                new SaveFolder(folder.resolve("home"), Games.ALL),
                Caps.USUAL,
                System.err::println);
        client = new Client(server.address());
    }

    /** Makes a table and opens its page. Returns the table's path in the API. */
    String sitAt(String json) {
        String table = client.create(json);
        browser.open(server.address() + table.replace("/api/tables/", "table/"));
        browser.find("#stage");
        return table;
    }

    /** Waits until the page has done all that it can without another tap. */
    void waitForQuiet() {
        browser.until(
                () -> browser.isTrue(
                        "Boolean(document.querySelector('#stage.picking #go[aria-disabled=false], #stage:not(.sending, .playing, .passing)'))"));
    }

    Path downloaded(String name) {
        browser.until(() -> folder.resolve(name).toFile().length() > 0);
        return folder.resolve(name);
    }

    @AfterEach
    void stop() {
        browser.open("about:blank");
        server.close();
    }
}
