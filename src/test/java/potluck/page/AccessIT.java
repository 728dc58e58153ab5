package potluck.page;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.games.Games;

class AccessIT extends PageTest {
    @ParameterizedTest
    @CsvSource({"360,640,dark", "1024,768,light"})
    void everyScreenMeetsWcagAndNothingIsCutOff(int width, int height, String scheme) {
        browser.resize(width, height);
        browser.prefer("prefers-color-scheme", scheme);
        for (String game : Games.ALL.ids()) {
            for (String more : List.of("'seed': 1", "'keepScore': true")) {
                sitAt("{'game': '" + game + "', 'seats': [{'name': '" + "W".repeat(24) + "'}, {}, {}, {}], " + more
                        + "}");
                browser.script("chances.checked || chances.click()");
                browser.assertAccessible();
                browser.assertNothingCutOff();
            }
            sitAt("{'game': '" + game + "', 'seats': [{}, {}, {}, {}], 'seed': 1}");
            browser.find("#result");
            browser.assertAccessible();
        }
        browser.find("#share").click();
        browser.waitForText("dialog", "--host 0.0.0.0");
        browser.assertAccessible();
        sitAt("{'game': 'chicago', 'seats': [{}, {'name': 'Ann'}]}");
        visit("", "#tables a");
        visit("setup?game=chicago", "#outlook:not(.stale)");
        visit("setup?game=cherry-o", "#outlook:not(.stale)");
        browser.click("Add a section");
        browser.assertAccessible();

        visit("lesson", "#ways-in");
        visit("lesson?spinner=red,blue&event=red&seed=1", "#blackboard dd");
        visit("lesson?view=join", "#successes button");
        visit("lesson?seed=1&students=3&view=real", "#grid");
        visit("lesson?seed=1&view=worksheet", ".paper");
        visit("lesson?seed=1&event=7&student=1", "#predict");
        Stream.of("About half the time", "Roll 10", "Show the theory").forEach(browser::click);
        browser.assertAccessible();

        browser.open(server.address() + "odds?game=cherry-o&exactFinish=true&seed=1&games=100");
        browser.waitForText("#verdict", "Played 100 games");
        browser.click("The Markov chain");
        browser.type("#odds-cherries", "0");
        browser.find("#odds-cherries-reason");
        browser.assertAccessible();
    }

    private void visit(String path, String awaited) {
        browser.open(server.address() + path);
        browser.find(awaited);
        browser.assertAccessible();
    }
}
