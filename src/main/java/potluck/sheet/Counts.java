package potluck.sheet;

import static potluck.sheet.Lists.map;

import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.LogGamma;

/** The numbers of one line, or of several added up. */
record Counts(List<Long> values, int lines) {
    /** So many trials more or less are a slip of the hand, however few the others made. */
    private static final int FEW_TRIALS = 5;

    static Counts of(Line line, List<Integer> places) {
        return new Counts(map(line.at(places), cell -> Math.max(0, cell.count())), 1);
    }

    static Counts sum(List<Line> lines, List<Integer> places) {
        return lines.stream()
                .map(line -> of(line, places))
                .reduce(new Counts(Collections.nCopies(places.size(), 0L), 0), Counts::plus);
    }

    long trials() {
        return values.stream().mapToLong(count -> count).sum();
    }

    Counts plus(Counts other) {
        return new Counts(
                IntStream.range(0, values.size())
                        .mapToObj(i -> values.get(i) + other.values.get(i))
                        .toList(),
                lines + other.lines);
    }

    /** Whether it is what a slip in adding up would make of the other. */
    boolean isNear(Counts other) {
        long gap = IntStream.range(0, values.size())
                .mapToLong(i -> Math.abs(values.get(i) - other.values.get(i)))
                .sum();
        return gap <= Math.max(2, other.trials() / 20);
    }

    boolean isAbove(Counts other) {
        return !equals(other) && IntStream.range(0, values.size()).allMatch(i -> values.get(i) >= other.values.get(i));
    }

    static boolean isFarMore(long trials, long others) {
        return trials - others > Math.max(FEW_TRIALS, others / 2);
    }

    /** Whether each count is its figure, rounded to the nearest or else down. */
    boolean isJust(IntToDoubleFunction figure) {
        return IntStream.range(0, values.size()).allMatch(i -> Math.abs(values.get(i) - figure.applyAsDouble(i)) <= 0.5)
                || IntStream.range(0, values.size()).allMatch(i -> values.get(i) == (long) figure.applyAsDouble(i));
    }

    /** The chance that so many trials give exactly these counts. */
    double chance(IntToDoubleFunction chanceOf) {
        double log = logFactorial(trials());
        for (int i = 0; i < values.size(); i++) {
            log += values.get(i) == 0
                    ? 0
                    : values.get(i) * Math.log(chanceOf.applyAsDouble(i)) - logFactorial(values.get(i));
        }
        return Math.exp(log);
    }

    private static double logFactorial(long number) {
        return LogGamma.value(number + 1.0);
    }
}
