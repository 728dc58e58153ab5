package potluck.page;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each kind of screen is scanned once, on a dark phone or a light tablet. */
class AccessIT extends PageTest {
    @Test
    void aLightTabletMeetsWcag() {
        sitWith("cherry-o", "'seed': 1");
        sitWith("chicago", "'keepScore': true");
        sitAt("{'game': 'chicago', 'seats': [{}, {}], 'seed': 1}");
        browser.find("#result");
        browser.assertAccessible();
        sitAt("{'game': 'chicago', 'seats': [{}, {'name': 'Ann'}]}");
        visit("", "#tables a");
        visit("setup?game=cherry-o", "#outlook:not(.stale)");
        browser.click("Add a section");
        browser.assertAccessible();

        visit("lesson?steps=bag+red,blue:2+then+die&seed=1", "#blackboard dd");
        visit("lesson?seed=1&view=worksheet", ".paper");
        browser.open(server.address() + "odds?game=cherry-o&cherries=3&exactFinish=true&seed=1&games=100");
        browser.waitForText("#verdict", "Played 100 games");
        browser.click("The Markov chain");
        browser.type("#odds-cherries", "0");
        browser.find("#odds-cherries-reason");
        browser.assertAccessible();
    }

    @Test
    void aDarkPhoneMeetsWcag() {
        browser.resize(360, 640);
        browser.prefer("prefers-color-scheme", "dark");
        sitWith("chicago", "'seed': 1");
        sitWith("beat-the-bird", "'keepScore': true");
        browser.click("Grown-ups");
        browser.find("#share").click();
        browser.waitForText("dialog", "--host 0.0.0.0");
        browser.assertAccessible();
        visit("setup?game=chicago", "#outlook:not(.stale)");

        visit("lesson?seed=1&students=3&view=real", "#grid");
        browser.open(server.address() + "lesson?seed=1&event=7&student=1");
        Stream.of("About half the time", "All the rest", "Show the theory", "Try again with new luck")
                .forEach(browser::click);
        browser.assertAccessible();
    }

    private void sitWith(String game, String more) {
        sitAt("{'game': '" + game + "', 'seats': [{'name': '" + "W".repeat(24) + "'}, {}, {}, {}], " + more + "}");
        browser.switchOn("chances");
        browser.assertAccessible();
        browser.assertNothingCutOff();
    }

    private void visit(String path, String awaited) {
        browser.open(server.address() + path);
        browser.find(awaited);
        browser.assertAccessible();
    }
}
