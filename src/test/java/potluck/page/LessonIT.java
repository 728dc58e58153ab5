package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import potluck.Samples;

class LessonIT extends PageTest {
    private static final String ANIMALS =
            "return [...document.querySelectorAll('.check use')].map((each) => each.getAttribute('href'))";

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

    /** The driver's click on an option sends no "input", as a person's does. */
    private void choose(String menu, String value) {
        browser.find(menu);
        browser.script("Object.assign(document.querySelector('%s'), { value: '%s' }).dispatchEvent(new Event('input'))"
                .formatted(menu, value));
    }

    private void setOffline(boolean offline) {
        browser.devTools("Network.enable", Map.of());
        browser.devTools(
                "Network.emulateNetworkConditions",
                Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    }

    @Test
    void aStudentCopiesTheBoardMendsASlipEndsOnTheKeysCountsAndTriesAgain() {
        browser.open(server.address() + "lesson?shelf=two-dice&trials=36&seed=7");
        String onTheBoard = checkPicture();
        browser.resize(360, 640);
        browser.open(server.address() + "lesson");
        Stream.of("I am a student", "Start").forEach(browser::click);
        browser.waitForText("#notice", "Choose the lesson");
        choose("#lesson-lesson", "two-dice");
        browser.type("#lesson-trials", "36");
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
        assertThat(browser.all("#reveal")).isEmpty();
        browser.click("All the rest");
        assertCounts(goldenRow(5));
        assertThat(browser.find("body").getText()).doesNotContain("1/36", "Answer key", "Predict again");
        Stream.of("Show the theory", "3").forEach(browser::click);
        browser.waitForText("#why", "2/36 = 1/18 = 5.56%");
        assertThat(browser.texts("#ways mark")).containsExactly("3", "3");

        Stream.of("Try again with new luck", "All the rest").forEach(browser::click);
        browser.waitForText("#progress", "Run 2: 36 of 36");
        Stream.of("Not me", "Start", "Go on").forEach(browser::click);
        browser.find("#new-luck");
        assertThat(browser.texts("#runs tbody td:nth-child(2)")).isEqualTo(goldenRow(5));
        assertThat(browser.texts("#runs tbody td:nth-child(3)"))
                .isEqualTo(browser.texts(".bars b"))
                .isNotEqualTo(goldenRow(5));

        Stream.of("Not me", "Start", "Start afresh", "2").forEach(browser::click);
        browser.waitForText("#progress", "0 of 36");
        assertThat(browser.all("#runs")).isEmpty();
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
    void aLessonIsPlayedThroughInSpanishWithTheRollsAndAnimalsThatItHasInEnglish() {
        String typedWords = "bag red blue then coin even prime serve host";
        browser.open(server.address() + "lesson?view=shelf&seed=7&lang=es");
        browser.find("#shelf svg");
        Spanish.assertNoEnglish(browser);
        browser.click("Después: Deja fuera la primera");
        browser.find(".check");
        Spanish.assertNoEnglish(browser, typedWords);
        browser.click("Soy estudiante");
        browser.find("#join .check");
        Spanish.assertNoEnglish(browser);
        browser.type("#lesson-student", "5" + Keys.ENTER);
        browser.find("#predict");
        Spanish.assertNoEnglish(browser);
        Stream.of("Menos de la mitad de las veces", "Todos los que faltan", "Mostrar la teoría")
                .forEach(browser::click);
        browser.waitForText("#why", "2/5");
        Spanish.assertNoEnglish(browser);
        List<String> counts = browser.texts(".bars b");
        Object animals = browser.script(ANIMALS);
        Stream.of("Probar suerte otra vez", "Probar hasta 10").forEach(browser::click);
        browser.waitForText("#progress", "Serie 2: llevas 10 de 36");
        Spanish.assertNoEnglish(browser);
        browser.click("English");
        browser.waitForText("#progress", "Run 2: 10 of 36 done. You predicted: Less than half the time.");

        browser.open(server.address() + "lesson?shelf=same-colour-kept-out&seed=7");
        browser.find(".check");
        assertThat(browser.script(ANIMALS)).isEqualTo(animals);
        browser.click("Answer key");
        browser.waitForText(".paper", "\n5 " + String.join(" ", counts) + " ");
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

        Stream.of("All the rest", "Show the theory").forEach(browser::click);
        assertThat(String.join(" ", browser.texts(".tree .leaf"))).isEqualTo("3/16 3/16 3/16 3/16 1/16 1/16 1/16 1/16");
    }

    @Test
    void aStudentTalliesARealCupAndTheProjectorShowsARealClass() {
        browser.open(server.address() + "lesson?shelf=paper-cup&seed=1&student=2");
        Stream.of("up", "side", "down", "Undo").forEach(browser::click);
        assertCounts(List.of("1", "0", "0"));
        setOffline(true);
        browser.click("side");
        browser.waitForText("#notice", "Every tap is counted");
        browser.waitForText("#progress", "2 of 36");
        setOffline(false);
        browser.click("up");
        assertCounts(List.of("2", "1", "0"));
        browser.open(browser.address().replace("seed=1", "seed=2"));
        browser.type("#lesson-name", "Ann");
        browser.click("Copy my results");
        browser.waitForText("#hand-in", "Copied");
        browser.type("#lesson-name", Keys.chord(Keys.CONTROL, "v"));
        assertThat(browser.find("#lesson-name").getDomProperty("value")).isEqualTo("Ann\t2\t1\t0");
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
