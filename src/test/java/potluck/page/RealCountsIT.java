package potluck.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

    private void paste(String text) {
        browser.script(
                "const clipboardData = new DataTransfer(); clipboardData.setData('text', " + Json.onOneLine(text) + ");"
                        + " document.querySelector('#grid input').dispatchEvent(new ClipboardEvent('paste', { clipboardData }))");
    }

    private void assertCounts(String... counts) {
        browser.until(() -> browser.texts(".bars b").equals(List.of(counts)));
    }

    /** Opens each of the sample sheets in the page that is at the address. */
    static void assertEverySheetIsRead(Browser browser, String address) {
        Map<String, String> lastRows = new TreeMap<>(Map.of(
                "expected-row",
                "Observed 22 7 8 9 6 8",
                "outcomes-down-the-side",
                "Ben 6 4 5 3 7 5",
                "number-words",
                "2 6 4 5 3 7 5",
                "written-by-r",
                "Ben 6 4 5 3 7 5",
                "windows-1252",
                "O’Neil 4 6 5 7 3 5\nŠimon 6 4 5 3 7 5",
                "rolls-across",
                "Cleo 1 1 1 0 1 2",
                "one-roll-a-line",
                " 2 2 2 2 1 3",
                "two-dice-a-line",
                " 0 1 0 0 0 2 2 0 0 0 1"));
        Stream.of("average-row", "whole-class-row", "pupil-called-suma")
                .forEach(file -> lastRows.put(file, "Cleo 2 8 5 5 2 8"));
        lastRows.forEach((file, rows) -> {
            if (browser.all("#grid").isEmpty()
                    || file.equals("two-dice-a-line") != browser.address().contains("6,6")) {
                browser.open(
                        address + "lesson?view=real&students=1&dice=" + (file.equals("two-dice-a-line") ? "6,6" : "6"));
                browser.find("#grid");
            }
            browser.all("#file")
                    .get(0)
                    .sendKeys(Path.of("src/test/resources/counts", file + ".csv")
                            .toAbsolutePath()
                            .toString());
            assertThat(browser.find("#paste tbody").getText()).as(file).endsWith(rows);
            browser.click("Cancel");
        });
    }

    @Test
    void everySampleSheetIsReadFromItsFile() {
        assertEverySheetIsRead(browser, server.address());
    }

    @Test
    void aPasteIsShownBeforeItIsKeptApartAndCanBeUndone() {
        openFor("2,2");
        paste("Name\t2\t3\t4\tTotal\nAnn\t4\tx\t2\t7");
        browser.waitForText("#paste .reason", "Row 2");
        paste("=<b>\t4\t0\t2\nBo\t2\t3\t4");
        browser.click("Keep it");
        assertCounts("6", "3", "6");

        paste("4\t5\t3\t12\n2\t2\t2\t6");
        browser.waitForText("#paste tbody", "1 4 5 3\n2 2 2 2");
        browser.click("Cancel");
        paste("Name;4.00;3.00;2.00\n\"Cy\nLee\";1;2;3");
        browser.click("Keep as a new class");
        assertCounts("3", "2", "1");
        browser.click("Undo the paste");
        assertCounts("0", "0", "0");

        browser.click("Class 1");
        browser.find("[aria-label='Delete row 2']").click();
        assertCounts("4", "0", "2");
        Stream.of("Clear", "Undo clearing Class 1", "Undo deleting row 2").forEach(browser::click);
        assertCounts("6", "3", "6");
        browser.find(".csv select").sendKeys("Semi");
        browser.find("#csv").click();
        assertThat(downloaded("real-counts.csv"))
                .usingCharset(UTF_8)
                .hasContent("\uFEFFstudent;2;3;4\r\n'=<b>;4;0;2\r\nBo;2;3;4\r\n");
    }

    @Test
    void theGridMovesAndGrowsNamesItsOwnRowsAndTwoTabsLoseNothing() {
        openFor("3");
        Runnable back = browser.openAnother(WindowType.TAB);
        openFor("3");
        browser.type("#cell-0-1", "4" + Keys.ENTER + "5" + Keys.ARROW_DOWN + "x");
        browser.waitForText("#counts-reason", "Row 3: 'x'");
        browser.type("#cell-2-1", "6");
        back.run();
        assertCounts("15", "0", "0");
        browser.type("#cell-0-3", "2");
        openFor("3");
        assertCounts("15", "0", "2");
    }
}
