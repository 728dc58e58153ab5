package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class LessonIT extends LessonTest {
    private static final String COUNTERS_OVERLAP = """
        const counters = [...document.querySelectorAll('.counter[cx]')]
          .map((each) => ['cx', 'cy', 'r'].map((name) => each[name].baseVal.value));
        return counters.some(([x, y, r], i) => counters.slice(0, i).some(([u, v]) => Math.hypot(x - u, y - v) < 2 * r));
        """;

    @Test
    void aTeacherBuildsALessonFromPicturesAndFindsItAgainTomorrow() {
        browser.open(server.address() + "lesson");
        browser.click("I am the teacher");
        browser.find("#shelf li:last-child a").click();
        browser.waitForText("#successes", "tails");
        browser.find("#adders button:nth-child(4)").click();
        browser.type("[aria-label='Step 2, colour 1']", "gold");
        browser.find("[aria-label='Step 2, colour 2, size: more']").click();
        browser.find("[aria-label='Step 2, how many: more']").click();
        browser.click("Keep it out");
        browser.waitForText("#successes", "gold");
        browser.find("#successes button").click();
        choose("#lesson-tally", "{\"howMany\":\"gold\"}");
        browser.waitForText("#notice", "choose the event again");
        browser.type("#lesson-question", "<i>Gold?</i>");
        browser.type("#lesson-seed", "42");
        browser.find("#with-theory").click();
        browser.until(() -> browser.address().contains("theory=false"));

        browser.open(server.address() + "lesson");
        browser.click("I am the teacher");
        String teachers = checkPicture();
        assertThat(browser.find("#lesson-steps").getDomProperty("value"))
                .isEqualTo("coin then bag gold:3,blue:3 x2 without replacement");
        assertThat(browser.texts("#blackboard dt")).containsExactly("Check picture");
        browser.click("I am a student");
        browser.type("#lesson-student", "1" + Keys.ENTER);
        Stream.of("0", "All the rest").forEach(browser::click);
        browser.waitForText(".question", "<i>Gold?</i>");
        browser.find("#new-luck");
        assertThat(checkPicture()).isEqualTo(teachers);
        List<String> drawn = browser.texts(".bag-thing .caption bdi");
        assertThat(drawn).hasSize(2);
        assertThat(browser.all(".bag-thing [visibility=visible]")).hasSize(4);
        assertThat(browser.all(".bag-thing [visibility=visible]:nth-of-type(-n+3)"))
                .hasSize(3 - Collections.frequency(drawn, "gold"));
        assertThat(browser.script(COUNTERS_OVERLAP)).isEqualTo(false);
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
        browser.waitForText(".tally-title", "A bag: 9 draws");
        assertKeepsTheSecret();

        browser.click("Show the theory");
        browser.open(browser.address());
        browser.waitForText("#why", "17/20 = 85.00%");
        browser.waitForText(".tally-title", "A bag of 17 green and 3 white: 9 draws");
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
    void theMysteryBagIsTheSameOnTheBoardAndWhenTakenAgainButAStudentNeverReachesItsKey() {
        browser.open(server.address() + "lesson?view=shelf");
        browser.find("#shelf [href*=secret]").click();
        String animals = checkPicture();
        List<String> board = browser.texts("#blackboard dd");
        browser.script("history.back()");
        browser.find("#shelf [href*=secret]").click();
        browser.find(".check");
        assertThat(browser.texts("#blackboard dd")).isEqualTo(board);

        Stream.of("It is hidden. Look inside, or change it", "Something real").forEach(browser::click);
        browser.waitForText("#successes", "side");
        browser.until(() -> browser.address().contains("outcomes="));
        browser.open(browser.address());
        browser.click("Something real");
        browser.until(() -> browser.texts("#blackboard dd").equals(board));

        browser.open(server.address() + "lesson?view=join");
        choose("#lesson-lesson", "mystery-bag");
        browser.type("#lesson-seed", board.get(3));
        browser.type("#lesson-student", "2" + Keys.ENTER);
        browser.waitForText(".reason", "Type the bag's number.");
        browser.type("#lesson-bag", board.get(4));
        browser.click("Start");
        browser.find("#predict");
        assertThat(checkPicture()).isEqualTo(animals);
        browser.until(() ->
                browser.address().endsWith("&student=2") && !browser.address().contains("view"));
        browser.open(browser.address().replace("&student=2", "&view=key"));
        browser.find("#join");
        assertThat(browser.all("nav")).isEmpty();
    }

    @Test
    void aShelfsQuestionIsDoubtedOnceItsRealThingIsSwitchedOff() {
        browser.open(server.address() + "lesson?shelf=paper-cup&seed=7");
        browser.click("Something real");
        browser.waitForText("#notice", "check that the question still fits");
    }

    @Test
    void aBusyServerIsAskedAgainAnUnknownNameIsToldAndTheAddressFollowsTypingAfterAPause() {
        browser.beforeEachPage("""
            let busy = 2;
            const send = fetch;
            window.fetch = async (path, request) =>
              path.includes('sample') && busy-- > 0 ? new Response('{}', { status: 429 }) : send(path, request);""");
        browser.open(server.address() + "lesson?dice=6&seed=7&until=6&utm_source=mail");
        browser.find(".check");
        assertThat(browser.texts(".notice span"))
                .containsExactly("Potluck does not understand this part of the link, and left it out: until=6");

        assertThat(browser.script("""
                    let changes = 0;
                    const replace = history.replaceState.bind(history);
                    history.replaceState = (...how) => (changes++, replace(...how));
                    return import('/page/ui/navigation.js').then(({ setAddress }) => {
                      for (let keys = 1; keys <= 140; keys++) setAddress('/lesson?question=' + keys);
                      return changes <= 5;
                    })""")).isEqualTo(true);
        browser.until(() -> browser.address().endsWith("question=140"));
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
