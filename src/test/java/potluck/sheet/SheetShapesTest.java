package potluck.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Reads known counts that are written down as teachers do it. */
class SheetShapesTest {
    private final Random random = new Random(1);

    @Test
    void anOrdinaryClassIsReadAndHardlyEverAskedAbout() {
        int sheets = 3_000;
        List<Asked> stopped = new ArrayList<>();
        for (int i = 0; i < sheets; i++) {
            ClassSheet sheet =
                    i % 4 > 0 ? new ClassSheet(random).asCounts().withTotal() : new ClassSheet(random).asResults();
            Asked asked = assertRightOrStopped(sheet);
            if (asked.tally().isEmpty()) {
                stopped.add(asked);
            }
        }
        assertThat(stopped.size()).isLessThan(sheets / 100);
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
            assertRightOrStopped(
                    i % 10 == 0
                            ? plain.asResults().withColumn()
                            : extras.get(i % extras.size()).apply(plain.asCounts()));
        }
    }

    private static Asked assertRightOrStopped(ClassSheet sheet) {
        Asked asked = Asked.of(sheet.request());
        if (asked.tally().isPresent()) {
            assertThat(asked.counts()).as(asked.toString()).isEqualTo(sheet.counts());
        } else {
            assertThat(asked.message()).as(asked.toString()).containsPattern("(?i)(row|column|cell) [A-Z\\d]+\\b");
            assertThat(asked.offers())
                    .as(asked.toString())
                    .isNotEmpty()
                    .allMatch(offer -> offer.tally().isPresent());
        }
        return asked;
    }
}
