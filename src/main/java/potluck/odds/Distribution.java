package potluck.odds;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** How likely each whole number from 0 up is. The weights may be chances or counts of games: only their shares matter. */
public final class Distribution {
    /** Lets a sum that is exactly a half on paper reach the median in spite of rounding. */
    private static final double ROUNDING = 1e-13;

    private final double[] weights;
    private final double total;

    Distribution(double... weights) {
        this.weights = weights.clone();
        this.total = weightBetween(0, weights.length);
    }

    public static Distribution ofCounts(long... counts) {
        return new Distribution(Arrays.stream(counts).asDoubleStream().toArray());
    }

    /** The distribution of a function of the value. */
    Distribution map(IntUnaryOperator function) {
        double[] mapped = new double[values().map(function).max().orElseThrow() + 1];
        values().forEach(value -> mapped[function.applyAsInt(value)] += weights[value]);
        return new Distribution(mapped);
    }

    /** The values that can happen, from the smallest. */
    public IntStream values() {
        return IntStream.range(0, weights.length).filter(value -> weights[value] > 0);
    }

    /** The weight of the values from low to high, both included. */
    public double weightBetween(int low, int high) {
        int end = Math.min(high, weights.length - 1) + 1;
        return low < end ? Arrays.stream(weights, low, end).sum() : 0;
    }

    public double probabilityBetween(int low, int high) {
        return weightBetween(low, high) / total;
    }

    public double weight(int value) {
        return value < weights.length ? weights[value] : 0;
    }

    public double probability(int value) {
        return weight(value) / total;
    }

    public double mean() {
        return values().mapToDouble(value -> value * weights[value]).sum() / total;
    }

    public double sd() {
        double mean = mean();
        return Math.sqrt(values().mapToDouble(value -> (value - mean) * (value - mean) * weights[value])
                        .sum()
                / total);
    }

    public int min() {
        return values().findFirst().orElseThrow();
    }

    public int median() {
        return percentile(50);
    }

    /** The smallest value whose cumulative probability reaches the given percentage. */
    public int percentile(int percent) {
        double needed = total * (percent / 100.0 - ROUNDING);
        int value = 0;
        for (double reached = weights[0]; reached < needed; reached += weights[value]) {
            value++;
        }
        return value;
    }
}
