package potluck.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.Tree;
import potluck.tally.Tally;

/** The sheets of sheets.txt, which says what each must give. */
public class SampleSheetsTest {
    /** A request for a tally, and what is asked of its answer. */
    public record Sample(String demand, Map<String, String> request, String counts) {}

    public static List<Sample> samples() {
        return Stream.of(Samples.resource("sheets.txt").split("\n== "))
                .skip(1)
                .map(SampleSheetsTest::sample)
                .toList();
    }

    private static Sample sample(String entry) {
        String[] headingAndSheet = entry.split("\n", 2);
        List<String> heading = List.of(headingAndSheet[0]
                .replace("how-many", "howMany")
                .replace("\"", "")
                .split(":? (--|= )"));
        Map<String, String> request = new HashMap<>();
        for (String option : heading.subList(1, heading.size() - 1)) {
            String[] keyAndValue = option.split(" ", 2);
            request.put(
                    keyAndValue[0],
                    keyAndValue.length > 1 ? keyAndValue[1] : headingAndSheet[1].replace("<TAB>", "\t"));
        }
        return new Sample(heading.get(0), request, heading.get(heading.size() - 1));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSheetGivesItsCountsOrStops(Sample sample) {
        Asked asked = Asked.of(sample.request());

        if (asked.tally().isPresent() || sample.demand().equals("read")) {
            assertThat(asked.counts()).as(asked.toString()).isEqualTo(sample.counts());
            Tally tally = asked.tally().orElseThrow();
            Asked again = asked.withCells(tally.reading().orElseThrow().cells().get());
            assertThat(again.tally().map(Tally::students)).as(again.toString()).contains(tally.students());
            return;
        }
        assertThat(asked.message()).containsPattern("(?i)(row|column|cell) [A-Z\\d]+\\b");
        assertThat(asked.offers()).allMatch(offer -> offer.tally().isPresent());
        if (sample.demand().equals("choose")) {
            assertThat(asked.offers()).as(asked.toString()).map(Asked::counts).contains(sample.counts());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"heads,tails", "red,blue,green,white", "rain,dry,other", "side,up,down", "bird,dog,spill"})
    void aLabelIsReadAsTheSpanishWorksheetPrintsIt(String labels) throws IOException {
        Tree spanish = Tree.of(Files.readString(Path.of("src/page/languages/es.json")));
        List<String> names = List.of(labels.split(","));
        String sheet = "Resultado;Frecuencia\n";
        for (int i = names.size() - 1; i >= 0; i--) {
            sheet += spanish.text(names.get(i)) + ";" + (i + 1) + "\n";
        }

        Asked asked = Asked.of(Map.of("outcomes", labels, "counts", sheet));

        assertThat(asked.counts()).as("%s", asked).isEqualTo("1,2,3,4".substring(0, 2 * names.size() - 1));
    }
}
