package potluck.tally;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import potluck.engine.Seed;
import potluck.experiment.Event;
import potluck.experiment.Experiment;
import potluck.simulation.Proportion;
import potluck.text.BadInputException;
import potluck.text.Words;

/**
 * How often each outcome came up, student by student.
 *
 * @param seed empty for counts from a real spinner or real dice
 * @param reading empty for drawn trials
 */
public record Tally(Experiment experiment, List<Student> students, Optional<Seed> seed, Optional<Reading> reading) {
    public static final int USUAL_TRIALS = 36;
    public static final int MOST_TRIALS = 1_000_000;
    public static final int MOST_TRIALS_IN_ALL = 10_000_000;
    public static final int MOST_STUDENTS = 200;

    /** Textbooks allow the chi-square test only where every outcome is expected this often. */
    private static final int LEAST_EXPECTED = 5;

    /** One row of a tally, with a count for each of the experiment's outcomes. */
    public record Student(String name, List<Integer> counts) {
        Student(String name, int[] counts) {
            this(name, IntStream.of(counts).boxed().toList());
        }

        public long trials() {
            return counts.stream().mapToLong(count -> count).sum();
        }
    }

    /** An outcome's or an event's theory, as so many of all the ways, beside what was seen. */
    public record Pooled(String outcome, int ways, int allWays, Proportion seen) {
        public BigFraction chance() {
            return BigFraction.of(ways, allWays);
        }

        public double probability() {
            return (double) ways / allWays;
        }

        public double expected() {
            return chance().multiply(seen.games()).doubleValue();
        }
    }

    static void checkTrials(List<Student> students) {
        long trials = students.stream().mapToLong(Student::trials).sum();
        if (trials == 0 || trials > MOST_TRIALS_IN_ALL) {
            throw new BadInputException("Its counts add up to " + Words.number(trials) + ". They must be from 1 to "
                    + Words.number(MOST_TRIALS_IN_ALL) + " in all.");
        }
    }

    /** Students are numbered from 1. */
    static Tally drawn(Experiment experiment, Seed seed, int trials, List<Integer> numbers) {
        int[] columns = experiment.countedAs().stream().mapToInt(place -> place).toArray();
        List<Student> students = new ArrayList<>();
        for (int number : numbers) {
            int[] counts = new int[experiment.outcomes().size()];
            for (int face : draw(seed, number, trials, columns.length)) {
                counts[columns[face]]++;
            }
            students.add(new Student(String.valueOf(number), counts));
        }
        return new Tally(experiment, students, Optional.of(seed), Optional.empty());
    }

    /** Printed answer keys rely on this never changing. A game takes the streams from 0 up, so these are below. */
    private static int[] draw(Seed seed, int student, int trials, int ways) {
        UniformRandomProvider random = seed.stream(-student);
        int[] faces = new int[trials];
        Arrays.setAll(faces, trial -> random.nextInt(ways));
        return faces;
    }

    /** A student's trials in order, each as its place among the experiment's faces. Real counts have no order. */
    public int[] facesOf(Student student) {
        int ways = experiment.faces().size();
        return seed.map(luck -> draw(luck, Integer.parseInt(student.name()), (int) student.trials(), ways))
                .orElse(new int[0]);
    }

    public long trials() {
        return students.stream().mapToLong(Student::trials).sum();
    }

    /** Everybody's counts pooled, outcome by outcome. */
    public List<Pooled> pooled() {
        List<Integer> ways = experiment.ways();
        long trials = trials();
        return IntStream.range(0, ways.size())
                .mapToObj(i -> pooled(experiment.outcomes().get(i), figures -> figures.get(i), ways, trials))
                .toList();
    }

    public Pooled pooled(Event event) {
        return pooled(event.phrase(), event::sum, experiment.ways(), trials());
    }

    private Pooled pooled(String name, Function<List<Integer>, Integer> part, List<Integer> ways, long trials) {
        int count = students.stream().map(Student::counts).map(part).reduce(0, Integer::sum);
        return new Pooled(name, part.apply(ways), experiment.faces().size(), new Proportion(count, trials));
    }

    public boolean isWithinLuck() {
        return isWithinLuck(1);
    }

    /** The more tallies are looked at, the stranger one of them has to be. */
    private boolean isWithinLuck(int tallies) {
        Stream<Double> pValues = pooled().stream().map(each -> each.seen().pValue(each.probability()) * tallies);
        return Proportion.areWithinLuck(pValues.toList());
    }

    /** Those in a real class whose own counts luck cannot explain. */
    public List<Student> beyondLuck() {
        Stream<Student> compared = students.stream().filter(student -> seed.isEmpty() && students.size() > 1);
        return compared.filter(own -> !new Tally(experiment, List.of(own), seed, reading).isWithinLuck(students.size()))
                .toList();
    }

    /** The fewest trials for which there is a {@link #pValue}. */
    public int trialsToTell() {
        return (LEAST_EXPECTED * experiment.faces().size() - 1) / Collections.min(experiment.ways()) + 1;
    }

    /** How often fair trials are at least this uneven, by Pearson's chi-square test. */
    public Optional<Double> pValue() {
        if (trials() < trialsToTell()) {
            return Optional.empty();
        }
        double statistic = 0;
        for (Pooled each : pooled()) {
            double gap = each.seen().count() - each.expected();
            statistic += gap * gap / each.expected();
        }
        int freedom = experiment.outcomes().size() - 1;
        return Optional.of(freedom == 0 ? 1 : ChiSquaredDistribution.of(freedom).survivalProbability(statistic));
    }
}
