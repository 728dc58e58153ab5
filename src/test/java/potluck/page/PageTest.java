package potluck.page;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import potluck.Client;
import potluck.Served;

/** The built server and a browser, fresh for each test. */
@Tag("chromium")
abstract class PageTest {
    static final String MY_TURN = "#go[aria-disabled=false]";

    @TempDir
    Path folder;

    Served server;
    Client client;
    Browser browser;

    @BeforeEach
    void start() throws IOException {
        server = new Served(folder.resolve("home"), 0);
        client = new Client(server.address());
        browser = Browser.chromium(folder);
    }

    /** Makes a table and opens its page. Returns the table's path in the API. */
    String sitAt(String json) {
        String table = client.create(json);
        browser.open(server.address() + table.replace("/api/tables/", "table/"));
        browser.find("#stage");
        return table;
    }

    /** Waits until the ending takes taps again. */
    void waitForQuiet() {
        browser.find("#ending:not(.ignoring-taps)");
    }

    Path downloaded(String name) {
        browser.until(() -> folder.resolve(name).toFile().length() > 0);
        return folder.resolve(name);
    }

    @AfterEach
    void stop() {
        server.close();
        if (browser != null) {
            browser.close();
        }
    }
}
