package potluck.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.experiment.Experiment;

/** A class's trials, written down in one of the ways that teachers have. One in ten is slow, and one in fifteen absent. */
final class ClassSheet {
    private static final List<Map<String, String>> EXPERIMENTS = List.of(
            Map.of("spinner", "heads,tails"),
            Map.of("spinner", "red,red,blue,green"),
            Map.of("dice", "4"),
            Map.of("dice", "6"),
            Map.of("dice", "6,6"),
            Map.of("steps", "coin x3", "howMany", "heads"));
    private static final List<String> NAMES = List.of("Ann", "Suma", "Lee, Jo", "李明", "O'Neil", "Max", "Zoë", "May");

    private final Random random;
    private final Map<String, String> options;
    private final Experiment experiment;
    private final int usualTrials;
    private final List<List<Integer>> results = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();
    private boolean areCounts;
    private boolean turned;
    private int width;

    ClassSheet(Random random) {
        this.random = random;
        options = pick(EXPERIMENTS);
        experiment = Asked.request(options).experiment();
        usualTrials = pick(List.of(20, 30, 36, 50));
        int slack = pick(List.of(0, 0, 1, 2));
        List<Integer> ways = IntStream.range(0, experiment.outcomes().size())
                .boxed()
                .flatMap(i -> Collections.nCopies(experiment.ways().get(i).intValue(), i).stream())
                .toList();
        for (int student = pick(List.of(5, 8, 16, 28)); student > 0; student--) {
            boolean isSlow = random.nextInt(10) == 0;
            int trials = isSlow
                    ? random.nextInt(usualTrials / 3, usualTrials)
                    : usualTrials + random.nextInt(-slack, slack + 1);
            boolean isAbsent = results.size() > 2 && random.nextInt(15) == 0;
            results.add(Stream.generate(() -> pick(ways))
                    .limit(isAbsent ? 0 : trials)
                    .toList());
        }
    }

    /** A table of counts, with the outcomes across or down. */
    ClassSheet asCounts() {
        areCounts = true;
        turned = random.nextInt(3) == 0;
        width = experiment.outcomes().size();
        String heading = pick(List.of("%s", "%s", "%s", "# of %s", "Rolled a %s"));
        String corner =
                pick(turned ? List.of("Face", "Outcome", "Outcome", "") : List.of("Name", "Student", "", "Initials"));
        add(corner, i -> heading.formatted(experiment.outcomes().get(i)));
        String zero = pick(List.of("0", "0", "", "-"));
        for (List<Integer> own : results) {
            String away = pick(List.of("", "absent"));
            add(
                    name(),
                    i -> own.contains(i) ? Collections.frequency(own, i) : own.isEmpty() ? (i == 0 ? away : "") : zero);
        }
        return this;
    }

    /** A row of single results for each student. */
    ClassSheet asResults() {
        width = results.stream().mapToInt(List::size).max().orElseThrow();
        String heading = pick(List.of("Roll ", "Trial ", "Wurf ", "#"));
        add(pick(List.of("Name", "Kind")), i -> heading + (i + 1));
        for (List<Integer> own : results) {
            add(name(), i -> i < own.size() ? experiment.outcomes().get(own.get(i)) : "");
        }
        return this;
    }

    ClassSheet withTotal() {
        if (random.nextInt(3) > 0) {
            add(pick(List.of("Total", "Class total", "Sum")), totals()::get);
        }
        return this;
    }

    ClassSheet withWrongTotal() {
        List<Integer> totals = totals();
        int slip = pick(List.of(1, 2, 10));
        add(pick(List.of("Total", "", "Razem")), i -> totals.get(i) + (i == 1 ? slip : 0));
        return this;
    }

    /** Some are under words that the reader does not know. None of those has a student's trials. */
    ClassSheet withSummaries() {
        List<Integer> totals = totals();
        int all = totals.stream().reduce(0, Integer::sum);
        for (int lines = random.nextInt(1, 3); lines > 0; lines--) {
            IntFunction<Object> summary = pick(List.of(
                    totals::get,
                    i -> totals.get(i) + 1,
                    i -> 100 * totals.get(i) / all,
                    i -> 100 * totals.get(i) / all + "%",
                    i -> totals.get(i) / results.size() + ".5",
                    i -> expected(all, i),
                    i -> i == 0 ? usualTrials : ""));
            add(pick(List.of("Everybody", "Razem", "合计", "Should get", "Snitt", "")), summary);
        }
        return this;
    }

    /** Before each student's own line. */
    ClassSheet withPredictions() {
        String word = pick(List.of(" predicted", "'s guess", " (prediction)", " expected"));
        for (int row = rows.size() - 1; row > 0; row--) {
            add(rows.get(row).get(0) + word, i -> expected(usualTrials, i) + random.nextInt(2));
            rows.add(row, rows.remove(rows.size() - 1));
        }
        return this;
    }

    ClassSheet withExample() {
        add(pick(List.of("Example", "For example", "Ejemplo", "Teacher's example")), i -> 1 + random.nextInt(8));
        rows.add(1, rows.remove(rows.size() - 1));
        return this;
    }

    /** As when a form is sent twice. */
    ClassSheet withRepeat() {
        rows.add(random.nextInt(3, rows.size() + 1), rows.get(random.nextInt(1, 3)));
        return this;
    }

    /** After the data, under a word that the reader does not know. */
    ClassSheet withColumn() {
        IntFunction<Object> cell = pick(List.of(
                row -> results.get(row).size(),
                row -> 11 + random.nextInt(2),
                row -> pick(experiment.outcomes()),
                row -> pick(List.of("good work", ""))));
        rows.get(0).add(pick(List.of("Σ", "Alter", "Lucky", "Remarks")));
        for (int student = 0; student < results.size(); student++) {
            rows.get(1 + student).add(cell.apply(student).toString());
        }
        return this;
    }

    private long expected(int trials, int outcome) {
        return trials * experiment.ways().get(outcome) / experiment.allWays();
    }

    private String name() {
        return NAMES.get(rows.size() % NAMES.size()) + " " + (char) ('K' + rows.size() / NAMES.size()) + ".";
    }

    private void add(String label, IntFunction<?> cell) {
        List<String> row = new ArrayList<>(List.of(label));
        IntStream.range(0, width).forEach(i -> row.add(cell.apply(i).toString()));
        rows.add(row);
    }

    private List<Integer> totals() {
        return IntStream.range(0, experiment.outcomes().size())
                .mapToObj(i -> results.stream()
                        .mapToInt(own -> Collections.frequency(own, i))
                        .sum())
                .toList();
    }

    /** What the class really got. */
    String counts() {
        return totals().stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    /** With any separator and line ending, and perhaps a title and a note. */
    Map<String, String> request() {
        String separator = pick(List.of(",", ";", "\t"));
        String title = pick(List.of("", "", "Period 3\n", "Dice lab" + separator + "week 2\n\n"));
        String ending = pick(List.of("\n", "\r\n"));
        String table = (turned ? turn() : rows)
                .stream()
                        .map(row -> row.stream()
                                .map(cell -> cell.contains(separator) ? '"' + cell + '"' : cell)
                                .collect(Collectors.joining(separator, "", ending)))
                        .collect(Collectors.joining());
        Map<String, String> request = new HashMap<>(options);
        request.put(areCounts ? "counts" : "results", title + table + pick(List.of("", "", "Well done!\n")));
        return request;
    }

    private List<List<String>> turn() {
        return IntStream.range(0, rows.get(0).size())
                .mapToObj(i -> rows.stream()
                        .map(row -> i < row.size() ? row.get(i) : "")
                        .toList())
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
