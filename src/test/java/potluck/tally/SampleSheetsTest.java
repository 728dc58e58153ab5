package potluck.tally;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import potluck.Samples;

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
        String[] heading = headingAndSheet[0].split(":? (--|= )?");
        String sheet = headingAndSheet[1].replace("<TAB>", "\t");
        return new Sample(heading[0], Map.of(heading[1], heading[2], heading[3], sheet), heading[4]);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSheetGivesItsCountsOrADoubt(Sample sample) {
        Tally tally = tally(sample.request());
        Reading reading = tally.reading().orElseThrow();

        switch (sample.demand()) {
            case "clean" -> {
                assertThat(counts(tally)).isEqualTo(sample.counts());
                assertThat(reading.doubts()).map(Doubt::reason).isEmpty();
            }
            case "read" -> assertThat(counts(tally)).isEqualTo(sample.counts());
            default ->
                assertThat(counts(tally).equals(sample.counts())
                                || !reading.doubts().isEmpty())
                        .as(counts(tally))
                        .isTrue();
        }
        Map<String, String> again = new HashMap<>(sample.request());
        again.put("cells", reading.cells().get());
        assertThat(tally(again).students()).isEqualTo(tally.students());
    }

    static Tally tally(Map<String, String> request) {
        return new TallyRequest(Optional.empty(), key -> Optional.ofNullable(request.get(key))).tally();
    }

    private static String counts(Tally tally) {
        return tally.pooled().stream()
                .map(each -> String.valueOf(each.seen().count()))
                .collect(Collectors.joining(","));
    }
}
