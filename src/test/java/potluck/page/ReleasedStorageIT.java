package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.Tree;

/** What each release kept in a browser, put into a fresh one just as it was, and the links that each handed out. */
class ReleasedStorageIT extends NoServerTest {
    private static final String RESTORE = """
        Object.assign(localStorage, kept.localStorage);
        const { database, version, store, entries } = kept.indexedDB;
        const opening = indexedDB.open(database, version);
        opening.onupgradeneeded = () => opening.result.createObjectStore(store);
        return new Promise((done) => (opening.onsuccess = () => {
          const writing = opening.result.transaction(store, 'readwrite');
          Object.entries(entries).forEach(([id, text]) => writing.objectStore(store).put(text, id));
          writing.oncomplete = () => done(opening.result.close());
        }));
        """;

    private void restore(String release) throws IOException {
        browser.open(Files.writeString(folder.resolve("empty.html"), "").toUri().toString());
        browser.script("const kept = " + Samples.resource(release + "/browser.json") + ";" + RESTORE);
    }

    private void assertCounts(String... counts) {
        browser.until(() -> browser.texts(".bars b").equals(List.of(counts)));
    }

    private void assertCountsOf(Tree pinned) {
        assertCounts(pinned.at("counts")
                .items()
                .map(count -> count.text(text -> text))
                .toArray(String[]::new));
    }

    private static List<Tree> linesOf(String file) {
        return Samples.resource(file).lines().map(Tree::of).toList();
    }

    /** With no reload, which would take far longer. A screen in between tells two lessons' counts apart. */
    private void follow(String link) {
        browser.script("location.hash = '/lesson'");
        browser.find("#ways-in");
        browser.script("location.hash = '" + link + "'");
    }

    /** The changelog's step for a label that now reads as a size: give it a size of its own. */
    private static String upgraded(String link) {
        return link.replaceAll("(spinner=|bag\\+)3\\+red,2\\+blue", "$13+red:1,2+blue:1")
                .replace("spinner=green:9,white:3", "spinner=green:9:1,white:3:1")
                .replace("spinner=9:30,10:00,10:00", "spinner=9:30:1,10:00:1,10:00:1");
    }

    private List<?> values(String css) {
        browser.find(css);
        return (List<?>)
                browser.script("return [...document.querySelectorAll('" + css + "')].map((each) => each.value)");
    }

    @Test
    void gamesSwitchesPlayersAndRulesOfRelease11AreAllThere() throws IOException {
        restore("release-1.1");
        browser.open(Browser.ONE_FILE);
        browser.until(() -> browser.all("#tables a").size() == 2);
        assertThat(browser.texts("#tables a").get(0)).contains("Chicago", "Zoë");
        browser.all("#tables a").get(1).click();
        browser.waitForText(PageTest.MY_TURN, "Ben");
        assertThat(browser.texts(".count")).containsExactly("3", "1", "0");
        browser.click("Grown-ups");
        assertThat(browser.all("#pick[aria-pressed=true], #chances:checked, #read-aloud:checked"))
                .hasSize(3);

        browser.open(Browser.ONE_FILE + "setup?game=cherry-o");
        browser.waitForText("#players", "Wins");
        assertThat(browser.texts("#players output, #rules output")).containsExactly("0", "1", "0", "13");
        assertThat(browser.all("#rules .section")).hasSize(6);
        assertThat(browser.all("#rules input:checked")).hasSize(1);
        browser.find("#add-player").click();
        assertThat(values("#players input")).isEqualTo(List.of("Zoë", "Ben", "", "Robo"));

        browser.open(Browser.ONE_FILE + "setup?game=beat-the-bird");
        browser.waitForText("#ready [aria-pressed=true]", "2 min");
        assertThat(browser.find("#fair").isSelected()).isTrue();

        browser.open(Browser.ONE_FILE + "odds?game=chicago&games=100&seed=931495");
        browser.waitForText("#verdict", "Played 100 games");
        browser.click("100");
        browser.until(() -> !browser.address().contains("931495"));
    }

    @Test
    void studentsWorkAndRealCountsOfRelease11AreAllThere() throws IOException {
        restore("release-1.1");
        browser.open(Browser.ONE_FILE + "lesson?game=chicago&dice=6,6&trials=36&students=28&seed=7&student=5");
        browser.waitForText("#progress", "10 of 36 done. You predicted: 7.");
        browser.open(Browser.ONE_FILE + "lesson?game=cherry-o&seed=7&student=2");
        browser.waitForText("#progress", "1 of 36 done. You predicted: All about the same.");

        browser.open(Browser.ONE_FILE + "lesson?game=chicago&dice=3&view=real");
        assertCounts("5", "7", "7");
        assertThat(values("#grid input").subList(0, 16))
                .isEqualTo(List.of("Ann", "4", "", "2", "", "1", "5", "3", "", "", "", "", "Šimon", "0", "2", "2"));
        browser.find("#safekeeping a").click();
        assertCounts("0", "5", "0", "0", "3", "0", "0");
        follow("/lesson?game=cherry-o&view=real");
        assertCounts("0", "5", "0", "0", "3", "0", "0");
    }

