package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import potluck.Tree;

/** LibreOffice saved the files called class, and openpyxl wrote the others. */
class WorkbookTest {
    private static final String FOLDER = "src/test/resources/workbooks/";

    @TempDir
    private Path folder;

    private static Run tally(Object file) {
        return Run.of("tally --dice 4 --format json --counts " + file);
    }

    @Test
    void aWorkbookGivesTheCountsNamesAndCellsOfItsCsv() {
        Tree tally = tally(FOLDER + "class.xlsx").json();

        assertThat(RealCountsTest.summary(tally)).startsWith("17,10,18,15; Zoë,Lee, Jo,Cy; row 8,row 9");
        assertThat(tally.text("cells")).isEqualTo("D5:G7");
        assertThat(tally(FOLDER + "class.xlsx")).isEqualTo(tally(FOLDER + "class.csv"));
    }

    @Test
    void aFormulaWithNoValueIsNotTakenForNothing() {
        assertThat(tally(FOLDER + "formulas-not-worked-out.xlsx").refusal())
                .contains("Cell E6 has a formula with no value");
    }

    @Test
    void oneOfSeveralTabsIsChosenByItsName() {
        String file = FOLDER + "two-tabs.xlsx";

        assertThat(tally(file).refusal()).contains("It has the tabs '7a' and 'Class 7B'. Choose one with --sheet.");
        assertThat(RealCountsTest.summary(tally(file + " --sheet class␣7b").json()))
                .isEqualTo("4,6,7,3; Ben");
        assertThat(RealCountsTest.summary(tally(file + " --sheet 7A").json())).isEqualTo("6,4,5,5; Ann; row 3");
        assertThat(tally(file + " --sheet Sheet3").refusal()).contains("No tab called 'Sheet3' holds anything.");
        assertThat(tally(FOLDER + "class.csv --sheet 7a").refusal()).contains("no workbook");
    }

    @Test
    void otherKindsOfWorkbookAndDamagedOnesAreRefused() throws IOException {
        byte[] whole = Files.readAllBytes(Path.of(FOLDER, "class.xlsx"));
        Path cut = Files.write(folder.resolve("cut.xlsx"), Arrays.copyOf(whole, whole.length / 2));

        assertThat(tally(FOLDER + "class.xls").refusal()).contains("It is an .xls workbook, or one with a password.");
        assertThat(tally(FOLDER + "class.ods").refusal()).contains("such as .ods");
        assertThat(tally(cut).refusal()).contains("damaged");
    }

    @Test
    void oneThatUnpacksPastTheLimitIsRefused() throws IOException {
        Path file = folder.resolve("large.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("xl/worksheets/sheet1.xml"));
            zip.write(new byte[21 << 20]);
        }

        assertThat(tally(file).refusal()).contains("20 MB when it is unpacked");
        assertThat(tally(FOLDER + "far-corner.xlsx").refusal()).contains("too large");
    }
}
