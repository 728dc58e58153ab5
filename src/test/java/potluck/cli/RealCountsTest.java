package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Tree;
import potluck.api.Questions;
import potluck.data.Json;
import potluck.games.Games;
import potluck.report.Format;
import potluck.text.BadInputException;

class RealCountsTest {
    private static final String BASE = "Name,1,2,3,4/Ann,6,4,5,5/Ben,4,6,5,5";

    static Tree ask(Map<String, ?> request) {
        return ask("tally", request);
    }

    static Tree ask(String route, Map<String, ?> request) {
        return Tree.of(
                new Questions(Games.ALL).byRoute().get(route).apply(Json.read(Json.onOneLine(request)), Format.JSON));
    }

    /** A slash with no space before it ends a row. */
    static Tree read(String field, String dice, String rows) {
        return ask(request(field, dice, rows));
    }

    static Map<String, Object> request(String field, String dice, String rows) {
        String text = rows.replace("BASE", BASE).replaceAll("(?<! )/", "\n").replace(" /", "/");
        return new HashMap<>(Map.of(Character.isDigit(dice.charAt(0)) ? "dice" : "spinner", dice, field, text));
    }

    /** The pooled counts, the students, and what was left out. */
    static String summary(Tree tally) {
        return Stream.of(
                        tally.at("outcomes").items().map(each -> new Tree(each).show("count")),
                        tally.at("students").items().map(each -> new Tree(each).text("student")),
                        tally.at("leftOut")
                                .items()
                                .map(each -> each.keys().get(0) + " "
                                        + new Tree(each).show(each.keys().get(0))))
                .map(items -> items.collect(Collectors.joining(",")))
                .collect(Collectors.joining("; "))
                .replaceFirst("; $", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6   | counts  | expected-row           | 22,7,8,9,6,8; Observed; row 3
            6   | counts  | average-row            | 12,18,15,15,12,18; Ann,Ben,Cleo; row 5
            6   | counts  | whole-class-row        | 12,18,15,15,12,18; Ann,Ben,Cleo; row 5
            6   | counts  | pupil-called-suma      | 12,18,15,15,12,18; Ann,Suma,Cleo
            6   | counts  | outcomes-down-the-side | 10,10,10,10,10,10; Ann,Ben
            6   | counts  | number-words           | 10,10,10,10,10,10; 1,2
            6   | counts  | written-by-r           | 10,10,10,10,10,10; Ann,Ben
            6   | counts  | windows-1252           | 10,10,10,10,10,10; O’Neil,Šimon
            6   | results | rolls-across           | 3,4,2,3,2,4; Ann,Ben,Cleo
            6   | results | one-roll-a-line        | 2,2,2,2,1,3; 1
            6,6 | results | two-dice-a-line        | 0,1,0,0,0,2,2,0,0,0,1; 1
            """)
    void eachFileIsReadByItsOwnOptionAndTheOtherNamesThatOne(String dice, String option, String file, String right) {
        String command = "tally --format json --dice " + dice + " --%s src/test/resources/counts/" + file + ".csv";

        assertThat(summary(Run.of(command.formatted(option)).json())).isEqualTo(right);
        assertThat(Run.of(command.formatted(option.equals("counts") ? "results" : "counts"))
                        .refusal())
                .contains("use --" + option);
    }

    @Test
    void everyFormatSaysWhatWasLeftOut() {
        String command = "tally --dice 6 --counts src/test/resources/counts/average-row.csv --format ";
        String reading =
                "Counted 90 rolls by 3 students. Left out: row 5 (Average).\n" + "30 rolls each: Ann, Ben and Cleo.\n";

        assertThat(Run.of(command + "text").clean()).contains(reading);
        assertThat(Run.of(command + "csv").err()).isEqualTo(reading);
        assertThat(Run.of(command + "json").json().show("leftOut")).isEqualTo("[{'row':5,'label':'Average'}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            4   # BASE/合计,10,10,10,10                          # 10,10,10,10; Ann,Ben; row 4
            4   # BASE/,10,10,10,10/Well done                    # 10,10,10,10; Ann,Ben; row 4
            4   # BASE/Period 4,1,2,3,4/Cy,5,5,5,5               # 15,15,15,15; Ann,Ben,Cy; row 4
            4   # BASE/Rolled on Monday,,,,/Cy/Di,absent         # 10,10,10,10; Ann,Ben; row 6
            4   # BASE/Anteil,25%,25%,25%,25%/p,1 /4,1 /4,1 /4,1 /4 # 10,10,10,10; Ann,Ben; row 4,row 5
            4   # N,1,2,3,4/Alle,9,9,9,9/A,4,5,4,5/B,5,4,5,4     # 9,9,9,9; A,B; row 2
            4   # N,1,2,3,4,Σ,Age/A,4,5,4,5,18,11                # 4,5,4,5; A; column 6,column 7
            4   # N,1,2,3,4/"A,4,5,4,5/"B",3,6,4,5               # 7,11,8,10; "A,B
            4   # "Ann/Lee",6,4,5,5,20/Ben,4,6,5,5,20            # 10,10,10,10; Ann Lee,Ben; column 6
            4   # 1|6|4|5|5/2|4|6|5|5                            # 10,10,10,10; 1,2
            4   # Face,Tally,Total/1,II,2/2,I,1/3,,0/4,I,1/All,,4 # 2,1,0,1; Total; row 6,column 2
            2,2 # Sum,2,3,4/Count,1,2,1                          # 1,2,1; Count
            2,2 # Name;4.00;2.00;3.00/Bo;2;3;4                   # 3,4,2; Bo
            heads,tails # Heads,4,7/Tails,6,3                    # 11,9; 1,2
            4   # Name;1;2;3;4/Lee, Jo, A, B, C, D, E, F, G, H, I;6;4;5;5 # 6,4,5,5; Lee, Jo, A, B, C, D, E, F, G, H, I
            4   # Name,1,2,3,4/Class,6,4,5,5                     # 6,4,5,5; Class
            4   # Week,12/BASE                                   # 10,10,10,10; Ann,Ben; row 1
            4   # BASE/Cy,,,,,7                                  # 10,10,10,10; Ann,Ben; row 4
            4   # Lab,Week/Face,Ann/1,3/2,4/3,5/4,6              # 3,4,5,6; Ann
            4   # Class,1,2,3,4/1,5,5,5,/2,4,4,7,                # 9,9,12,0; 1,2
            4   # N,1,2,3,4/A,6,4,3,7/B,4,6,5,5/C,5,5,4,6/D,5,5,4,6 # 20,20,16,24; A,B,C,D
            4   # Expected,5,5,5,5/X,1,2,3,4/Al,6,4,5,5          # 6,4,5,5; Al; row 1
            4   # Name,1,2,3,4,Mark/A,4,5,4,5,7.5/B,3,6,4,5      # 7,11,8,10; A,B; column 6
            a,b # N,a,b/A,3,2/B,1,4/C,5,0/D,4,6                  # 13,12; A,B,C,D
            2   # \uFEFF"Name (last, first)",1,2/"Lee, Jo",4,6     # 4,6; Lee, Jo
            2   # N\t1\t2/Al\t1,005\t995                         # 1005,995; Al
            2   # Face,Ann,Bo//1,30,25//2,24,29                  # 55,53; Ann,Bo
            2,2 # Name,1,2,3,4/Ann,0,3,5,2                       # 3,5,2; Ann 0
            3   # ,Ann,Ben/1,5,4/2,3,3/3,2,3                     # 9,6,5; Ann,Ben
            """)
    void countsAreReadInManyShapes(String dice, String rows, String right) {
        assertThat(summary(read("counts", dice, rows))).isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            4   # Trial,Result/1,3/2,3/3,1                     # 1,0,2,0; 1; column 1
            4   # 1,3/2,3/3,1/4,4/5,4                          # 1,0,2,2; 1; column 1
            4   # Period 3/Ann,Ben/3,1/3,2/4/Rolled on Monday  # 1,1,2,1; Ann,Ben; row 6
            4   # Name,1,2,3/Ann,4,4,1/Ben/Cy,2                # 1,1,0,2; Ann,Cy
            4   # Student,Roll,Result/A,1,4/A,2,4/B,1,3/B,2,1  # 1,0,1,2; A,B; column 2
            4   # Name,Roll 1,Roll 2,Sum/Ann,1,2,3             # 1,1,0,0; Ann; column 4
            4   # Name,R1,R2,Sum/Al/Bo,1,2,3                   # 1,1,0,0; Bo; column 4
            4   # 3 1 4 4 2 2                                  # 1,2,1,2; 1
            2,2 # 1+2/2 + 2/3                                  # 0,2,1; 1
            2,2 # Red,White,Total/1,2,3/1,1,2                  # 1,1,0; 1; column 3
            2,2 # Ann,Ben/4,2/3,3                              # 1,2,1; Ann,Ben
            heads,tails # Ann,H,T,h/Ben,Tails                  # 2,2; Ann,Ben
            4   # Result,Result/1,2/2,1/4,3                    # 2,2,1,1; 1,2,3
            4   # Name,R1,R2,Average/Ann,1,2,1.5               # 1,1,0,0; Ann; column 4
            4   # Name,R1,Notes/Ann,1,good                     # 1,0,0,0; Ann
            4   # Name,Result/Rolled on Monday/Ann,3/,2/Bo,1   # 1,1,1,0; Ann,Bo
            4   # Ann,3,1/Bo,2,2/Total,5,3                     # 1,2,1,0; Ann,Bo; row 3
            4   # Roll 1,3/Roll 2,4                            # 0,0,1,1; 1
            2,2 # 2,1/2,2                                      # 0,1,1; 1
            2,2 # Die 1,Die 2/2,2/2,2                          # 0,0,2; 1
            a,b,c # a,b,c/a,a,c                                  # 3,1,2; 1,2
            """)
    void resultsAreReadInManyShapes(String dice, String rows, String right) {
        assertThat(summary(read("results", dice, rows))).isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            counts  # 4   # Name 1 2 3 4/Ann Lee 6 4 5 5    # 'Lee', in cell B2, is not a count
        counts  # 2   # Face,Ann/1,4/2,x                # 'x', in cell B3, is not a count
        counts  # 4   # Name,1,2,2,4/Ann,6,4,5,5        # Row 1 (Name) names 2 more than once, and 3 never
        counts  # 4   # Ann,6,4,5/Ben,4,6,5             # Row 1 (Ann) starts a table with 3 numbers to a row
        counts  # 4   # Name,1,2,3,4/1,,,,/2,,,,        # No row of it has counts
        counts  # a,b # Name,a,Total/Ann,21,20          # Row 2 (Ann) has 21 out of only 20
        results # 6,6 # Die 1,Die 2,Die 3,Die 4/1,2,6,6 # Row 1 (Die 1) heads 4 steps, and a trial has 2
        """)
    void whatIsNotSureIsRefusedWithItsRow(String field, String dice, String rows, String cause) {
        assertThatThrownBy(() -> read(field, dice, rows)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"counts, 'Name,1,2', ',5,6'", "results, 'Name,Roll 1', ',2'"})
    void aSheetHasAtMostTwoThousandStudents(String field, String header, String cells) {
        IntFunction<String> sheet = size -> header
                + IntStream.range(0, size).mapToObj(i -> "/S" + i + cells).collect(Collectors.joining());

        assertThat(read(field, "2", sheet.apply(2_000)).size("students")).isEqualTo(2_000);
        assertThatThrownBy(() -> read(field, "2", sheet.apply(2_001))).hasMessageContaining("at most 2,000 students");
    }

    @Test
    void aSheetThatWouldFillTheMemoryIsRefused() {
        String longRowAndLongColumn = "1,".repeat(5_000) + "\n1".repeat(5_000);
        for (String rows : List.of("1\n".repeat(600_000), longRowAndLongColumn)) {
            assertThatThrownBy(() -> ask(Map.of("dice", "2", "results", rows))).hasMessageContaining("too large");
        }
    }

    @Test
    void notesDatesAndEmptyCellsMayBeMany() {
        String dated = IntStream.range(0, 210)
                .mapToObj(day -> "/" + LocalDate.of(2026, 1, 1).plusDays(day) + ",3")
                .collect(Collectors.joining());

        assertThat(summary(read("counts", "4", "BASE" + "/A note".repeat(1_500))))
                .isEqualTo("10,10,10,10; Ann,Ben");
        assertThat(summary(read("results", "4", "Day,Result" + dated))).isEqualTo("0,0,210,0; 1");
        assertThat(summary(read("results", "4", ",".repeat(1_000_000) + "/1/2/2/4")))
                .isEqualTo("1,2,0,1; 1");
    }

    @Test
    void diceMayBeFollowedByTheirSumWhateverIsTallied() {
        Tree tally = ask(Map.of("dice", "3,3", "by", "difference", "results", "Die 1,Die 2,Sum\n3,1,4\n2,2,4"));

        assertThat(summary(tally)).isEqualTo("1,0,1; 1; column 3");
    }

    @Test
    void aGridCountsEveryRowAndMarksTheOddOnes() {
        List<List<String>> grid = List.of(
                List.of("Example", "11", "9"),
                List.of(),
                List.of("", "8", "12"),
                List.of("Bo", "x", "20"),
                List.of("Total", "19", "41"));
        Tree marks = ask("page/grid", Map.of("dice", "2", "grid", grid));

        assertThat(summary(new Tree(marks.at("tally")))).isEqualTo("38,82; Example,3,Bo,Total");
        assertThat(marks.show("rows.0")).isEqualTo("{'trials':20,'isFar':false,'isSummary':false,'badCells':[]}");
        assertThat(marks.show("rows.3.badCells")).isEqualTo("[2]");
        assertThat(marks.show("rows.4")).isEqualTo("{'trials':60,'isFar':true,'isSummary':true,'badCells':[]}");
    }

    @ParameterizedTest
    @CsvSource({"Summe, true", "Class average, true", "Everybody, false", "Total so far, false", "Guess, false"})
    void aStoredRowIsASummaryIfItAlwaysWas(String name, boolean isSummary) {
        List<List<String>> grid = List.of(List.of("Ann", "11", "9"), List.of(name, "10", "10"));

        assertThat(ask("page/grid", Map.of("dice", "2", "grid", grid)).show("rows.1.isSummary"))
                .isEqualTo("" + isSummary);
    }

    @Test
    void hundredsOfPacksOfSweetsAreRead() {
        Random random = new Random(1);
        StringBuilder packs = new StringBuilder("Strawberry,Orange,Lemon,Apple,Grape,Uncounted");
        long sweets = 0;
        for (int pack = 0; pack < 468; pack++) {
            int[] counts = new int[5];
            random.ints(55 + random.nextInt(10), 0, 5).forEach(flavour -> counts[flavour]++);
            packs.append(IntStream.of(counts).mapToObj(String::valueOf).collect(Collectors.joining(",", "/", ",0")));
            sweets += IntStream.of(counts).sum();
        }
        Tree tally = read("counts", "strawberry,orange,lemon,apple,grape", packs.toString());

        assertThat(tally.size("students")).isEqualTo(468);
        assertThat(tally.number("trials")).isEqualTo(sweets);
    }

    @Test
    void damageGivesATallyOrARefusalAndNothingElse() {
        Random random = new Random(1);
        List<String> sheets = List.of(
                BASE + "/Total,10,10,10,10",
                "F,A,B/1,2,3/2,4,1/3,3,3/4,1,1",
                "die1,die2/1,2/2,2",
                "1,A,4,3,2,2,11/2,B,1,1,1,1,4");
        for (int i = 0; i < 6_000; i++) {
            char[] text = sheets.get(random.nextInt(sheets.size())).toCharArray();
            random.ints(3, 0, text.length).forEach(at -> text[at] = "\",;/ \0x1-é".charAt(random.nextInt(10)));
            assertThat(catchThrowable(() -> read(
                            random.nextBoolean() ? "counts" : "results",
                            random.nextBoolean() ? "4" : "2,2",
                            new String(text))))
                    .as(new String(text))
                    .matches(thrown -> thrown == null || thrown instanceof BadInputException);
        }
    }

    @Test
    void numberedRowsThatAlsoEndInTheirTotalsAreRefusedAndEmptyColumnsAreNothing(@TempDir Path sheets)
            throws IOException {
        String tally = "tally --dice 3 --format csv --counts ";
        assertThat(Run.of(tally + Files.writeString(sheets.resolve("either.csv"), "1,5,3,9\n2,2,2,6\n"))
                        .refusal())
                .contains("Row 1");
        assertThat(Run.of(tally
                                + Files.writeString(
                                        sheets.resolve("wide.csv"),
                                        "Name,1,2,3\nAnn,4,0,2\n".replace("\n", ",".repeat(16_000) + "\n")))
                        .out())
                .isEqualTo("student,1,2,3\nAnn,4,0,2\n");
    }
}
