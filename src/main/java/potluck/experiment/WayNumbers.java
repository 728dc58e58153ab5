package potluck.experiment;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells what a way's number stands for. Its digits are the steps' own ways, with the first step changing slowest, and
 * a bag's digit counts only the counters that are still in. Printed answer keys rely on this order.
 *
 * <p>It is asked for millions of trials, so it works out each answer once.
 */
public final class WayNumbers {
    private static final int MOST_REMEMBERED = 1 << 16;

    private final Experiment experiment;
    private final Step[] steps;
    private final int[] bases;
    private final int[][] waysOfParts;
    private final Map<String, BigInteger> values = new HashMap<>();
    private final Map<List<?>, Stage> stages = new HashMap<>();
    private final Stage start;

    /** For each low number, one more than its outcome's place, once that is known. */
    private final int[] remembered;

    public WayNumbers(Experiment experiment) {
        this.experiment = experiment;
        steps = experiment.steps().toArray(Step[]::new);
        bases = experiment.steps().stream().mapToInt(Step::ways).toArray();
        waysOfParts = experiment.steps().stream().map(Step::waysOfParts).toArray(int[][]::new);
        start = new Stage(List.of());
        remembered = new int[(int) Math.min(experiment.allWays(), MOST_REMEMBERED)];
    }

    /** The place of the part that each step shows. */
    public int[] partsOf(long way) {
        int[] parts = digitsOf(way);
        int[] left = {};
        for (int i = 0; i < parts.length; i++) {
            if (steps[i].out() == 0) {
                left = steps[i].staysOut() ? waysOfParts[i].clone() : waysOfParts[i];
            }
            // With one way for each part, the digit is the part's place already.
            if (steps[i].staysOut() || left.length < bases[i]) {
                parts[i] = partAt(parts[i], left);
            }
            if (steps[i].staysOut()) {
                left[parts[i]]--;
            }
        }
        return parts;
    }

    /** A double holds any way's number exactly, and divides far faster than a long, above all in a browser. */
    private int[] digitsOf(long way) {
        int[] digits = new int[bases.length];
        double rest = (double) way;
        for (int i = bases.length - 1; i >= 0; i--) {
            double higher = Math.floor(rest / bases[i]);
            digits[i] = (int) (rest - higher * bases[i]);
            rest = higher;
        }
        return digits;
    }

    private static int partAt(int digit, int[] ways) {
        int part = 0;
        for (int passed = ways[0]; passed <= digit; passed += ways[part]) {
            part++;
        }
        return part;
    }

    /** Its place among the experiment's outcomes. */
    public int outcomeOf(long way) {
        int known = way < remembered.length ? remembered[(int) way] : 0;
        return known > 0 ? known - 1 : workOut(way);
    }

    private int workOut(long way) {
        Stage stage = start;
        for (int part : partsOf(way)) {
            stage = stage.after(part);
        }
        if (way < remembered.length) {
            remembered[(int) way] = stage.outcome + 1;
        }
        return stage.outcome;
    }

    /** Trials that agree in this will end alike, if their later steps do. */
    private List<?> whatMatters(List<String> shown) {
        if (experiment.measure().isEmpty()) {
            return shown;
        }
        Measure measure = experiment.measure().get();
        List<BigInteger> numbers = new ArrayList<>();
        shown.forEach(label -> numbers.add(values.computeIfAbsent(label, measure::value)));
        return measure.needsOnlyTheEnds()
                ? List.of(shown.size(), Collections.min(numbers), Collections.max(numbers))
                : List.of(shown.size(), measure.combine(numbers));
    }

    /** How far a trial has got. It holds the labels of the first trial that got here. */
    private final class Stage {
        private final List<String> shown;
        private final @Nullable Stage[] next;
        private final int outcome;

        Stage(List<String> shown) {
            boolean isEnd = shown.size() == steps.length;
            this.shown = shown;
            next = new Stage[isEnd ? 0 : waysOfParts[shown.size()].length];
            outcome = isEnd ? experiment.outcomes().indexOf(experiment.outcomeOf(shown)) : -1;
        }

        Stage after(int part) {
            Stage known = next[part];
            if (known == null) {
                List<String> longer = new ArrayList<>(shown);
                longer.add(steps[shown.size()].parts().get(part).label());
                known = stages.computeIfAbsent(whatMatters(longer), any -> new Stage(longer));
                next[part] = known;
            }
            return known;
        }
    }
}
