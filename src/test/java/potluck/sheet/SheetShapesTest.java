package potluck.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import potluck.tally.SheetRequest;
import potluck.tally.Tally;

/** Reads known counts that are written down as teachers do it. */
class SheetShapesTest {
    private final Random random = new Random(1);

    @Test
    void anOrdinaryClassIsReadAndHardlyEverAskedAbout() {
        int sheets = 2_000;
        int stopped = 0;
        for (int i = 0; i < sheets; i++) {
            ClassSheet sheet =
                    i % 4 > 0 ? new ClassSheet(random).asCounts().withTotal() : new ClassSheet(random).asResults();
            stopped += isReadRightly(sheet, false) ? 0 : 1;
        }
        assertThat(stopped).isLessThan(sheets / 100);
    }

    @Test
    void noSheetWithOtherNumbersBesideItsDataGivesAWrongTotal() {
        List<UnaryOperator<ClassSheet>> extras = List.of(
                ClassSheet::withSummaries,
                sheet -> sheet.withTotal().withSummaries(),
                ClassSheet::withPredictions,
                ClassSheet::withExample,
                ClassSheet::withRepeat,
                ClassSheet::withWrongTotal,
                sheet -> sheet.withTotal().withColumn(),
                sheet -> sheet.withExample().withWrongTotal().withSummaries());
        for (int i = 0; i < 10_000; i++) {
            ClassSheet plain = new ClassSheet(random);
            isReadRightly(
                    i % 10 == 0
                            ? plain.asResults().withColumn()
                            : extras.get(i % extras.size()).apply(plain.asCounts()),
                    i % 11 == 0);
        }
    }

    /** False if it stops, and a wrong total fails. Trying each answer takes many readings, so only some are tried. */
    private static boolean isReadRightly(ClassSheet sheet, boolean triesAnswers) {
        Map<String, String> request = sheet.request();
        SheetRequest sent = Asked.request(request).sheet().orElseThrow();
        Optional<Tally> tally = sent.tally(sent.read(Choices.ofCells(Optional.empty())));
        if (tally.isPresent()) {
            assertThat(new Asked(request, tally, "").counts()).as("%s", request).isEqualTo(sheet.counts());
        } else if (triesAnswers) {
            Asked asked = Asked.of(request);
            assertThat(asked.message()).as("%s", asked).containsPattern("(?i)(row|column|cell) [A-Z\\d]+\\b");
            assertThat(asked.offers())
                    .as("%s", asked)
                    .isNotEmpty()
                    .allMatch(offer -> offer.tally().isPresent());
        }
        return tally.isPresent();
    }
}
