package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class StudentIT extends LessonTest {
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
        assertAnotherRunKeepsTheFirst();
    }

    private void assertAnotherRunKeepsTheFirst() {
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
}
