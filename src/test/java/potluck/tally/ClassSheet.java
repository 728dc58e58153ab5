package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import potluck.experiment.Experiment;
import potluck.experiment.WayNumbers;

/** A class's trials, written down in one of the ways that teachers have. */
final class ClassSheet {
    private static final List<Map<String, String>> EXPERIMENTS = List.of(
            Map.of("spinner", "heads,tails"),
            Map.of("spinner", "red,red,blue,green"),
            Map.of("dice", "4"),
            Map.of("dice", "6"),
            Map.of("dice", "6,6"));
    private static final List<String> NAMES = List.of("Ann", "Suma", "Lee, Jo", "李明", "O'Neil", "Max", "Zoë", "May");

    private final Random random;
    private final Map<String, String> options;
    private final Experiment experiment;
    private final int usualTrials;
    private final List<List<Integer>> results = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();

    /** The table's rows that are students', and how many of its columns after the first they fill. */
    private final List<Integer> studentRows = new ArrayList<>();

    private int width;
    private boolean turned;
    private int titleRows;

    ClassSheet(Random random) {
        this.random = random;
        options = pick(EXPERIMENTS);
        experiment = SampleSheetsTest.tally(options).experiment();
        usualTrials = pick(List.of(12, 20, 30, 36, 50));
        int slack = pick(List.of(0, 1, 2));
        for (int student = pick(List.of(3, 5, 8, 28)); student > 0; student--) {
            int trials = usualTrials + random.nextInt(-slack, slack + 1);
            results.add(random.ints(trials, 0, (int) experiment.allWays())
                    .mapToObj(new WayNumbers(experiment)::outcomeOf)
                    .toList());
        }
    }

    /** A table of counts, with the outcomes across or down, and perhaps totals that are called so. */
    ClassSheet asCounts() {
        turned = random.nextInt(3) == 0;
        width = experiment.outcomes().size();
        String heading = pick(List.of("%s", "%s", "%s", "# of %s", "Rolled a %s"));
        String corner = pick(turned ? List.of("Face", "Outcome", "Zahl") : List.of("Name", "", "Élève", "Initials"));
        add(corner, width, i -> heading.formatted(experiment.outcomes().get(i)));
        String zero = pick(List.of("0", "0", "", "-"));
        for (List<Integer> own : results) {
            studentRows.add(rows.size());
            add(name(), width, i -> own.contains(i) ? Collections.frequency(own, i) : zero);
        }
        if (random.nextBoolean()) {
            add(pick(List.of("Total", "Class total", "Sum")), width, counts()::get);
        }
        return this;
    }

    /** A row of single results for each student. */
    ClassSheet asResults() {
        width = results.stream().mapToInt(List::size).max().orElseThrow();
        String heading = pick(List.of("Roll ", "Trial ", "Wurf ", "#"));
        add(pick(List.of("Name", "Kind")), width, i -> heading + (i + 1));
        for (List<Integer> own : results) {
            studentRows.add(rows.size());
            add(name(), width, i -> i < own.size() ? experiment.outcomes().get(own.get(i)) : "");
        }
        return this;
    }

    /** Under words that the reader does not know. None of them has a student's trials and a student's place. */
    ClassSheet withSummaries() {
        List<Integer> counts = counts();
        int all = counts.stream().reduce(0, Integer::sum);
        for (int lines = random.nextInt(1, 3); lines > 0; lines--) {
            IntFunction<Object> summary = pick(List.of(
                    counts::get,
                    i -> counts.get(i) + 1,
                    i -> 100 * counts.get(i) / all,
                    i -> 100 * counts.get(i) / all + "%",
                    i -> counts.get(i) / results.size() + ".5",
                    i -> all * experiment.ways().get(i) / experiment.allWays(),
                    i -> i == 0 ? usualTrials : ""));
            add(pick(List.of("Everybody", "Razem", "合计", "Should get", "Snitt", "")), width, summary);
        }
        return this;
    }

    /** After the results, under a word that the reader does not know. */
    ClassSheet withColumn() {
        IntFunction<Object> cell = pick(List.of(
                row -> results.get(row).size(),
                row -> 11 + random.nextInt(2),
                row -> experiment.outcomes().get(results.get(row).get(0)),
                row -> pick(List.of("good work", ""))));
        rows.get(0).add(pick(List.of("Σ", "Alter", "Lucky", "Remarks")));
        for (int student = 0; student < results.size(); student++) {
            rows.get(studentRows.get(student)).add(cell.apply(student).toString());
        }
        return this;
    }

    private String name() {
        return NAMES.get(rows.size() % NAMES.size()) + " " + (char) ('K' + rows.size() / NAMES.size()) + ".";
    }

    private void add(String label, int size, IntFunction<?> cell) {
        List<String> row = new ArrayList<>(List.of(label));
        IntStream.range(0, size).forEach(i -> row.add(cell.apply(i).toString()));
        rows.add(row);
    }

    /** What the class really got. */
    List<Integer> counts() {
        return IntStream.range(0, experiment.outcomes().size())
                .mapToObj(i -> results.stream()
                        .mapToInt(own -> Collections.frequency(own, i))
                        .sum())
                .toList();
    }

    Map<String, String> options() {
        return options;
    }

    /** With any separator and line ending, and perhaps a title and a note. */
    String write() {
        String separator = pick(List.of(",", ";", "\t"));
        String title = pick(List.of("", "", "Period 3\n", "Dice lab" + separator + "week 2\n\n"));
        titleRows = (int) title.lines().count();
        String ending = pick(List.of("\n", "\r\n"));
        return title
                + (turned ? turn() : rows)
                        .stream()
                                .map(row -> row.stream()
                                        .map(cell -> cell.contains(separator) ? '"' + cell + '"' : cell)
                                        .collect(Collectors.joining(separator, "", ending)))
                                .collect(Collectors.joining())
                + pick(List.of("", "", "Well done!\n"));
    }

    private List<List<String>> turn() {
        return IntStream.range(0, rows.get(0).size())
                .mapToObj(i -> rows.stream()
                        .map(row -> i < row.size() ? row.get(i) : "")
                        .toList())
                .toList();
    }

    /** The students' cells, once it has been written. */
    String cells() {
        int last = studentRows.get(studentRows.size() - 1);
        return Ranges.name(titleRows + 1, 1) + ":"
                + (turned ? Ranges.name(titleRows + width, last) : Ranges.name(titleRows + last, width));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
