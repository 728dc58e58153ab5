package potluck.experiment;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Tells what a way's number stands for. Its digits are the steps' own ways, with the first step changing slowest, and
 * a bag's digit counts only the counters that are still in. Printed answer keys rely on this order.
 */
public final class WayNumbers {
    private static final int MOST_REMEMBERED = 1 << 16;

    private final Experiment experiment;
    private final List<Step> steps;
    private final int[] bases;
    private final int[][] waysOfParts;
    private final List<List<BigInteger>> values;
    private final Map<BigInteger, Integer> places = new HashMap<>();

    /** For each low number, one more than its outcome's place, once that is known. */
    private final int[] remembered;

    public WayNumbers(Experiment experiment) {
        this.experiment = experiment;
        steps = experiment.steps();
        bases = steps.stream().mapToInt(Step::ways).toArray();
        waysOfParts = steps.stream().map(Step::waysOfParts).toArray(int[][]::new);
        values = experiment.measure().map(this::values).orElse(List.of());
        remembered = new int[(int) Math.min(experiment.allWays(), MOST_REMEMBERED)];
    }

    private List<List<BigInteger>> values(Measure measure) {
        return steps.stream()
                .map(step -> step.labels().stream().map(measure::value).toList())
                .toList();
    }

    /** The place of the part that each step shows. */
    public int[] partsOf(long way) {
        int[] digits = new int[bases.length];
        long rest = way;
        for (int i = bases.length - 1; i >= 0; i--) {
            digits[i] = (int) (rest % bases[i]);
            rest /= bases[i];
        }
        int[] parts = new int[bases.length];
        int[] left = {};
        for (int i = 0; i < parts.length; i++) {
            left = steps.get(i).out() > 0 ? left : waysOfParts[i].clone();
            for (int passed = left[0]; passed <= digits[i]; passed += left[parts[i]]) {
                parts[i]++;
            }
            left[parts[i]]--;
        }
        return parts;
    }

    /** Its place among the experiment's outcomes. */
    public int outcomeOf(long way) {
        if (way >= remembered.length) {
            return outcomeOf(partsOf(way));
        }
        if (remembered[(int) way] == 0) {
            remembered[(int) way] = 1 + outcomeOf(partsOf(way));
        }
        return remembered[(int) way] - 1;
    }

    private int outcomeOf(int[] parts) {
        if (experiment.measure().isEmpty()) {
            List<String> labels = IntStream.range(0, parts.length)
                    .mapToObj(i -> steps.get(i).parts().get(parts[i]).label())
                    .toList();
            return experiment.outcomes().indexOf(experiment.outcomeOf(labels));
        }
        List<BigInteger> shown = new ArrayList<>(parts.length);
        for (int i = 0; i < parts.length; i++) {
            shown.add(values.get(i).get(parts[i]));
        }
        BigInteger number = experiment.measure().get().combine(shown);
        return places.computeIfAbsent(number, any -> experiment.outcomes().indexOf(number.toString()));
    }
}
