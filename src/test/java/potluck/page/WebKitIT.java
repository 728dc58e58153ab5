package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import potluck.Client;
import potluck.Served;
import potluck.games.Games;

/** The engine that every iPad uses. */
@Tag("webkit")
class WebKitIT {
    private static final int[][] SIZES = {{1024, 682}, {768, 962}, {667, 375}, {450, 700}};

    private static Browser browser;

    @BeforeAll
    static void start() throws Exception {
        browser = Drivers.webKit();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @Test
    void everyGameIsPlayedToItsEndWithNothingCutOff(@TempDir Path folder) throws IOException {
        try (Served server = new Served(folder, 0)) {
            for (String game : Games.ALL.ids()) {
                String rules = game.equals("chicago") ? "{'dice': [1, 2]}" : "{'cherries': 4}";
                String table = new Client(server.address())
                        .create("{'game': '" + game + "', 'seats': [{'name': 'Ann'}, {}, {}, {}], 'rules': " + rules
                                + ", 'seed': 1}");
                browser.open(server.address() + table.replace("/api/tables/", "table/"));
                browser.find(PageTest.MY_TURN);
                for (int[] size : SIZES) {
                    browser.resize(size[0], size[1]);
                    browser.assertNothingCutOff();
                }
                browser.playToTheEnd();
                browser.assertNothingCutOff();
            }
            browser.open(server.address() + "lesson?dice=6&event=even&seed=1&view=projector");
            browser.click("Add everybody");
            browser.waitForText("#event", "of 1,008");

            browser.open(server.address() + "odds?game=chicago&seed=1&games=100");
            browser.waitForText("#verdict", "Played 100 games");
            assertThat(browser.isTrue("Chart.getChart('spread').chartArea.height > 100"))
                    .isTrue();
        }
    }

    @Test
    @Tag("standalone")
    void theOneFilePlaysKeepsItsGameAndSimulates() {
        browser.resize(1024, 682);
        browser.open(Browser.ONE_FILE);
        browser.startGame("[data-game=chicago] .start");
        browser.find(PageTest.MY_TURN).click();
        assertThat(browser.find("#sum button").getRect().y)
                .isGreaterThanOrEqualTo(browser.find("#sum svg").getRect().y
                        + browser.find("#sum svg").getRect().height);
        browser.find("#pick").click();
        browser.waitForText("#round", "Round 2");
        browser.open(browser.address());
        browser.waitForText("#round", "Round 2");
        browser.playToTheEnd();

        browser.open(Browser.ONE_FILE + "odds?game=cherry-o&seed=1&games=10000");
        browser.waitForText("#verdict", "Played 10,000 games");
        assertThat(browser.find("#figures").getText()).contains("27.69%");
    }

    @Test
    @Tag("standalone")
    void theSiteStartsWithItsServerStopped() throws IOException {
        try (StaticHost host = new StaticHost()) {
            host.installIn(browser);
            browser.open(host.address());
            browser.startGame("[data-game=chicago] .start");
            assertThat(browser.find(PageTest.MY_TURN).getText()).contains("Roll!");
        }
    }
}
