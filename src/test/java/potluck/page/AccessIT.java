package potluck.page;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessIT extends PageTest {
    @ParameterizedTest
    @CsvSource({"360,640,dark", "1024,768,light"})
    void everyPageMeetsWcag(int width, int height, String scheme) {
        browser.resize(width, height);
        browser.prefer("prefers-color-scheme", scheme);
        for (String game : List.of("cherry-o", "chicago")) {
            sitAt("{'game': '" + game + "', 'seats': [{}, {}, {'name': '" + "W".repeat(24) + "'}, {}], 'seed': 1}");
            browser.script("document.getElementById('show-chances').click()");
            browser.assertAccessible();
            sitAt("{'game': '" + game + "', 'seats': [{}, {}, {}, {}], 'seed': 1}");
            browser.find("#result");
            browser.assertAccessible();
        }
        browser.find("#share").click();
        browser.waitForText("dialog", "--host 0.0.0.0");
        browser.assertAccessible();

        browser.open(server.address());
        browser.find("#tables a");
        browser.find("summary").click();
        browser.assertAccessible();

        browser.open(server.address() + "odds?game=chicago&eitherDie=true&seed=1&games=100");
        browser.waitForText("#verdict", "Played 100 games");
        browser.type("#odds-dice", "0");
        browser.find("#odds-dice-reason");
        browser.assertAccessible();
    }
}
