package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import potluck.Samples;
import potluck.Tree;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.text.Words;

class LessonIT extends PageTest {
    private static final String LESSON = "lesson?game=chicago&dice=6,6&trials=36&students=28&seed=7";

    private static List<String> goldenRow(int student) {
        return List.of(Samples.resource("golden/tally-two-dice.csv")
                        .lines()
                        .toList()
                        .get(student)
                        .split(","))
                .subList(1, 12);
    }

    private void assertCounts(List<String> counts) {
        browser.until(() -> browser.texts(".bars b").equals(counts));
    }

    @Test
    void aStudentCopiesTheBoardPredictsRollsReloadsAndEndsOnTheKeysCounts() {
        browser.resize(360, 640);
        browser.open(server.address() + "lesson");
        browser.click("I am a student");
        browser.type("#lesson-seed", "7");
        assertThat(browser.find("body").getText()).doesNotContain("Answer key");
        browser.type("#lesson-student", "29" + Keys.ENTER);
        browser.waitForText(".reason", "from 1 to 28");
        browser.type("#lesson-student", "5" + Keys.ENTER);
        browser.waitForText("#who", "Student 5, seed 7");
        browser.doubleTap(
                "#predict button:nth-child(3)",
                () -> browser.until(() -> !browser.all("#roll").isEmpty()));
        browser.waitForText("#progress", "0 of 36 done. You predicted: 4.");
        Stream.of("Predict again", "7", "Roll once", "Roll 10").forEach(browser::click);
        browser.waitForText("#progress", "11 of 36 done. You predicted: 7.");

        browser.open(browser.address());
        browser.waitForText("#progress", "11 of 36");
        browser.click("All the rest");
        assertCounts(goldenRow(5));
        assertThat(browser.find("body").getText()).doesNotContain("1/36", "Answer key");
        browser.click("Show the theory");
        browser.find("#theory .row button:nth-child(2)").click();
        browser.waitForText("#why", "2/36 = 1/18 = 5.56%");
        assertThat(browser.texts("#ways mark")).containsExactly("3", "3");
        Stream.of("Start again", "2").forEach(browser::click);
        browser.waitForText("#progress", "0 of 36");
    }

    @Test
    void aTeacherBuildsALessonFromPicturesAndFindsItAgainTomorrow() {
        browser.open(server.address() + "lesson");
        browser.click("I am the teacher");
        browser.find("#examples button:nth-child(5)").click();
        browser.waitForText("#successes", "green");
        browser.find("#successes button").click();
        browser.type("#lesson-trials", Keys.BACK_SPACE.toString());
        browser.type("#lesson-seed", "42");
        browser.waitForText("#handout:not(.stale)", "42");
        browser.open(server.address() + "lesson");
        browser.click("I am the teacher");
        browser.until(
                () -> browser.texts("#blackboard dd").equals(List.of("red,red,blue,green", "red", "36", "28", "42")));

        browser.script("window.fetch = () => new Promise(() => {})");
        browser.type("#lesson-seed", "43");
        browser.click("I am a student");
        browser.waitForText("#join", "The seed is 43.");
    }

    /** The links are those of the manual. */
    @Test
    void everyPublishedLessonRunsFromItsLinkWithTheCountsOfTally() throws Exception {
        List<String> links = Pattern.compile("`/(lesson\\?[^`]+)`")
                .matcher(Files.readString(Path.of("docs/lesson.md")))
                .results()
                .map(link -> link.group(1))
                .toList();
        assertThat(links).hasSizeGreaterThanOrEqualTo(7);
        browser.resize(1920, 1080);
        for (String link : links) {
            Fields question = new Fields().put("students", 28);
            Stream.of(link.split("[?&]"))
                    .skip(1)
                    .map(pair -> pair.split("="))
                    .forEach(pair -> question.put(pair[0], pair[1]));
            Tree tally = client.post("/api/tally", Json.onOneLine(question)).json();
            browser.open(server.address() + link + "&view=projector");
            browser.click("Add everybody");
            assertCounts(tally.at("outcomes")
                    .items()
                    .map(each -> Words.number(each.get("count").number(Long::valueOf)))
                    .toList());
            assertThat(browser.all("#running")).hasSize(link.contains("event") ? 1 : 0);
            browser.click("Answer key");
            browser.waitForText(
                    ".paper",
                    "\n28 "
                            + tally.show("students.27.counts")
                                    .replaceAll("[\\[\\]]", "")
                                    .split(",")[0] + " ");
        }
    }

    @Test
    void theProjectorKeepsItsPoolShowsEveryOutcomeAndThePapersEachFitAPage() {
        browser.resize(1920, 1080);
        browser.open(server.address() + LESSON + "&view=projector");
        browser.click("Add student 1");
        assertCounts(goldenRow(1));
        browser.open(browser.address());
        assertCounts(goldenRow(1));
        Stream.of("Show the theory", "Start again").forEach(browser::click);
        browser.waitForText("#reveal", "Show the theory");
        for (String paper : List.of("Worksheet", "Answer key")) {
            browser.click(paper);
            browser.waitForText("[aria-current=page]", paper);
            assertThat(List.of(browser.printedPages(8.27, 11.69), browser.printedPages(8.5, 11)))
                    .containsOnly(1L);
        }
        assertThat(browser.find(".paper").getText())
                .contains("\n5 " + String.join(" ", goldenRow(5)) + "\n", "6 of the 36");

        browser.open(server.address() + "lesson?dice=20,20&seed=1&view=projector");
        browser.waitForText(".outcome", "40");
        assertThat(
                        browser.isTrue(
                                "document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dice=6,6&event=7",
                "dice=8,8&trials=900",
                "dice=20,20&event=prime",
                "dice=3d6&event=9&trials=200"
            })
    void onASmallProjectorTheCountsStandApartAndEveryWayAndLabelIsInView(String experiment) {
        browser.resize(1024, 768);
        browser.open(server.address() + "lesson?seed=7&view=projector&" + experiment);
        Stream.of("Add everybody", "Show the theory").forEach(browser::click);
        browser.find("#verdict");

        assertThat(
                        browser.isTrue(
                                "[...document.querySelectorAll('.bars b, #theory')].every(e => e.scrollWidth <= e.clientWidth)"))
                .isTrue();
        assertThat(browser.isTrue("""
                        [...document.querySelectorAll('#running text')].every(label =>
                            label.getBoundingClientRect().right <= label.parentNode.getBoundingClientRect().right)""")).isTrue();
    }

    @Test
    void labelsStayTextMarksGoPastTwentyAndBarsShowInForcedColours() {
        browser.prefer("forced-colors", "active");
        browser.open(server.address() + "lesson?spinner=red,%3Cimg%3E&trials=100&seed=1&student=1");
        Stream.of("<img>", "All the rest").forEach(browser::click);
        browser.waitForText("#progress", "100 of 100");
        assertThat(browser.all("main img")).isEmpty();
        assertThat(browser.all(".marks svg")).hasSizeBetween(20, 21);
        assertThat(browser.find(".track i").getCssValue("background-color")).isEqualTo("rgba(255, 0, 0, 1)");
    }
}
