package potluck.odds;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How likely each whole number from 0 up is. The weights may be chances or counts of games: only their shares matter. */
public final class Distribution {
    /** Lets a sum that is exactly a half on paper reach the median in spite of rounding. */
    private static final double ROUNDING = 1e-13;

    private final double[] weights;
    private final double total;

    /** The weight of values after the last, which are too rare to list. */
    private final double tail;

    Distribution(double... weights) {
        this(weights, 0);
    }

    Distribution(double[] weights, double tail) {
        this.weights = weights.clone();
        this.tail = tail;
        this.total = weightBetween(0, weights.length);
    }

    public static Distribution ofCounts(long... counts) {
        return new Distribution(Arrays.stream(counts).asDoubleStream().toArray());
    }

    /** Of a number of turns, the round that the last one falls in. */
    Distribution rounds(int players) {
        return map(turns -> (turns - 1) / players + 1, tail);
    }

    /** Of a number of turns, the seat that plays the last one. */
    Distribution lastSeats(int players) {
        return map(turns -> (turns - 1) % players, 0);
    }

    private Distribution map(IntUnaryOperator function, double newTail) {
        double[] mapped = new double[values().map(function).max().orElseThrow() + 1];
        values().forEach(value -> mapped[function.applyAsInt(value)] += weights[value]);
        return new Distribution(mapped, newTail);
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

    /** Rounding never makes this 0 for what can happen, or 1 for what need not. */
    public double probabilityBetween(int low, int high) {
        boolean withTail = high == Integer.MAX_VALUE;
        double probability = (weightBetween(low, high) + (withTail ? tail : 0)) / total;
        return probability < 1 || isCertain(low, high, withTail) ? Math.min(probability, 1) : Math.nextDown(1.0);
    }

    private boolean isCertain(int low, int high, boolean withTail) {
        return (tail == 0 || withTail) && values().allMatch(value -> value >= low && value <= high);
    }

    public double weight(int value) {
        return value < weights.length ? weights[value] : 0;
    }

    public double probability(int value) {
        double probability = weight(value) / total;
        return probability < 1 ? probability : probabilityBetween(value, value);
    }

    public double mean() {
        return values().mapToDouble(value -> value * weights[value]).sum() / total;
    }

    public double sd() {
        double mean = mean();
        DoubleStream squares = values().mapToDouble(value -> (value - mean) * (value - mean) * weights[value]);
        return Math.sqrt(squares.sum() / total);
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
