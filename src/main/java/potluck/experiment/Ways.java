package potluck.experiment;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Counts how many ways give each number that a measure makes, without listing the ways. Its maps are sorted, because
 * in TeaVM equal BigIntegers can have different hash codes.
 */
record Ways(List<Step> steps, Measure measure) {
    SortedMap<BigInteger, Long> count() {
        return new TreeMap<>(measure.needsOnlyTheEnds() ? byEnds() : byFolding());
    }

    /** Takes in one step after another, and keeps only the numbers so far, each with its ways. */
    private Map<BigInteger, Long> byFolding() {
        Map<BigInteger, Long> soFar = Map.of(measure.combine(List.of()), 1L);
        for (Run run : Run.in(steps)) {
            int atOnce = run.step().staysOut() ? run.times() : 1;
            for (int done = 0; done < run.times(); done += atOnce) {
                soFar = afterDraws(soFar, run.step(), atOnce);
            }
        }
        return soFar;
    }

    /**
     * A handful from a bag can leave it in millions of states. So this takes in one label after another instead, and
     * keeps the numbers so far for each count of draws that those labels have filled.
     */
    private Map<BigInteger, Long> afterDraws(Map<BigInteger, Long> before, Step step, int draws) {
        List<Map<BigInteger, Long>> byFilled = new ArrayList<>(List.of(before));
        while (byFilled.size() <= draws) {
            byFilled.add(new TreeMap<>());
        }
        int later = step.ways();
        for (Like like : likesIn(step)) {
            later -= like.ways;
            // The fullest come first, so that none takes this label twice.
            for (int filled = draws - 1; filled >= 0; filled--) {
                BigInteger value = like.value;
                long orders = 1;
                for (int taken = 1; taken <= Math.min(like.ways, draws - filled); taken++) {
                    // One more counter is chosen, and so is its place among the draws.
                    orders = orders * (filled + taken) / taken * (like.ways - taken + 1);
                    if (filled + taken + later >= draws) {
                        add(byFilled.get(filled), value, orders, byFilled.get(filled + taken));
                    }
                    value = measure.combine(value, like.value);
                }
            }
        }
        return byFilled.get(draws);
    }

    private void add(Map<BigInteger, Long> from, BigInteger value, long orders, Map<BigInteger, Long> to) {
        from.forEach((number, ways) -> to.merge(measure.combine(number, value), ways * orders, Long::sum));
        Experiment.checkOutcomes(to.size());
    }

    /** The ways of one step that are worth the same. */
    private record Like(BigInteger value, int ways) {}

    /** A zero comes first, or products that it will wipe out might be taken for too many outcomes. */
    private List<Like> likesIn(Step step) {
        Map<BigInteger, Integer> ways = new TreeMap<>();
        step.branches().forEach((label, own) -> ways.merge(measure.value(label), own, Integer::sum));
        return ways.entrySet().stream()
                .map(like -> new Like(like.getKey(), like.getValue()))
                .sorted(Comparator.comparing(like -> like.value.abs()))
                .toList();
    }

    /** The ways with two given ends are those that keep between them, less those that miss either. */
    private Map<BigInteger, Long> byEnds() {
        List<List<Like>> likes = steps.stream().map(this::likesIn).toList();
        TreeSet<BigInteger> all = new TreeSet<>();
        likes.forEach(ofStep -> ofStep.forEach(like -> all.add(like.value)));
        List<BigInteger> values = List.copyOf(all);
        int[][] below = likes.stream().map(ofStep -> waysBelow(values, ofStep)).toArray(int[][]::new);
        Map<BigInteger, Long> counted = new TreeMap<>();
        for (int low = 0; low < values.size(); low++) {
            long before = 0;
            for (int high = low; high < values.size(); high++) {
                long upToHigh = within(below, low, high) - within(below, low + 1, high);
                long ways = upToHigh - before;
                before = upToHigh;
                if (ways > 0) {
                    counted.merge(measure.combine(List.of(values.get(low), values.get(high))), ways, Long::sum);
                }
            }
            Experiment.checkOutcomes(counted.size());
        }
        return counted;
    }

    /** For each place among the values, how many of a step's ways show a lower value. */
    private static int[] waysBelow(List<BigInteger> values, List<Like> likes) {
        int[] below = new int[values.size() + 1];
        likes.forEach(like -> below[values.indexOf(like.value) + 1] = like.ways);
        for (int place = 1; place < below.length; place++) {
            below[place] += below[place - 1];
        }
        return below;
    }

    /** The ways in which every step shows a value from one place to another. */
    private long within(int[][] below, int low, int high) {
        long ways = 1;
        for (int i = 0; i < below.length && ways > 0; i++) {
            ways *= Math.max(
                    0, below[i][high + 1] - below[i][low] - steps.get(i).out());
        }
        return ways;
    }
}
