package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import potluck.Samples;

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

    private String checkPicture() {
        return browser.find(".check").getDomAttribute("aria-label");
    }

    /** The address, the words for eyes and for screen readers, and the drawings that would tell. */
    private void assertKeepsTheSecret() {
        Object told = browser.script("""
            const labels = [...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
            return [location.search.replace(/secret=[^&]*/, ''), document.querySelector('main').textContent, labels].join()""");
        assertThat(told.toString()).doesNotContainPattern("17|85|\\d/\\d");
        assertThat(browser.all("[href='#open-bag'], .key, .chance-line, .track u, .csv"))
                .isEmpty();
    }

    @Test
    void aStudentCopiesTheBoardMendsASlipRollsReloadsAndEndsOnTheKeysCounts() {
        browser.open(server.address() + LESSON);
        String onTheBoard = checkPicture();
        browser.resize(360, 640);
        browser.open(server.address() + "lesson");
        browser.click("I am a student");
        browser.type("#lesson-seed", "70");
        assertThat(browser.find("body").getText()).doesNotContain("Answer key");
        browser.click("Start");
        browser.waitForText(".reason", "Type your number first.");
        browser.type("#lesson-student", "29" + Keys.ENTER);
        browser.waitForText(".reason", "from 1 to 28");
        browser.type("#lesson-student", "5" + Keys.ENTER);
        browser.waitForText("#who", "Student 5, seed 70");
        assertThat(checkPicture()).isNotEqualTo(onTheBoard);

        browser.script("history.back()");
        browser.click("Check the lesson");
        browser.type("#lesson-seed", "7");
        browser.click("Start");
        browser.find("#predict");
        assertThat(checkPicture()).isEqualTo(onTheBoard);
        Stream.of("4", "Predict again", "7", "Roll once", "Roll to 10").forEach(browser::click);
        browser.waitForText("#progress", "10 of 36 done. You predicted: 7.");

        browser.open(browser.address());
        browser.waitForText("#progress", "10 of 36");
        browser.click("All the rest");
        assertCounts(goldenRow(5));
        assertThat(browser.find("body").getText()).doesNotContain("1/36", "Answer key");
        Stream.of("Show the theory", "3").forEach(browser::click);
        browser.waitForText("#why", "2/36 = 1/18 = 5.56%");
        assertThat(browser.texts("#ways mark")).containsExactly("3", "3");
        Stream.of("Start again", "2").forEach(browser::click);
        browser.waitForText("#progress", "0 of 36");
    }

    @Test
    void aTeacherBuildsALessonFromPicturesAndFindsItAgainTomorrow() {
        browser.open(server.address() + "lesson");
        browser.click("I am the teacher");
        browser.find("#shelf li:last-child a").click();
        browser.waitForText("#successes", "tails");
        browser.find("#adders button:nth-child(4)").click();
        browser.type("[aria-label='Step 2, colour 1']", "gold");
        browser.find("[aria-label='Step 2, colour 2, size: more']").click();
        browser.waitForText("#successes", "gold");
        browser.find("#successes button").click();
        browser.find("#lesson-tally").sendKeys("How many g");
        browser.waitForText("#notice", "choose the event again");
        browser.type("#lesson-question", "<i>Gold?</i>");
        browser.type("#lesson-seed", "42");
        browser.find("#with-theory").click();
        browser.waitForText("#handout:not(.stale)", "Off");

        browser.open(server.address() + "lesson");
        browser.click("I am the teacher");
        browser.until(() -> browser.texts("#blackboard dd")
                .equals(List.of("coin then bag gold:3,blue:3", "How many gold", "36", "28", "42", "Off", "")));
        browser.click("I am a student");
        browser.type("#lesson-student", "1" + Keys.ENTER);
        browser.click("0");
        browser.waitForText(".question", "<i>Gold?</i>");
        browser.find(".bars");
        assertThat(browser.all("#reveal")).isEmpty();
    }

    @Test
    void nothingGivesAChanceOrAHiddenBagAwayUntilTheTheoryIsShownAndAReloadKeepsThat() {
        String bag = server.address() + "lesson?steps=bag+green:17,white:3&event=green&hidden=true&seed=1&trials=9";
        browser.open(bag + "&student=1");
        Stream.of("About half the time", "Draw once").forEach(browser::click);
        browser.waitForText("#progress", "1 of 9");
        assertThat(browser.all("#reveal")).isEmpty();
        assertKeepsTheSecret();
        browser.open(bag + "&view=worksheet");
        browser.find(".paper");
        assertKeepsTheSecret();
        browser.click("Projector");
        browser.click("Add student 1");
        browser.waitForText(".tally-title", "9 draws of a bag");
        assertKeepsTheSecret();

        browser.click("Show the theory");
        browser.open(browser.address());
        browser.waitForText("#why", "17/20 = 85.00%");
        browser.waitForText(".tally-title", "9 draws of a bag of 17 green and 3 white");
        browser.waitForText("#seen", " of 9, or ");
        assertThat(browser.all("#ways .counter")).hasSize(20);
        browser.click("Start again");
        browser.waitForText("#reveal", "Show the theory");

        browser.click("Add everybody");
        browser.waitForText(".tally-title", "252 draws");
        browser.open(bag.replace("event=green", "event=white") + "&view=projector");
        browser.find("#add-all[aria-disabled=false]");
    }

    @Test
    void theStudentsFormNeverOpensTheMysteryBagAndTakesAnyStepsFromTheBoard() {
        browser.open(server.address() + "lesson?view=join&shelf=mystery-bag");
        browser.script(
                "window.told = ''; new MutationObserver(() => (told += document.body.textContent)).observe(document.body, { subtree: true, childList: true })");
        browser.type("#lesson-seed", "7x");
        browser.find("#lesson-seed-reason");
        browser.find("#lesson-lesson").sendKeys(Keys.HOME);
        browser.waitForText("#successes", "12");
        assertThat(browser.script("return told").toString()).doesNotContain("white");

        browser.type("#lesson-steps", "bag red:3,blue:2 x8");
        browser.waitForText("#lesson-tally", "How many red");
        browser.type("#lesson-steps", "bag red:3,blue:2 x2");
        browser.waitForText("#successes", "blue+");
        assertThat(browser.texts("#experiment-reason")).containsExactly("");
    }

    @Test
    void eachThingMovesAndComesToRestOnWhatWasDrawnAndTheTreeHasEveryPath() {
        browser.open(server.address() + "lesson?steps=spinner+a:3,b+then+coin+then+bag+red,blue&seed=1&student=1");
        browser.find("#predict button").click();
        browser.script(
                "window.moved = new Set(); const animate = Element.prototype.animate;"
                        + " Element.prototype.animate = function (...how) { moved.add(this.closest('.thing')); return animate.apply(this, how); }");
        browser.click("Try once");
        browser.waitForText("#progress", "1 of 36");
        assertThat(browser.script("return moved.size")).isEqualTo(3L);
        assertThat(browser.texts("#latest").get(0).replace("\u200B", ""))
                .isEqualTo(String.join("+", browser.texts(".caption")));
        assertThat(browser.find("#moving .spinner").getDomAttribute("aria-label"))
                .endsWith(browser.texts(".caption").get(0));

        browser.click("Show the theory");
        assertThat(String.join(" ", browser.texts(".tree .leaf"))).isEqualTo("3/16 3/16 3/16 3/16 1/16 1/16 1/16 1/16");
    }

    @Test
    void aStudentTalliesARealCupAndTheProjectorShowsARealClass() {
        browser.open(server.address() + "lesson?shelf=paper-cup&seed=1&student=2");
        Stream.of("up", "side", "down", "Undo", "side", "up").forEach(browser::click);
        assertCounts(List.of("2", "1", "0"));
        browser.open(browser.address());
        browser.click("Show the estimates");
        browser.waitForText("#details", "side 2 66.7% 9.4% to 99.2%");

        browser.open(server.address() + "lesson?shelf=paper-cup&view=real");
        browser.type("#cell-0-1", "30" + Keys.TAB + "2" + Keys.TAB + "4");
        browser.click("New class");
        browser.type("#cell-0-1", "9");
        browser.click("Projector");
        assertCounts(List.of("30", "2", "4"));
        browser.find("#pooled").sendKeys(Keys.ARROW_DOWN);
        assertCounts(List.of("9", "0", "0"));
        browser.open(browser.address());
        assertCounts(List.of("9", "0", "0"));
    }

    @Test
    void everyWorksheetOnTheShelfFitsAPageAndTheKeyHasItsAnswers() {
        browser.open(server.address() + "lesson?view=shelf&seed=7");
        browser.find("#shelf");
        List<String> lessons = browser.all("#shelf a[href*=shelf]").stream()
                .map(link -> link.getDomAttribute("href"))
                .toList();
        assertThat(lessons).hasSize(17);
        for (String lesson : lessons) {
            browser.script("history.pushState(null, '', '" + lesson
                    + "&view=worksheet'); dispatchEvent(new Event('popstate'))");
            browser.waitForText(".paper h2", "?");
            // As narrow as A4 and as short as Letter.
            assertThat(browser.printedPages(8.27, 11)).as(lesson).isOne();
        }

        browser.open(server.address() + LESSON + "&event=7&view=key");
        browser.waitForText(".paper", "\n5 " + String.join(" ", goldenRow(5)) + " ");
        assertThat(browser.find(".paper").getText()).contains("After 10 After 20 After 30 After 36", "6 of the 36");
        assertThat(browser.printedPages(8.27, 11)).isOne();
        browser.find("#csv").click();
        assertThat(downloaded("tally-seed-7.csv"))
                .content(StandardCharsets.UTF_8)
                .contains("\n5," + String.join(",", goldenRow(5)));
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
