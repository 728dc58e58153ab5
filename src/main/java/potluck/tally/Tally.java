package potluck.tally;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import potluck.engine.Seed;
import potluck.experiment.Event;
import potluck.experiment.Experiment;
import potluck.experiment.WayNumbers;
import potluck.sheet.Reading;
import potluck.sheet.Student;
import potluck.simulation.Proportion;

/**
 * How often each outcome came up, student by student.
 *
 * @param seed empty for counts from a real spinner or real dice
 * @param reading empty for drawn trials
 */
public record Tally(Experiment experiment, List<Student> students, Optional<Seed> seed, Optional<Reading> reading) {
    public static final int USUAL_TRIALS = 36;
    public static final int MOST_TRIALS = 1_000_000;
    public static final int MOST_STUDENTS = 200;

    /** Textbooks allow the chi-square test only where every outcome is expected this often. */
    private static final int LEAST_EXPECTED = 5;

    /** An outcome's or an event's theory, as so many of all the ways, beside what was seen. An event has no name. */
    public record Pooled(String outcome, long ways, long allWays, Proportion seen) {
        public BigFraction chance() {
            return BigFraction.of(ways, allWays);
        }

        private Pooled plus(Pooled next) {
            return new Pooled(
                    outcome, ways + next.ways, allWays, new Proportion(seen.count() + next.seen.count(), seen.games()));
        }

        public double probability() {
            return (double) ways / allWays;
        }

        public double expected() {
            return (double) ways * seen.games() / allWays;
        }
    }

    /** Students are numbered from 1. */
    static Tally drawn(Experiment experiment, Seed seed, int trials, List<Integer> numbers) {
        WayNumbers ways = new WayNumbers(experiment);
        List<Student> students = new ArrayList<>();
        for (int number : numbers) {
            int[] counts = new int[experiment.outcomes().size()];
            LongSupplier luck = luck(seed, number, experiment.allWays());
            for (int trial = 0; trial < trials; trial++) {
                counts[ways.outcomeOf(luck.getAsLong())]++;
            }
            students.add(new Student(String.valueOf(number), counts));
        }
        return new Tally(experiment, students, Optional.of(seed), Optional.empty());
    }

    /** Printed answer keys rely on this never changing. A game takes the streams from 0 up, so these are below. */
    private static LongSupplier luck(Seed seed, int student, long ways) {
        UniformRandomProvider random = seed.stream(-student);
        return ways <= Integer.MAX_VALUE ? () -> random.nextInt((int) ways) : () -> random.nextLong(ways);
    }

    /** A student's trials in order, each as the number of its way. Real counts have no order. */
    public long[] waysOf(Student student) {
        if (seed.isEmpty()) {
            return new long[0];
        }
        LongSupplier luck = luck(seed.get(), Integer.parseInt(student.name()), experiment.allWays());
        long[] ways = new long[(int) student.trials()];
        Arrays.setAll(ways, trial -> luck.getAsLong());
        return ways;
    }

    public long trials() {
        return students.stream().mapToLong(Student::trials).sum();
    }

    /** Everybody's counts pooled, outcome by outcome. */
    public List<Pooled> pooled() {
        long trials = trials();
        return IntStream.range(0, experiment.outcomes().size())
                .mapToObj(i -> pooled(
                        experiment.outcomes().get(i), figures -> figures.get(i).longValue(), trials))
                .toList();
    }

    public Pooled pooled(Event event) {
        return pooled("", event::sum, trials());
    }

    private Pooled pooled(String name, ToLongFunction<List<? extends Number>> part, long trials) {
        long count = students.stream().map(Student::counts).mapToLong(part).sum();
        return new Pooled(
                name, part.applyAsLong(experiment.ways()), experiment.allWays(), new Proportion(count, trials));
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
    public long trialsToTell() {
        long all = experiment.allWays();
        long before = 0;
        long smallerHalf = 0;
        for (long ways : experiment.ways()) {
            before += ways;
            smallerHalf = Math.max(smallerHalf, Math.min(before, all - before));
        }
        return (LEAST_EXPECTED * all - 1) / (smallerHalf == 0 ? all : smallerHalf) + 1;
    }

    /** How often fair trials are at least this uneven, by Pearson's chi-square test. */
    public Optional<Double> pValue() {
        if (trials() < trialsToTell()) {
            return Optional.empty();
        }
        List<Pooled> groups = groups();
        double statistic = 0;
        for (Pooled each : groups) {
            double gap = each.seen().count() - each.expected();
            statistic += gap * gap / each.expected();
        }
        int freedom = groups.size() - 1;
        return Optional.of(freedom == 0 ? 1 : ChiSquaredDistribution.of(freedom).survivalProbability(statistic));
    }

    /** Neighbouring outcomes, joined until each group is expected often enough. What is left at the end joins the last. */
    private List<Pooled> groups() {
        long leastWays = (LEAST_EXPECTED * experiment.allWays() - 1) / trials() + 1;
        long waysLeft = experiment.allWays();
        List<Pooled> groups = new ArrayList<>();
        for (Pooled each : pooled()) {
            int last = groups.size() - 1;
            if (last >= 0 && Math.min(groups.get(last).ways(), waysLeft) < leastWays) {
                groups.set(last, groups.get(last).plus(each));
            } else {
                groups.add(each);
            }
            waysLeft -= each.ways();
        }
        return groups;
    }
}
