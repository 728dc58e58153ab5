package potluck.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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

    @Test
    void aStudentPredictsRollsReloadsAndEndsOnTheKeysCounts() {
        browser.resize(360, 640);
        browser.open(server.address() + LESSON);
        browser.waitForText("#blackboard", "6,6");
        browser.click("I am a student");
        browser.type("#student", "29" + Keys.ENTER);
        browser.waitForText(".reason", "from 1 to 28");
        browser.type("#student", "5" + Keys.ENTER);
        browser.click("7");
        browser.click("Roll once");
        browser.click("Roll 10");
        browser.waitForText("#progress", "11 of 36 done. You predicted: 7.");

        browser.open(browser.address());
        browser.waitForText("#progress", "11 of 36");
        browser.click("All the rest");
        browser.waitForText("#progress", "36 of 36");
        assertThat(browser.texts(".bars b")).isEqualTo(goldenRow(5));
        assertThat(browser.find("main").getText()).doesNotContain("1/36", "Answer key");
        browser.click("Show the theory");
        browser.waitForText("#theory", "1/36");
    }

    @Test
    void theProjectorPoolsTheClassAndThePapersEachFitAPage() {
        browser.open(server.address() + LESSON);
        browser.click("Projector");
        browser.click("Add student 1");
        browser.until(() -> browser.texts(".bars b").equals(goldenRow(1)));
        browser.click("Add everybody");
        browser.waitForText(".tally-title", "1,008 rolls");

        for (String paper : List.of("Worksheet", "Answer key")) {
            browser.click(paper);
            browser.waitForText("[aria-current=page]", paper);
            assertThat(List.of(browser.printedPages(8.27, 11.69), browser.printedPages(8.5, 11)))
                    .containsOnly(1L);
        }
        assertThat(browser.find(".paper").getText())
                .contains("\n5 " + String.join(" ", goldenRow(5)) + "\n", "The target 7: 6 of the 36");
    }

    private void paste(String text) {
        browser.script(
                "const clipboardData = new DataTransfer(); clipboardData.setData('text', '" + text + "');"
                        + " document.querySelector('#grid input').dispatchEvent(new ClipboardEvent('paste', { clipboardData }))");
    }

    @Test
    void realCountsArePastedTypedKeptAndDownloaded() {
        browser.open(server.address() + "lesson?game=chicago&dice=3&students=2&view=real");
        browser.find("#grid input");
        paste("Name\\t1\\t2\\t3\\tTotal\\nAnn\\t4\\t0\\t2\\t7");
        browser.waitForText("#counts-reason", "Nothing was pasted. Row 2: Its total is '7'");
        paste("Name\\t1\\t2\\t3\\n=<b>\\t4\\t\\t2\\nTotal\\t4\\t0\\t2");
        browser.waitForText(".tally-title", "6 rolls");
        browser.type("[aria-label='Row 2, 3']", "x");
        browser.waitForText("#counts-reason", "Row 2: 'x' under 3");
        browser.type("[aria-label='Row 2, 3']", "5");
        browser.waitForText(".tally-title", "11 rolls");

        browser.open(browser.address());
        browser.waitForText(".tally-title", "11 rolls");
        browser.find("#csv").click();
        assertThat(downloaded("real-counts.csv"))
                .usingCharset(UTF_8)
                .hasContent("\uFEFFstudent,1,2,3\r\n'=<b>,4,0,2\r\n2,0,0,5\r\n");
    }
}
