package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static potluck.cli.RealCountsTest.ask;
import static potluck.cli.RealCountsTest.read;
import static potluck.cli.RealCountsTest.request;
import static potluck.cli.RealCountsTest.summary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Tree;

/** The reader warns, and the teacher decides. Sheets are written as in {@link RealCountsTest}. */
class DoubtsAndCellsTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            counts  # 4   # BASE/Cy,4,66,5,5                      # row 4 # far from the usual 20
            counts  # 4   # BASE/Alle,10,10,10,11                 # row 4 # far from the usual 20
            counts  # 4   # BASE/Total,10,10,10,11                # row 4 # not the sum
            counts  # 4   # BASE/Total,5,5,4,6                    # row 4 # not the sum
            counts  # 4   # BASE/Cy,10,10,10,10                   # row 4 # looks like the rest
            counts  # a,b # N,a,b/Al,2,1/Bo,1,2/Cy,3,3            # row 4 # looks like the rest
            counts  # 4   # BASE/Total,10,10,10,10/Max,6,6,5,5    # row 5 # after the total
            counts  # 4   # BASE//Middle,5,6,4,5                  # row 5 # after a gap
            counts  # 4   # BASE/4,6,5,5                          # row 4 # do not line up
            counts  # 4   # BASE/4,6,5,5,                         # row 4 # do not line up
            counts  # 4   # BASE/Rolls each,20,,,                 # row 4 # do not line up
            counts  # 4   # BASE/Cy,,6,4,5,5                      # row 4 # do not line up
            counts  # 3   # 1,2,3,Total/4,0,2,7                   # row 2 # do not line up
            counts  # 4   # BASE/Later,1,2,3,4/Cy,5,5,5,5         # row 4 # far from the usual 20
            counts  # 2,2 # Bo,2,3,4/Cy,3,3,3                     # row 1 # looks like the rest
            counts  # 4   # BASE/Cy;5;5;5;5                       # row 4 # could not be read
            counts  # 4   # Al;5;5;5;5/Bo,6,4,5,5/Cy,4,6,5,5      # row 1 # could not be read
            counts  # 4   # BASE/Cy,III,,IIII,III                 # row 4 # could not be read
            counts  # 4   # BASE/Cy,11,2,2,5/Snitt,7,4,4,5        # row 5 # average
            counts  # 4   # Name,Wurf 1,Wurf 2,Wurf 3,Wurf 4/Ann,3,1,4,4/Ben,2,2,1,3 # row 2 # single results
            counts  # a,b # ,Count,Hunch/a,12,9/b,8,11            # column 3 # looks like the rest
            counts  # 2   # Number,1,2/1,14,18/2,22,18            # column 1 # may name the outcomes
            results # 4   # Al,1,3/Al,2,4/Al,3,1/Bo,1,2/Bo,2,2    # column 2 # only number the rows
            results # 4   # 3/1/x                                 # row 3 # could not be read
            results # 4   # Al,3,1,2/Bo;1;2;4 or so               # row 2 # could not be read
            results # 4   # 1,4/2,4/3,1                           # column 1 # looks like the rest
            results # 4   # Name,Luck,Roll 1,Roll 2/Al,4,1,2      # column 2 # looks like the rest
            results # 4   # Name,Tisch,Zahl/Al,1,4/Bo,1,2         # column 2 # not headed like the rest
            results # 4   # Al,3,1/Bo,2,2/Total,5,3/Max,3,2       # row 4 # after the total
            results # 4   # Al,3,1,2/Bo 4, 1, 2                   # row 2 # may end in a result
            results # 6,6 # 3,4/6,6                               # row 1 # may be several rolls
            """)
    void aLineThatIsUnlikeTheRestIsDoubted(String field, String dice, String rows, String line, String reason) {
        Tree tally = read(field, dice, rows);
        String[] kindAndNumber = line.split(" ");

        assertThat(tally.size("doubts")).as(tally.show("doubts")).isEqualTo(1);
        assertThat(tally.show("doubts.0." + kindAndNumber[0])).isEqualTo(kindAndNumber[1]);
        assertThat(tally.text("doubts.0.reason")).contains(reason);
        Tree chosen = choose(field, dice, rows, tally.text("cells"));
        assertThat(summary(chosen)).isEqualTo(summary(tally));
        assertThat(chosen.size("doubts")).isZero();
    }

    @Test
    void runningTotalsAreAllDoubtedButTheLast() {
        Tree tally = read("counts", "a,b", "N,a,b/10,4,6/20,9,11/30,16,14");

        assertThat(tally.show("doubts"))
                .contains("'row':2", "'row':3", "only rise")
                .doesNotContain("'row':4");
    }

    private static Tree choose(String field, String dice, String rows, String cells) {
        Map<String, Object> request = request(field, dice, rows);
        request.put("cells", cells);
        return ask(request);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            counts  # 4   # BASE/Average,5,5,5,5            # b4:e4         # 5,5,5,5; Average; row 2,row 3
            counts  # 4   # BASE                            # $E$3:$B$2, B2 # 10,10,10,10; Ann,Ben
            counts  # 4   # BASE                            # B2:C3         # 10,10,0,0; Ann,Ben; column 4,column 5
            counts  # 4   # N,1,2,3,4/Al,2,1,4,3/Bo,6,4,5,5 # B3:E3         # 6,4,5,5; Bo; row 2
            counts  # 2   # N,1,2/Al,3,7//N,2,1/Bo,1,9      # B2:C2,B5:C5   # 12,8; Al,Bo; row 4
            counts  # 2   # N,1,2,,N,1,2/Al,6,4,,Bo,5,5     # B2:C2,F2:G2   # 11,9; Al
            counts  # 4   # Face,Count/1,3/2,5/4,6          # B2:B4         # 3,5,0,6; Count
            counts  # 3   # 7/4/9                           # A1:A3         # 7,4,9; 1
            counts  # 2   # N,Face,Count/A,1,6/A,2,4/B,1,3/B,2,7 # C2:C5    # 9,11; Count
            counts  # a,b # N,Kopf,Zahl/Al,6,4              # B2:C2         # 6,4; Al
            results # 4   # Name,Hunch,Got/Al,4,1/Bo,4,2    # C2:C3         # 1,1,0,0; Al,Bo; column 2
            results # 4   # Roll,1,2,3,4/Result,3,3,1,2     # B2:E2         # 1,1,2,0; Result
            results # 2,2 # Die 1,1,2/Die 2,2,2             # B1:C2         # 0,1,1; 1
            """)
    void exactlyTheChosenCellsAreCounted(String field, String dice, String rows, String cells, String right) {
        assertThat(summary(choose(field, dice, rows, cells))).isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            counts  # A2:D3   # 'Ann' under 1, in cell A2, is not a count
            counts  # B2:E4   # 'B2:E4' goes past the end of the sheet, which is E3
            counts  # B2:F3   # 'B2:F3' goes past the end
            counts  # B2-E3   # 'B2-E3' is not a cell or a range
            counts  # B0      # 'B0' is not a cell or a range
            counts  # A1:C1   # It has 3 cells to count, for 4 outcomes
            results # B2:C2   # '6', in cell B2, is not an outcome
            """)
    void cellsThatCannotBeCountedAreRefusedByName(String field, String cells, String cause) {
        assertThatThrownBy(() -> choose(field, "4", "BASE", cells)).hasMessageContaining(cause);
    }

    private String tally(String sheet) throws IOException {
        return "tally --dice 4 --counts " + Files.writeString(folder.resolve("class.csv"), sheet.replace('/', '\n'));
    }

    @Test
    void theTextOpensWithTheDoubtsAndTheCellsThatDecideThemTheOtherWay() throws IOException {
        String tally = tally("Name,1,2,3,4/Ann,6,4,5,5/Ben,4,6,5,4/Total,10,10,10,9/Max,6,4,5,5");
        String doubts = """
                Check row 5 (Max). It comes after the total.
                To decide it the other way, add: --cells B2:E3
                """;

        assertThat(Run.of(tally).clean()).startsWith(doubts).contains("20 rolls each: Ann and Max. 19 rolls: Ben.");
        assertThat(Run.of(tally + " --format csv").err()).startsWith(doubts);
        assertThat(Run.of(tally + " --format json").json().show("doubts"))
                .isEqualTo("[{'row':5,'label':'Max','reason':'It comes after the total.'}]");
        assertThat(Run.of(tally + " --cells B2:E3").clean()).startsWith("39 rolls by 2 students");
    }

    @Test
    void theTextSaysWhichHeadingWasTakenForWhichOutcome() throws IOException {
        assertThat(Run.of(tally("Name,eins,zwei,drei,vier/Ann,6,4,5,5") + " --cells B2:E2")
                        .clean()
                        .replace('\n', ' '))
                .contains("taken in order: column B (eins) for 1, column C (zwei) for 2, column D (drei) for 3");
    }

    @Test
    void aDecisionInThePageSettlesOnlyItsOwnLine() {
        Map<String, Object> request = request("counts", "4", "BASE/Cy,5,5,4,6/Di,40,6,5,5/Average,5,5,5,5/Ed,9,9,9,90");
        request.put(
                "decisions",
                List.of(
                        Map.of("row", 2, "counted", false),
                        Map.of("row", 5, "counted", true),
                        Map.of("row", 6, "counted", true)));
        Tree tally = ask(request);

        assertThat(tally.text("cells")).isEqualTo("B3:E7");
        assertThat(tally.show("doubts")).contains("'Ed'").doesNotContain("'Di'");
    }
}
