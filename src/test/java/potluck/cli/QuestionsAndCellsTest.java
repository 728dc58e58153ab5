package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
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
import potluck.text.BadInputException;

/** The reader asks, and the teacher decides. Sheets are written as in {@link RealCountsTest}. */
class QuestionsAndCellsTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
        counts  # 4   # BASE/Cy,4,66,5,5                      # Row 4 (Cy) has far more trials
        counts  # 4   # BASE/Cy,9,1,5,5/Di,2,2,8,8/A,15,5,10,10/B,6,8,13,13 # Row 6 (A) and row 7 (B) have far more
        counts  # 4   # BASE/Alle,10,10,10,11                 # Row 4 (Alle) has far more trials
        counts  # 4   # BASE/Total,10,10,10,11                # Row 4 (Total) is called a total, but
        counts  # 4   # BASE/Total,5,5,4,6                    # Row 4 (Total) is called a total, but
        counts  # a,b # N,a,b/Al,2,1/Bo,1,2/Cy,3,3            # Row 4 (Cy) looks like a total
        counts  # 2   # Ann,23,27/Bo,26,25/,49,52/Cy,19,32    # Row 4 (Cy) comes after the total
        counts  # 4   # BASE/4,6,5,5                          # Row 4 does not have one number under each
        counts  # 4   # BASE/4,6,5,5,                         # Row 4 does not have one number under each
        counts  # 4   # BASE/Rolls each,20,,,                 # Row 4 (Rolls each) does not have one number
        counts  # 4   # BASE/Cy,,6,4,5,5                      # Row 4 (Cy) does not have one number
        counts  # 4   # BASE/Later,1,2,3,4/Cy,5,5,5,5         # Row 4 (Later) is the same as the headings
        counts  # 4   # BASE/Ann,6,4,5,5                      # Row 4 (Ann) has the name and the counts of an earlier
        counts  # a,b # N,a,b/10,4,6/20,9,11/30,16,14         # The counts only rise after row 2 and row 3
        counts  # 2,2 # Bo,2,3,4/Cy,3,3,3                     # Row 1 (Bo) may be the headings, or a student's
        counts  # 4   # Al,5,5,0,0/Bo,1,2,3,4/Cy,3,3,2,2      # Row 2 (Bo) may be the headings, or a student's
        counts  # 4   # Ziel,5,5,5,5/,1,2,3,4/Al,6,4,5,5      # Row 2 may be the headings, or a student's
        counts  # 4   # BASE/Cy;5;5;5;5                       # Row 4 (Cy;5;5;5;5) cannot be counted
        counts  # 4   # Al;5;5;5;5/Bo,6,4,5,5/Cy,4,6,5,5      # Row 1 (Al;5;5;5;5) cannot be counted
        counts  # 4   # BASE/Cy,III,,IIII,III                 # 'III', in cell B4, is not a count
        counts  # 4   # BASE/Cy,11,2,2,5/Snitt,7,4,4,5        # Row 5 (Snitt) is just what is expected, or a summary
        counts  # 4   # Name,Wurf 1,Wurf 2,Wurf 3,Wurf 4/Ann,3,1,4,4 # Row 1 (Name) names none of the outcomes
        counts  # 4   # Ann,3,1,4,4/Ben,2,2,1,3               # It may hold a student's number, a total or single results
        counts  # 2   # Face,1,2/1,14,18/2,22,18              # Column A (Face) may name the outcomes, or the students
        counts  # 4   # Ann,6,4,5,15/Ben,4,6,7,17             # It may hold a student's number, a total
        counts  # 4   # 1,6,4,5/2,4,6,5                       # It may hold a student's number
        counts  # 4   # Name,1,2,3/Ann,6,4,5                  # Row 1 (Name) has no heading for 4
        counts  # 4   # Face,Count/1,3/2,5/4,6                # Column A (Face) has no heading for 3
        counts  # 2   # N,1,2,,N,1,2/Al,6,4,,Bo,5,5           # Row 1 (N) names 1 and 2 more than once
        results # 4   # Al,1,3/Al,2,4/Al,3,1/Bo,1,2/Bo,2,2    # Column B may only number the trials
        results # 4   # 3/1/x                                 # 'x', in cell A3, is not something that can come up
        results # 4   # 3/1/5/2                               # '5', in cell A3, is not something that can come up
        results # 6,6 # Die 1,Die 2/3,4/6,7                   # '6+7', in cell A3, is not something that can come up
        results # 4   # Al,3,1,2/Bo;1;2;4 or so               # Row 2 (Bo;1;2;4 or so) may have results in the same cell
        results # 4   # Al,3,1,2/Bo 4, 1, 2                   # Row 2 (Bo 4) may have results in the same cell
        results # 4   # Name,Tisch,Zahl/Al,1,4/Bo,1,2         # Column B (Tisch) is not headed like the rest
        results # 4   # Name,R1/Ann,1,4                       # Column C has no heading
        results # 4   # Al,3,1/Bo,2,2/Total,5,3/Max,3,2       # Row 4 (Max) comes after the total
        results # 6,6 # 3,4/6,6                               # Row 1 may be the 2 steps of one trial, or 2 trials
        results # 4   # Name,1,2,3,4/Ann,1,1,1,1              # Row 1 (Name) names each outcome once
        results # 4   # Outcome,Count/1,2/2,1/3,3/4,1         # Column A (Outcome) names each outcome once
        """)
    void aStopNamesItsLineAndCauseAndEachOfItsCellsWorks(String field, String dice, String rows, String cause) {
        BadInputException stop = (BadInputException) catchThrowable(() -> read(field, dice, rows));

        assertThat(stop).hasMessageContaining(cause);
        assertThat(stop.advice())
                .filteredOn(line -> line.contains(", add:"))
                .isNotEmpty()
                .allMatch(line -> choose(field, dice, rows, line.replaceFirst(".*--cells ", ""))
                                .number("trials")
                        > 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            Name,,2,3,4/Ann,6,4,5,5    # The heading in cell B1 is blank
            Name,l,2,3,4/Ann,6,4,5,5   # has counts for 'l'
            """)
    void countsUnderALostHeadingAreNotOfferedAsZero(String rows, String cause) {
        BadInputException stop = (BadInputException) catchThrowable(() -> read("counts", "4", rows));

        assertThat(stop.describe()).contains(cause).doesNotContain(", add:");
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
            counts  # A2:D3   # The heading 'Name', in cell A1, does not name one of the outcomes
            counts  # B2:E4   # 'B2:E4' goes past the end of the sheet, which is E3
            counts  # B2:F3   # 'B2:F3' goes past the end
            counts  # B2-E3   # 'B2-E3' is not a cell or a range
            counts  # B0      # 'B0' is not a cell or a range
            counts  # A1:C1   # Row 1 (Name) has 3 cells to count, for 4 outcomes
            results # B2:C2   # '6', in cell B2, is not something that can come up
            """)
    void cellsThatCannotBeCountedAreRefusedByName(String field, String cells, String cause) {
        assertThatThrownBy(() -> choose(field, "4", "BASE", cells)).hasMessageContaining(cause);
    }

    private String tally(String sheet) throws IOException {
        return "tally --dice 4 --counts " + Files.writeString(folder.resolve("class.csv"), sheet.replace('/', '\n'));
    }

    @Test
    void manyLinesWithOneCauseAreOneQuestion() throws IOException {
        String tally = tally("Name,1,2,3,4/Ann,6,4,5,5/Ben,4,6,5,4/Total,10,10,10,9/Max,6,6,5,5/Min,4,4,5,4");

        assertThat(Run.of(tally + " --format json")).isEqualTo(new Run(2, "", """
                potluck: --counts: Row 5 (Max) and row 6 (Min) come after the total. Are they students?
                  To leave them out, add: --cells B2:E3
                  To count them, add:     --cells B2:E3,B5:E6
                """));
        assertThat(Run.of(tally + " --cells B2:E3").clean()).contains("39 rolls by 2 students");
    }

    @Test
    void aWrongTotalAtARowsEndChangesNoCountAndIsNamed() throws IOException {
        String tally = tally("Name,1,2,3,4,Total/Ann,6,4,5,5,21");

        assertThat(Run.of(tally + " --format json").json().show("doubts"))
                .isEqualTo("[{'row':2,'label':'Ann','reason':'Its counts add up to 20, and its total says 21.'}]");
        assertThat(Run.of(tally).clean()).contains("Check row 2 (Ann). Its counts add up to 20");
    }

    @Test
    void theListOfNamesCanBeRead() throws IOException {
        assertThat(Run.of(tally("Name;1;2;3;4/Ada, Bo;6;4;5;5/Cy, Di and Ed;4;6;7;3"))
                        .clean())
                .contains("20 rolls each: Ada, Bo; Cy, Di and Ed.");
        assertThat(Run.of(tally("Name,1,2,3,4/Al,6,4,5,5/Al,4,6,7,3/Bo,7,3,4,6"))
                        .clean())
                .contains("20 rolls each: Al (2 lines) and Bo.");
    }

    @Test
    void theTextSaysWhichHeadingWasTakenForWhichOutcome() throws IOException {
        assertThat(Run.of(tally("Name,eins,zwei,drei,vier/Ann,6,4,5,5") + " --cells B2:E2")
                        .clean()
                        .replace('\n', ' '))
                .contains("taken in order: column B (eins) for 1, column C (zwei) for 2, column D (drei) for 3");
    }

    private static Tree preview(String rows, Map<String, Object> choices) {
        Map<String, Object> request = request("counts", "4", rows);
        request.putAll(choices);
        return RealCountsTest.ask("page/sheet", request);
    }

    @Test
    void anAnswerInThePageSettlesOnlyItsOwnQuestion() {
        String rows = "BASE/Cy,7,3,4,6/Ann,6,4,5,5/Ed,9,9,9,90";
        Tree half = preview(rows, Map.of("answers", Map.of("SENT_TWICE", 1)));
        Tree whole = preview(rows, Map.of("answers", Map.of("SENT_TWICE", 1, "FAR_MORE", 0)));

        assertThat(half.size("questions")).isEqualTo(1);
        assertThat(half.show("questions.0.lines")).isEqualTo("[{'row':6}]");
        assertThat(half.node().find("tally")).isEmpty();
        assertThat(whole.text("tally.cells")).isEqualTo("B2:E5");
    }

    @Test
    void aTotalThatIsMarkedWithTheRestIsAskedAbout() {
        String rows = "Name,eins,zwei,drei,vier/Ann,6,4,5,5/Ben,4,6,7,3/Summe,10,10,12,8";

        assertThat(preview(rows, Map.of("cells", "B2:E4")).show("questions.0.lines"))
                .isEqualTo("[{'row':4}]");
        assertThat(preview(rows, Map.of("cells", "B2:E4", "answers", Map.of("LIKE_TOTAL", 0)))
                        .number("tally.trials"))
                .isEqualTo(40);
    }

    @Test
    void soIsAMarkedLineWithFarMoreTrials() {
        Tree marked = preview("BASE/Cy,7,3,4,6/Exp.,15,15,15,15", Map.of("cells", "B2:E5"));

        assertThat(marked.show("questions.0.lines")).isEqualTo("[{'row':5}]");
    }

    @Test
    void aTeacherSaysWhichOutcomeAMistypedHeadingIsFor() {
        String rows = "Name,1,2,2,4/Ann,6,4,7,3";
        Tree marked = preview(rows, Map.of("cells", "B2:E2"));
        Tree mended = preview(rows, Map.of("cells", "B2:E2", "takenFor", List.of("1", "2", "3", "4")));

        assertThat(marked.node().find("tally")).isEmpty();
        assertThat(marked.show("headings.2")).isEqualTo("{'column':4,'outcome':'2'}");
        assertThat(mended.show("tally.students")).isEqualTo("[{'student':'Ann','counts':[6,4,7,3]}]");
    }
}
