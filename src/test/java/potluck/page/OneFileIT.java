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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Potluck with no server: the one file from disk. */
class OneFileIT extends NoServerTest {
    @Test
    void offlineItPlaysEveryGameAndAsksForNothing() throws IOException {
        browser.devTools("Network.enable", Map.of());
        browser.devTools(
                "Network.emulateNetworkConditions",
                Map.of("offline", true, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
        browser.beforeEachPage(
                "window.blocked = []; addEventListener('securitypolicyviolation', (event) => blocked.push(event.blockedURI))");
        browser.open(Browser.ONE_FILE);
        for (String game : List.of("cherry-o", "beat-the-bird", "chicago")) {
            browser.startGame("[data-game=" + game + "] .start");
            browser.playToTheEnd();
            browser.find("#home").click();
        }
        browser.click("A lesson");
        browser.click("I am the teacher");
        browser.find("#shelf a").click();
        browser.find("#blackboard dd");

        assertThat(
                        browser.script(
                                "return [...blocked, ...performance.getEntriesByType('resource').map(({ name }) => name).filter((name) => !name.startsWith('blob:'))]"))
                .isEqualTo(List.of());
        assertThat(Path.of("target/potluck.html"))
                .content(UTF_8)
                .contains("default-src 'none'")
                .doesNotContain("'unsafe-");
        assertThat(Files.size(Path.of("target/potluck.html"))).isLessThan(1_400_000);
    }

    @Test
    void reducedMotionStillsWhatAnswersAPoke() {
        String poked =
                "(document.querySelectorAll('[data-poke]').forEach((each) => each.dataset.poked = 1), document.getAnimations().length > 0)";
        browser.open(Browser.ONE_FILE);
        browser.startGame("[data-game=cherry-o] .start");
        assertThat(browser.isTrue(poked)).isFalse();

        browser.prefer("prefers-reduced-motion", "no-preference");
        assertThat(browser.isTrue(poked
                        + " && document.querySelector('[data-poke]').getAnimations({ subtree: true }).length > 0"))
                .isTrue();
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
    void aSavedCopyOpensStraightIntoItsLessonWithTheQuestionAsText() {
        String question = "</script>\"><img src=x> & Zoë?";
        browser.devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        browser.open(Browser.ONE_FILE + "lesson?steps=bag+a:7,b:5&hidden=true&seed=7");
        browser.type("#lesson-question", question);
        browser.find("#copy:enabled").click();
        Path copy = folder.resolve("potluck-lesson.html");
        browser.until(() -> copy.toFile().length() > 0);
        assertThat(copy).content(UTF_8).doesNotContain("a:7", "<img src=x");

        browser.open(copy.toUri().toString());
        browser.waitForText("#join h2", question);
        assertThat(browser.all("main input").stream().filter(WebElement::isDisplayed))
                .hasSize(1);
        browser.type("#lesson-student", "5" + Keys.ENTER);
        browser.waitForText("#who", "Student 5, seed 7");

        browser.find("#home").click();
        browser.click("A lesson");
        browser.click("I am a student");
        browser.waitForText("#join h2", question);
        browser.open(browser.address().replace("&view=join", ""));
        browser.waitForText("#join h2", question);
        Spanish.switchTo(browser);
        browser.waitForText("#join", "Tu número");
        assertThat(browser.texts("#join h2")).containsExactly(question);
    }

    @Test
    void theArchivesHoldTheFileAndTheSite() throws IOException {
        String name = "potluck-" + System.getProperty("potluck.version");
        try (ZipFile zip = new ZipFile("target/" + name + ".zip")) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(name + "/potluck.html", name + "/site/manifest.json", name + "/site/icon-512.png");
        }
    }

    /** SameAnswersIT holds the reader to the server's, which leaves only the decoding to this page. */
    @Test
    void aFileIsReadInItsOwnEncoding(@TempDir Path folder) throws IOException {
        browser.open(Browser.ONE_FILE + "lesson?view=real&students=1&dice=6");
        browser.find("#grid");
        browser.all("#file")
                .get(0)
                .sendKeys(Path.of("src/test/resources/counts/windows-1252.csv")
                        .toAbsolutePath()
                        .toString());

        browser.waitForText("#paste", "Šimon");

        Path few =
                Files.writeString(folder.resolve("few.csv"), "Name,1,2,3,4,5,6\nZoë,4,6,5,7,3,5\nKäthe,6,4,5,3,7,5\n");
        browser.all("#file").get(0).sendKeys(few.toString());
        browser.waitForText("#paste", "Zoë");
    }
}
