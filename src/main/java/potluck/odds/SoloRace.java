package potluck.odds;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import potluck.engine.Race;

/** A race as one player alone would run it: whether it must end, and how long it takes on average. */
public final class SoloRace {
    private final Race race;
    private final Transitions transitions;

    /** Every score short of the goal that some seat could have. */
    private final List<Integer> scores;

    public SoloRace(Race race) {
        this(race, race.start().scores());
    }

    /** For a player who starts from any of the given scores. */
    SoloRace(Race race, List<Integer> starts) {
        this.race = race;
        this.transitions = new Transitions(race);
        this.scores = transitions.reachable(starts).stream()
                .filter(score -> score < race.goal())
                .boxed()
                .toList();
    }

    /** A score that a player could reach, and from which the goal is out of reach for good. */
    public Optional<Integer> deadEnd() {
        return scores.stream()
                .filter(score -> !transitions.reachable(List.of(score)).get(race.goal()))
                .findFirst();
    }

    /**
     * Whether a quick bound shows that, from every score, the mean number of turns is under the limit. A player who
     * finishes within n turns with a chance of at least p, from wherever they stand, needs at most n / p on average.
     */
    boolean isSurelyUnder(int limit) {
        double[] finished = new double[race.goal() + 1];
        finished[race.goal()] = 1;
        for (int turns = 1; turns < limit; turns++) {
            double[] later = finished.clone();
            double least = 1;
            for (int score : scores) {
                later[score] = transitions.average(score, finished);
                least = Math.min(least, later[score]);
            }
            if (turns + 1 < least * limit) {
                return true;
            }
            finished = later;
        }
        return false;
    }

    /**
     * The exact mean number of turns still to play, from every score that a player could have. There must be no dead
     * end.
     *
     * <p>Each score gives one equation: its mean is one turn, plus the average of the means of where that turn leads.
     */
    public Map<Integer, BigFraction> meanTurns() {
        int size = scores.size();
        BigInteger[][] equations = scores.stream().map(this::equation).toArray(BigInteger[][]::new);
        BigInteger determinant = eliminate(equations);
        Map<Integer, BigFraction> means = new TreeMap<>();
        for (int i = 0; i < size; i++) {
            means.put(scores.get(i), BigFraction.of(equations[i][size], determinant));
        }
        return means;
    }

    /** The coefficients of the means and then the constant, all multiplied by the number of outcomes. */
    private BigInteger[] equation(int score) {
        long[] row = new long[scores.size() + 1];
        row[scores.indexOf(score)] = race.outcomes();
        row[scores.size()] = race.outcomes();
        for (Transitions.Step step : transitions.from(score)) {
            if (step.to() < race.goal()) {
                row[scores.indexOf(step.to())] -= step.ways();
            }
        }
        return Arrays.stream(row).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
    }

    /**
     * Gauss-Jordan elimination in Bareiss's way, where every division is exact, so that no time goes on reducing
     * fractions. It leaves each unknown's numerator in the last column, and returns their common denominator.
     */
    private static BigInteger eliminate(BigInteger[][] rows) {
        BigInteger previous = BigInteger.ONE;
        for (int pivot = 0; pivot < rows.length; pivot++) {
            for (int i = 0; i < rows.length; i++) {
                for (int j = pivot + 1; i != pivot && j <= rows.length; j++) {
                    rows[i][j] = rows[i][j]
                            .multiply(rows[pivot][pivot])
                            .subtract(rows[i][pivot].multiply(rows[pivot][j]))
                            .divide(previous);
                }
            }
            previous = rows[pivot][pivot];
        }
        return previous;
    }
}