    @Test
    void gamesSwitchesAndAnimalsOfRelease12AreAllThere() throws IOException {
        restore("release-1.2");
        browser.open(Browser.ONE_FILE);
        browser.until(() -> browser.all("#tables a").size() == 2);
        browser.all("#tables a").get(0).click();
        browser.find(PageTest.MY_TURN + " [href='#owl']");
        assertThat(browser.all("#sound[aria-pressed=false], #pick[aria-pressed=false]"))
                .hasSize(2);

        browser.find("#home").click();
        browser.waitForText("[data-game=chicago]", "your real dice");
        browser.until(() -> browser.all("#tables a").size() == 2);
        browser.all("#tables a").get(1).click();
        browser.find(".dice-pad");
        assertThat(browser.texts(".score")).containsExactly("2", "0");
    }

    @Test
    void lessonsAndNamedClassesOfRelease12AreAllThere() throws IOException {
        restore("release-1.2");
        browser.open(Browser.ONE_FILE + "lesson?dice=6,6&by=difference&event=0-2&seed=7&student=5");
        browser.waitForText("#progress", "10 of 36 done. You predicted: About half the time.");
        browser.open(Browser.ONE_FILE + "lesson?spinner=heads,tails&event=heads&seed=7&student=2");
        browser.waitForText("#progress", "1 of 36 done. You predicted: More than half the time.");
        browser.open(Browser.ONE_FILE + "lesson?dice=6&event=even&trials=100&seed=7&view=projector");
        assertCounts("41", "34", "34", "33", "35", "23");

        browser.open(Browser.ONE_FILE + "lesson");
        browser.click("I am the teacher");
        assertThat(values(".numbers input")).isEqualTo(List.of("50", "24", "42"));
        browser.click("Real counts");
        assertCounts("7", "6", "7");
        browser.click("7b");
        assertCounts("20", "5", "8");
        assertThat(values(".csv select")).isEqualTo(List.of("excel-semicolon"));
        browser.find("#safekeeping a").click();
        assertCounts("7", "9", "4");
        follow("/lesson?dice=3,3&by=difference&view=real");
        assertCounts("7", "9", "4");
    }

    @Test
    void gamesPlayersAndTheLastLessonOfRelease13AreAllThere() throws IOException {
        restore("release-1.3");
        browser.open(Browser.ONE_FILE);
        browser.until(() -> browser.all("#tables a").size() == 3);
        assertThat(browser.texts("#tables a").get(1)).contains("Beat the Bird", "Zoë");
        browser.all("#tables a").get(2).click();
        browser.find(PageTest.MY_TURN + " [href='#koala']");
        assertThat(browser.texts(".count")).containsExactly("7", "1");

        browser.script("location.hash = '/setup?game=beat-the-bird'");
        browser.waitForText("#ready [aria-pressed=true]", "2 min");
        assertThat(values("#players input[type=text]")).isEqualTo(List.of("Zoë", ""));

        follow("/lesson");
        browser.click("I am the teacher");
        assertThat(values(".numbers input")).isEqualTo(List.of("50", "24", "42"));
        browser.click("Real counts");
        assertCounts("19", "21");
        assertThat(browser.texts("#grid thead th")).contains("green:9", "white:3");

        assertThat(browser.all("#safekeeping a")).hasSize(14);
        browser.click("Column out");
        assertCounts("10", "10", "0", "8");
        browser.find("#safekeeping [href*='how-many']").click();
        assertCounts("5", "14", "16", "5");
        browser.find("#safekeeping [href*='3+red']").click();
        assertCounts("13", "7");
    }

    @Test
    void studentsWorkPoolsAndClassesOfRelease13ShowWhatTheyShowed() throws IOException {
        restore("release-1.3");
        browser.open(Browser.ONE_FILE);
        for (Tree screen : linesOf("release-1.3/screens.jsonl")) {
            follow(upgraded(screen.text("link")));
            screen.node().find("class").ifPresent(name -> browser.click(screen.text("class")));
            screen.node().find("progress").ifPresent(text -> browser.waitForText("#progress", screen.text("progress")));
            assertCountsOf(screen);
        }

        follow("/lesson?dice=4&view=real");
        browser.click("Decided");
        assertCounts("45", "29", "45", "41");
        assertThat(values("#grid th input").subList(0, 7))
                .isEqualTo(List.of("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Total"));
        assertThat(values("#grid tr.left-out th input")).isEqualTo(List.of("Ed", "Total"));

        // These are sizes now, so it is another spinner, and nobody has spun it yet.
        follow("/lesson?spinner=green:9,white:3&seed=7&student=9");
        browser.find("#predict");
    }

    @ParameterizedTest
    @ValueSource(strings = {"release-1.2", "release-1.3"})
    void everyLinkToALessonGivesTheCountsThatItGave(String release) {
        browser.open(Browser.ONE_FILE);
        for (Tree lesson : linesOf(release + "/lessons.jsonl")) {
            browser.script("localStorage.clear()");
            follow(lesson.text("link") + "&view=projector");
            browser.find("#add-all[aria-disabled=false]").click();

            assertCountsOf(lesson);
        }
    }
}
