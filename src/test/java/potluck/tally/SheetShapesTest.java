package potluck.tally;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import potluck.text.BadInputException;

/** Reads known counts that are written down as teachers do it. */
class SheetShapesTest {
    private static final int SHEETS = 1_500;

    private final Random random = new Random(1);

    @Test
    void aPlainClassIsReadAndHardlyEverDoubted() {
        int doubted = 0;
        for (int i = 0; i < SHEETS; i++) {
            boolean areCounts = i % 4 > 0;
            ClassSheet sheet = areCounts ? new ClassSheet(random).asCounts() : new ClassSheet(random).asResults();
            Map<String, String> request = request(sheet, areCounts);
            Tally tally = SampleSheetsTest.tally(request);

            assertThat(counts(tally)).as(request.toString()).isEqualTo(sheet.counts());
            doubted += isDoubted(tally) ? 1 : 0;
        }
        assertThat(doubted).isLessThan(SHEETS / 100);
    }

    @Test
    void anyOtherSheetGivesItsCountsOrADoubtOrARefusalAndChosenCellsGiveItsCounts() {
        for (int i = 0; i < SHEETS; i++) {
            boolean areCounts = i % 4 > 0;
            ClassSheet sheet =
                    areCounts ? new ClassSheet(random).asCounts().withSummaries() : new ClassSheet(random).asResults();
            Map<String, String> request =
                    request(!areCounts || random.nextBoolean() ? sheet.withColumn() : sheet, areCounts);
            try {
                Tally tally = SampleSheetsTest.tally(request);
                if (!isDoubted(tally)) {
                    assertThat(counts(tally)).as(request.toString()).isEqualTo(sheet.counts());
                }
            } catch (BadInputException refusal) {
                assertThat(refusal.reason()).as(request.toString()).matches("(Row|Column) \\w+: .*");
            }
            request.put("cells", sheet.cells());
            assertThat(counts(SampleSheetsTest.tally(request)))
                    .as(request.toString())
                    .isEqualTo(sheet.counts());
        }
    }

    private static Map<String, String> request(ClassSheet sheet, boolean areCounts) {
        Map<String, String> request = new HashMap<>(sheet.options());
        request.put(areCounts ? "counts" : "results", sheet.write());
        return request;
    }

    private static boolean isDoubted(Tally tally) {
        return !tally.reading().orElseThrow().doubts().isEmpty();
    }

    private static List<Integer> counts(Tally tally) {
        return tally.pooled().stream().map(each -> (int) each.seen().count()).toList();
    }
}
