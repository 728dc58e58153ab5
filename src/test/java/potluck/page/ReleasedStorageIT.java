package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import potluck.Samples;

/** What release 1.1 kept in a browser, put into a fresh one just as it was. */
@Tag("chromium")
@Tag("standalone")
class ReleasedStorageIT {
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

    private Browser browser;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        browser = Browser.chromium(folder);
        browser.open(Files.writeString(folder.resolve("empty.html"), "").toUri().toString());
        browser.script("const kept = " + Samples.resource("release-1.1/browser.json") + ";" + RESTORE);
    }

    @AfterEach
    void stop() {
        browser.close();
    }

    private List<?> values(String css) {
        browser.find(css);
        return (List<?>)
                browser.script("return [...document.querySelectorAll('" + css + "')].map((each) => each.value)");
    }

    @Test
    void gamesSwitchesPlayersAndRulesAreAllThere() {
        browser.open(Browser.ONE_FILE);
        browser.until(() -> browser.all("#tables a").size() == 2);
        assertThat(browser.texts("#tables a").get(0)).contains("Chicago", "Zoë");
        browser.all("#tables a").get(1).click();
        browser.waitForText(PageTest.MY_TURN, "Ben");
        assertThat(browser.texts(".count")).containsExactly("3", "1", "0");
        assertThat(browser.all("#pick:checked, #chances:checked, #read-aloud:checked"))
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
    void studentsWorkAndRealCountsAreAllThere() {
        browser.open(Browser.ONE_FILE + "lesson?game=chicago&dice=6,6&trials=36&students=28&seed=7&student=5");
        browser.waitForText("#progress", "10 of 36 done. You predicted: 7.");
        browser.open(Browser.ONE_FILE + "lesson?game=cherry-o&seed=7&student=2");
        browser.waitForText("#progress", "1 of 36 done. You predicted: All about the same.");

        browser.open(Browser.ONE_FILE + "lesson?game=chicago&dice=3&view=real");
        browser.until(() -> browser.texts(".bars b").equals(List.of("5", "7", "7")));
        assertThat(values("#grid input").subList(0, 16))
                .isEqualTo(List.of("Ann", "4", "", "2", "", "1", "5", "3", "", "", "", "", "Šimon", "0", "2", "2"));
        browser.open(Browser.ONE_FILE + "lesson?game=cherry-o&view=real");
        browser.until(() -> browser.texts(".bars b").equals(List.of("0", "5", "0", "0", "3", "0", "0")));
    }
}
