package potluck.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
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

    private void openFile(Path file) {
        browser.all("#file").get(0).sendKeys(file.toAbsolutePath().toString());
    }

    private void tapCell(String text) {
        browser.all("#sheet td").stream()
                .filter(cell -> cell.getText().equals(text))
                .findFirst()
                .orElseThrow()
                .click();
    }

    @Test
    void aSheetIsKeptOnlyOnceItsQuestionsAreAnsweredOrItsCellsAreMarked() {
        openFor("3");
        String sheet = "Name\t1\t2\t3\nAnn\t4\t0\t2\nBo\t2\t3\t2\nTotal\t6\t3\t4\nMax\t4\t3\t2";
        paste("0-0", sheet);
        browser.waitForText("#sheet tr:nth-child(6) .asking", "Max");
        assertThat(browser.find("#paste .primary").isEnabled()).isFalse();
        browser.assertAccessible();
        browser.click("Leave it out");
        browser.waitForText("#paste .figures", "Count 6 3 4");
        browser.click("Keep it");
        assertCounts("6", "3", "4");

        paste("0-0", "Name\t1\t2\t3\nANN\t5\t1\t1\nCy\t1\t4\t1");
        browser.waitForText("#paste .note", "Class 1 already has counts for ANN.");
        browser.click("Replace their counts");
        assertRows("Ann,5,1,1/Bo,2,3,2/Cy,1,4,1");

        paste("0-0", "Name;1;3;3\nDi;7;8;9\nEd;10;6;11\nTotal;17;14;20");
        browser.waitForText("#paste h2", "Mark the cells");
        Stream.of("20", "7").forEach(this::tapCell);
        browser.find("[aria-label='Outcome in column C']").sendKeys("2");
        browser.find("#paste[aria-busy=false]");
        browser.click("Leave it out");
        browser.waitForText("#paste .figures", "Count 17 14 20");
        browser.click("Keep as a new class");
        assertRows("Di,7,8,9/Ed,10,6,11");

        browser.script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File(['Name,1,2,3\\nZoë,4,5,6'], 'class.csv'));
            grid.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));""");
        browser.waitForText("#sheet", "Zoë");
        openFile(Path.of("src/test/resources/counts/windows-1252.csv"));
        browser.waitForText("#sheet", "O’Neil");
        openFile(Path.of("src/test/resources/workbooks/two-tabs.xlsx"));
        browser.click("7a");
        browser.waitForText("#sheet", "Ann 6 4 5 5");
        Spanish.switchTo(browser);
        Spanish.assertNoEnglish(browser, "Class", "Name");
        assertThat(browser.find("#class-name").getDomProperty("value")).isEqualTo("Clase 2");
    }

    @Test
    void pastesLandWhereTheyWerePastedAndNoClassIsLost() {
        openFor("2");
        paste("0-0", "=<b>\tLee\nBo\tCho\n");
        assertRows("=<b> Lee,,/Bo Cho,,");
        browser.find(".csv select").sendKeys("Semi");
        browser.click("Download a blank sheet");
        assertThat(downloaded("Class-1-blank-sheet.csv"))
                .usingCharset(UTF_8)
                .hasContent("\uFEFF\"Name\";\"1\";\"2\"\r\n\"'=<b> Lee\";;\r\n\"Bo Cho\";;\r\n");
        paste("0-1", "1,005\t995\n3\t\n");
        assertCounts("1,008", "995");
        browser.find("#csv").click();
        assertThat(downloaded("Class-1-real-counts.csv"))
                .usingCharset(UTF_8)
                .hasContent("\uFEFFstudent;1;2\r\n'=<b> Lee;1005;995\r\nBo Cho;3;0\r\n");

        browser.click("New class");
        paste("0-1", "4\t5");
        browser.type("#cell-1-1", "x");
        browser.find("#cell-1-1[aria-invalid=true]");
        browser.waitForText("#counts-reason", "'x'");
        Stream.of("Class 1", "Undo the paste in Class 2").forEach(browser::click);
        assertRows(",x,");

        Stream.of("Class 1", "Clear").forEach(browser::click);
        openFor("2");
        browser.click("Bring back Class 1");
        browser.find("[aria-label='Delete row 2']").click();
        assertCounts("1,005", "995");
        Stream.of("Undo deleting row 2 of Class 1", "Save all classes").forEach(browser::click);
        browser.waitForText("#saved", "up to date");

        browser.script("localStorage.clear()");
        openFor("6");
        openFile(downloaded("potluck-classes.json"));
        browser.find("#safekeeping a").click();
        assertRows("=<b> Lee,1,005,995/Bo Cho,3,");
        browser.click("Class 2");
        assertRows(",x,");
    }

    @Test
    void theGridIsTypedLikeASpreadsheetAndTwoTabsLoseNothing() {
        openFor("2");
        Runnable back = browser.openAnother(WindowType.TAB);
        openFor("2");
        browser.type("#cell-0-0", "Ann Lee\t4\t6\tBen Cho\t7\t3" + Keys.ENTER + "Total\t11\t9\tCy\t5\t500");
        assertRows("Ann Lee,4,6/Ben Cho,7,3/Total,11,9/Cy,5,500");
        assertCounts("27", "518");
        assertThat(browser.texts("#grid .far .trials")).contains("505");
        browser.find("#row-3").click();
        assertCounts("22", "18");

        back.run();
        assertCounts("22", "18");
        browser.type("#cell-1-1", "8" + Keys.ARROW_UP + Keys.ESCAPE + " ");
        assertCounts("19", "12");
        openFor("2");
        assertCounts("19", "12");
        assertThat(browser.all("#grid .left-out #cell-0-0")).hasSize(1);
    }

    @Test
    void aNoticeStaysForAsLongAsItIsTrue() throws IOException {
        browser.beforeEachPage("Storage.prototype.setItem = () => { throw new Error('Storage is off') }");
        openFor("2");
        paste("0-1", "4\t5");
        Stream.of("Projector", "Real counts").forEach(browser::click);
        assertCounts("4", "5");
        browser.waitForText("#notice", "cannot keep the counts");

        int port = URI.create(server.address()).getPort();
        server.close();
        browser.type("#cell-0-1", "7");
        browser.waitForText("#notice", "cannot be reached");
        serve(port);
        assertCounts("7", "5");
        assertThat(browser.texts(".notice")).singleElement().asString().contains("cannot keep the counts");
    }
}
