package potluck.tally;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import potluck.engine.Seed;
import potluck.setup.DiceSet;
import potluck.setup.Experiment;
import potluck.text.BadInputException;

/** Writes known counts in random mixtures of the shapes that class sheets have. */
class SheetShapesTest {
    private static final List<String> NAMES = List.of("Ann", "Bo", "Suma", "Lee, Jo", "李明", "O'Neil", "Group 7", "Zoë");
    private static final List<String> NUMBERS = List.of("1", "2", "3", "4", "5", "6", "7", "8");
    private static final List<String> SUMS = List.of("Total", "Overall", "合计", "Period 3 total", "Everybody", "");

    private final Random random = new Random(1);

    @Test
    void aSheetGivesItsCountsOrARefusalAndOrdinaryOnesAreRead() {
        for (int i = 0; i < 4_000; i++) {
            String dice = pick(List.of("4", "6", "6,6", "8"));
            Experiment experiment = DiceSet.parse(dice).experiment();
            int trials = 20 + random.nextInt(60);
            List<List<Integer>> counts = Tally.drawn(
                            experiment,
                            new Seed(i),
                            trials,
                            IntStream.rangeClosed(1, 1 + random.nextInt(8))
                                    .boxed()
                                    .toList())
                    .students()
                    .stream()
                    .map(Tally.Student::counts)
                    .toList();
            boolean header = random.nextInt(4) > 0;
            boolean named = random.nextInt(4) > 0;
            String text = write(table(experiment, counts, header, named));
            try {
                Tally read = CountsFile.read(experiment, Sheet.parse(text, experiment));
                assertThat(read.students()).as(text).map(Tally.Student::counts).isEqualTo(counts);
            } catch (BadInputException refusal) {
                assertThat(header && named).as(text + refusal.reason()).isFalse();
                assertThat(refusal.reason()).as(text).matches("(Row|Column) \\d+: .*");
            }
        }
    }

    private List<List<String>> table(Experiment experiment, List<List<Integer>> counts, boolean header, boolean named) {
        List<String> names = named ? NAMES : random.nextBoolean() ? NUMBERS : Collections.nCopies(NAMES.size(), "");
        boolean totalled = random.nextBoolean();
        boolean turned = header && random.nextInt(3) == 0;
        List<List<String>> rows = new ArrayList<>();
        if (header) {
            rows.add(row(
                    turned ? "Face" : pick(List.of("Name", "", "Élève")), experiment.outcomes(), pick(SUMS), totalled));
        }
        int group = 0;
        for (int i = 0; i < counts.size(); i++) {
            rows.add(sum(names.get(i), counts.subList(i, i + 1), totalled));
            if (i > group && random.nextInt(4) == 0) {
                rows.add(sum(pick(SUMS), counts.subList(group, i + 1), totalled));
                group = i + 1;
            }
        }
        if (random.nextInt(counts.size()) > 0) {
            rows.add(sum(pick(SUMS), counts, totalled));
        }
        if (random.nextInt(4) == 0) {
            rows.add(row(
                    pick(List.of("Expected", "Class average")),
                    Collections.nCopies(counts.get(0).size(), pick(List.of("5", "7.5"))),
                    "",
                    totalled));
        }
        return turned ? turn(rows) : rows;
    }

    private static List<String> sum(String name, List<List<Integer>> counts, boolean totalled) {
        List<Integer> sums = IntStream.range(0, counts.get(0).size())
                .mapToObj(i -> counts.stream().mapToInt(own -> own.get(i)).sum())
                .toList();
        return row(name, sums, sums.stream().reduce(0, Integer::sum), totalled);
    }

    private static List<String> row(String name, List<?> cells, Object total, boolean totalled) {
        return Stream.of(List.of(name), cells, totalled ? List.of(total) : List.of())
                .flatMap(List::stream)
                .map(Object::toString)
                .toList();
    }

    private static List<List<String>> turn(List<List<String>> rows) {
        return IntStream.range(0, rows.get(0).size())
                .mapToObj(i -> rows.stream().map(row -> row.get(i)).toList())
                .toList();
    }

    private String write(List<List<String>> rows) {
        String separator = pick(List.of(",", ";", "\t", "|"));
        int from = rows.stream().allMatch(row -> row.get(0).isEmpty()) ? 1 : 0;
        StringBuilder text = new StringBuilder(pick(List.of("", "", "Period 3\n", "Dice lab, week 2\n\n")));
        for (List<String> row : rows) {
            text.append(row.stream()
                    .skip(from)
                    .map(cell -> cell.contains(",") ? '"' + cell + '"' : cell)
                    .collect(Collectors.joining(separator)));
            text.append(pick(List.of("\n", "\n", "\r\n", "\n\n")));
        }
        return text + pick(List.of("", "", "Rolled on 3 May\n"));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
