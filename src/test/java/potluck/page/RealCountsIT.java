package potluck.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import potluck.data.Json;

class RealCountsIT extends PageTest {
    private void openFor(String dice) {
        browser.open(server.address() + "lesson?dice=" + dice + "&students=2&view=real");
        browser.find("#grid input");
    }

    private void paste(String cell, String text) {
        browser.script("const clipboardData = new DataTransfer(); clipboardData.setData('text', "
                + Json.onOneLine(text) + "); document.getElementById('cell-" + cell
                + "').dispatchEvent(new ClipboardEvent('paste', { clipboardData }))");
    }

    private void assertCounts(String... counts) {
        browser.until(() -> browser.texts(".bars b").equals(List.of(counts)));
    }

    private void assertRows(String rows) {
        String shown = "[...grid.querySelectorAll('tbody tr')]"
                + ".map((row) => [...row.querySelectorAll('input')].map((cell) => cell.value).join())"
                + ".filter((row) => /[^,]/.test(row)).join('/')";
        browser.until(() -> browser.script("return " + shown).equals(rows));
    }

    private void tap(String area, String line) {
        browser.find(area + " [aria-label='Count " + line + "']").click();
    }

    @Test
    void aSheetIsShownWithItsDoubtsAndTheTeacherChoosesItsCells() {
        openFor("3");
        paste("0-0", "Name\t1\t2\t3\nAnn\t4\t0\t2\nBo\t2\t3\t2\nTotal\t6\t3\t4\nMax\t4\t3\t2\nAverage\t3\t1\t2");
        browser.waitForText("#paste .doubts", "Check row 5 (Max). It comes after the total.");
        assertThat(browser.texts("#sheet td.counted")).containsExactly("4", "0", "2", "2", "3", "2", "4", "3", "2");
        assertThat(browser.texts("#sheet td.doubted")).containsExactly("Max", "4", "3", "2");
        browser.assertAccessible();
        browser.click("Leave it out");
        browser.waitForText("#paste .figures", "Count 6 3 4");
        tap("#sheet", "row 6");
        browser.waitForText("#paste .figures", "Count 9 4 6");
        browser.click("Keep it");
        assertCounts("9", "4", "6");

        paste("0-0", "Kind;eins;zwei;drei\nCy;7;8;9");
        browser.waitForText("#paste .reason", "These headings are not the outcomes");
        Stream.of("B", "C", "D").forEach(letter -> tap("#sheet", "column " + letter));
        browser.waitForText("#paste-reason", "column B (eins) for 1");
        browser.click("Keep as a new class");
        assertCounts("7", "8", "9");

        browser.all("#file")
                .get(0)
                .sendKeys(Path.of("src/test/resources/counts/windows-1252.csv")
                        .toAbsolutePath()
                        .toString());
        browser.waitForText("#sheet", "O’Neil");
    }

    @Test
    void pastesLandWhereTheyWerePastedAndEachClassKeepsItsOwn() {
        openFor("2");
        paste("0-0", "=<b>\tLee\nBo\tCho\n");
        assertRows("=<b> Lee,,/Bo Cho,,");
        paste("0-1", "1,005\t995\n3\t\n");
        assertRows("=<b> Lee,1,005,995/Bo Cho,3,");
        assertCounts("1,008", "995");

        browser.click("New class");
        paste("0-1", "4\t5");
        assertCounts("4", "5");
        browser.type("#cell-1-1", "x");
        browser.waitForText("#counts-reason", "Row 2: 'x'");
        browser.click("Class 1");
        assertCounts("1,008", "995");
        browser.click("Class 2");
        assertCounts("4", "5");
        Stream.of("Class 1", "Undo the paste in Class 2").forEach(browser::click);
        assertRows(",x,");

        browser.click("Class 1");
        openFor("2");
        browser.find("[aria-label='Delete row 2']").click();
        assertCounts("1,005", "995");
        Stream.of("Clear", "Undo clearing Class 1", "Undo deleting row 2 of Class 1")
                .forEach(browser::click);
        assertCounts("1,008", "995");
        browser.find(".csv select").sendKeys("Semi");
        browser.find("#csv").click();
        assertThat(downloaded("Class-1-real-counts.csv"))
                .usingCharset(UTF_8)
                .hasContent("\uFEFFstudent;1;2\r\n'=<b> Lee;1005;995\r\nBo Cho;3;0\r\n");
    }

    @Test
    void theGridIsTypedLikeASpreadsheetAndTwoTabsLoseNothing() {
        openFor("2");
        Runnable back = browser.openAnother(WindowType.TAB);
        openFor("2");
        browser.type("#cell-0-0", "Ann Lee\t4\t6\tBen Cho\t7\t3" + Keys.ENTER + "Cy\t11\t9");
        assertRows("Ann Lee,4,6/Ben Cho,7,3/Cy,11,9");
        browser.waitForText("#counts .doubts", "Check row 3 (Cy). It was left out");
        assertCounts("11", "9");
        tap("#grid", "row 3");
        assertCounts("22", "18");
        assertThat(browser.all("#counts .doubts li")).isEmpty();

        back.run();
        assertCounts("22", "18");
        browser.type("#cell-1-1", "8" + Keys.ARROW_UP + Keys.ESCAPE + " ");
        assertCounts("19", "12");
        openFor("2");
        assertCounts("19", "12");
        assertThat(browser.all("#grid .left-out #cell-0-0")).hasSize(1);
    }
}
