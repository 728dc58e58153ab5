package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.rng.UniformRandomProvider;
import potluck.engine.Seed;
import potluck.setup.Experiment;
import potluck.setup.GameType;
import potluck.simulation.Proportion;

/**
 * How often each outcome came up, student by student.
 *
 * @param seed empty for counts from a real spinner or real dice
 */
public record Tally(GameType type, Experiment experiment, List<Student> students, Optional<Seed> seed) {
    public static final int USUAL_TRIALS = 36;
    public static final int MOST_TRIALS = 1_000_000;
    public static final int MOST_TRIALS_IN_ALL = 10_000_000;
    public static final int MOST_STUDENTS = 200;

    /** One row of a tally, with a count for each of the experiment's outcomes. */
    public record Student(String name, List<Integer> counts) {}

    /** Students are numbered from 1. */
    public static Tally drawn(GameType type, Experiment experiment, Seed seed, int trials, List<Integer> numbers) {

        List<String> outcomes = experiment.outcomes();
        int[] columns =
                experiment.countedAs().stream().mapToInt(outcomes::indexOf).toArray();
        List<Student> students = new ArrayList<>();
        for (int number : numbers) {
            int[] counts = new int[outcomes.size()];
            draw(experiment, seed, number, trials, face -> counts[columns[face]]++);
            students.add(new Student(
                    String.valueOf(number), IntStream.of(counts).boxed().toList()));
        }
        return new Tally(type, experiment, students, Optional.of(seed));
    }

    /**
     * A student's trials in order, each as its place among the experiment's faces. Printed answer keys rely on this
     * never changing. The seed's streams from 0 up are the turns of a game, so students take those below.
     */
    public static void draw(Experiment experiment, Seed seed, int student, int trials, IntConsumer face) {
        UniformRandomProvider random = seed.stream(-student);
        for (int trial = 0; trial < trials; trial++) {
            face.accept(random.nextInt(experiment.faces().size()));
        }
    }

    public long trials() {
        return students.stream()
                .flatMap(student -> student.counts().stream())
                .mapToLong(count -> count)
                .sum();
    }

    /** Everybody's counts pooled, outcome by outcome. */
    public List<Pooled> pooled() {
        long trials = trials();
        List<Pooled> pooled = new ArrayList<>();
        for (String outcome : experiment.outcomes()) {
            int column = pooled.size();
            long count = students.stream()
                    .mapToLong(student -> student.counts().get(column))
                    .sum();
            pooled.add(new Pooled(outcome, experiment.chance(outcome), new Proportion(count, trials)));
        }
        return pooled;
    }

    /** One outcome's theory beside what was seen. */
    public record Pooled(String outcome, BigFraction chance, Proportion seen) {
        public double expected() {
            return chance.multiply(seen.games()).doubleValue();
        }
    }

    public boolean isWithinLuck() {
        return Proportion.areWithinLuck(pooled().stream()
                .map(each -> each.seen().pValue(each.chance().doubleValue()))
                .toList());
    }
}
