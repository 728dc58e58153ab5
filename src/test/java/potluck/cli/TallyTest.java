package potluck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import potluck.Samples;
import potluck.Tree;
import potluck.tally.Tally;
import potluck.tally.TallyRequest;

class TallyTest {
    private static final String COUNTS = "Name,1,2,3\nAnn,4,0,2\nBen,1,5,3\n";

    @TempDir
    private Path folder;

    private Run pool(byte[] file, String format) throws IOException {
        return Run.of("tally chicago --dice 3 --format " + format + " --counts "
                + Files.write(folder.resolve("class.csv"), file));
    }

    /** Printed answer keys must stay right in every release, so these files never change. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two-dice | chicago --students 28 --seed 7
            one-die  | chicago --dice 6 --trials 60 --students 5 --seed -1
            spinner  | cherry-o --spinner 1,1,2,bird,dog:1,spill --trials 1000 --students 3 --seed 42
            """)
    void aSeedGivesItsGoldenCounts(String name, String options) {
        assertThat(Run.of("tally " + options + " --format csv").clean())
                .isEqualTo(Samples.resource("golden/tally-" + name + ".csv"));
    }

    @Test
    void countsStandBesideTheTheory() {
        Tree tally =
                Run.of("tally chicago --students 28 --seed 7 --format json").json();

        assertThat(tally.node().keys())
                .containsExactly(
                        "game", "seed", "trials", "ways", "withinLuck", "pValue", "outcomes", "students", "leftOut");
        assertThat(tally.show("outcomes.0"))
                .isEqualTo(
                        "{'outcome':'2','ways':1,'probability':0.027777777777777776,'fraction':'1/36','expected':28.0,'count':31}");
        assertThat(tally.number("trials")).isEqualTo(1008);
        assertThat(Run.of("tally beat-the-bird --trials 7e5 --seed 1").clean())
                .containsPattern("bird +2/7 +200000.0 +[\\d,]{7}  #{40}")
                .contains("Luck can explain");
    }

    @Test
    void aStudentsTrialsDoNotDependOnTheClassOrOnHowManyFollow() {
        List<Integer> own = faces("7", "5", "20");

        assertThat(faces("7", "5", "99").subList(0, 20)).isEqualTo(own);
        assertThat(faces("8", "4", "20")).isNotEqualTo(own);
        assertThat(Samples.resource("golden/tally-two-dice.csv"))
                .startsWith(Run.of("tally chicago --students 3 --seed 7 --format csv")
                        .clean());
    }

    @Test
    void aLoadedDieIsNotPutDownToLuck() throws IOException {
        assertThat(pool("1,2,3\n10,10,40".getBytes(UTF_8), "text").clean())
                .contains("Luck can hardly explain")
                .doesNotContain("Seed");
        assertThat(pool("1,2,3\n15,15,30".getBytes(UTF_8), "json")
                        .json()
                        .at("withinLuck")
                        .truth())
                .isTrue();
    }

    static Stream<String> sameCounts() {
        return Stream.of(
                "\uFEFF" + COUNTS.replace("\n", "\r\n"),
                COUNTS.replace(',', ';').replace('\n', '\r'),
                COUNTS.replace(',', '\t').strip(),
                "Period 3, dice 1\n\n" + COUNTS.replace("\nBen", "\n,,,\nBen") + "\n\n",
                "sep=;\n" + COUNTS.replace(',', ';').replace(";4;0", ";4,0;"),
                COUNTS + "TOTAL,5,5,5\n",
                COUNTS + "Total,,,\nRolled on Tuesday\n",
                "Name,1,2,3,Sum,Notes\nAnn,4,-,2,6,\"ok, \"\"good\"\"\nwork\"\nBen,1,5,3,9\nClass total,5,5,5,15",
                " 3 , \"1\" ,2.0,STUDENT\n2,4,0,Ann\n3,1,５,Ben",
                ",Name,1,2,3,\n,Ann,4,,2,\n,Name,1,2,3,\n,Ben,1,5,3,");
    }

    @ParameterizedTest
    @MethodSource("sameCounts")
    void aFileIsReadAsTeachersSaveIt(String text) throws IOException {
        byte[] marked = ("\uFEFF" + text.replace("\uFEFF", "")).getBytes(StandardCharsets.UTF_16LE);
        for (byte[] file : List.of(text.getBytes(UTF_8), marked)) {
            assertThat(pool(file, "csv").out()).isEqualTo(COUNTS.replace("Name", "student"));
        }
    }

    @Test
    void namesStayTextAndEveryTableThatIsWrittenCanBeReadBack() throws IOException {
        byte[] file = "n,1,2,3\n=1+1,400,300,301\n\"Zoë; \"\"Z\"\"\",\"1,000\",0,9\n,0,1,0\n"
                .getBytes(StandardCharsets.ISO_8859_1);
        String written = pool(file, "csv").out();

        assertThat(written).isEqualTo("student,1,2,3\n'=1+1,400,300,301\n\"Zoë; \"\"Z\"\"\",1000,0,9\n3,0,1,0\n");
        assertThat(pool(written.getBytes(UTF_8), "json").json().text("students.0.student"))
                .isEqualTo("=1+1");
        assertThat(pool(pool(file, "excel-semicolon").out().getBytes(UTF_8), "csv")
                        .out())
                .isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ann,4,0,7,2                  | Row 1 (Ann) starts a table with 4 numbers
            Name,1,2/Ann,4,0             | Row 1 (Name) has no heading for 3
            Name,1,2,2,3/Ann,4,0,0,0     | Row 1 (Name) names 2 more than once
            Name,1,2,3,4/Ann,4,0,0,1     | Row 1 (Name) has counts for '4', which is not an outcome
            Title//1,2,3/4,x,2           | Row 4 (x) cannot be counted: 'x', in cell B4, is not a count
            1,2,3/4,-1,2                 | Row 2 cannot be counted: '-1'
            1,2,3/4,1.5,2                | Row 2 cannot be counted: '1.5'
            1;2;3/4;1.000;2              | Row 2 cannot be counted: '1.000'
            1;2;3/4;1,000;2              | Row 2 cannot be counted: '1,000'
            Name,1,2,3/Al,x,y,z          | No row of it has counts
            Name,1,2,3                   | No row of it has counts
            Name,1,2,3/Ann,0,0,0         | It has nothing to count
            1,2,3/9999999,2,0            | Its counts add up to 10,000,001
            """)
    void whatIsAmbiguousOrImpossibleIsNamedWithItsRow(String rows, String cause) throws IOException {
        assertThat(pool(rows.replace('/', '\n').getBytes(UTF_8), "csv").refusal())
                .contains("--counts: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            windows-1252 | Period 3                  | O’Neil | Šimon
            windows-1252 | Würfeln für größere Übung | Größer | Weiß
            UTF-8        | Period 3                  | Zoë    | Käthe
            UTF-16       | Period 3                  | Zoë    | 李明
            """)
    void namesKeepTheirLetters(String encoding, String title, String one, String other) throws IOException {
        String rows = one + ",4,0,2\n" + other + ",1,5,3\n";

        assertThat(pool((title + "\nName,1,2,3\n" + rows).getBytes(encoding), "csv")
                        .out())
                .isEqualTo("student,1,2,3\n" + rows);
    }

    @Test
    void aFileHasLimits() throws IOException {
        assertThat(pool((COUNTS + " ".repeat(1 << 20)).getBytes(UTF_8), "csv").refusal())
                .contains("at most 1 MB");
        assertThat(pool(COUNTS.replace("Ann", "n".repeat(101)).getBytes(UTF_8), "csv")
                        .out())
                .contains("\n" + "n".repeat(100) + ",4");
        assertThat(pool("PK\3\4....".getBytes(UTF_8), "csv").refusal()).contains("It is a damaged workbook");
    }

    private static List<Integer> faces(String seed, String student, String trials) {
        Map<String, String> typed = Map.of("dice", "6,6", "seed", seed, "student", student, "trials", trials);
        Tally tally = new TallyRequest(Optional.empty(), key -> Optional.ofNullable(typed.get(key))).tally();
        return LongStream.of(tally.waysOf(tally.students().get(0)))
                .mapToObj(way -> (int) way)
                .toList();
    }
}
