package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import potluck.engine.Seed;
import potluck.setup.Experiment;
import potluck.simulation.Proportion;
import potluck.text.BadInputException;
import potluck.text.Words;

/**
 * How often each outcome came up, student by student.
 *
 * @param seed empty for counts from a real spinner or real dice
 * @param leftOut the rows and columns of a real class's sheet that have numbers in them, but were not counted
 */
public record Tally(Experiment experiment, List<Student> students, Optional<Seed> seed, List<LeftOut> leftOut) {
    public static final int USUAL_TRIALS = 36;
    public static final int MOST_TRIALS = 1_000_000;
    public static final int MOST_TRIALS_IN_ALL = 10_000_000;
    public static final int MOST_STUDENTS = 200;

    /** Textbooks allow the chi-square test only where every outcome is expected this often. */
    private static final int LEAST_EXPECTED = 5;

    /** One row of a tally, with a count for each of the experiment's outcomes. */
    public record Student(String name, List<Integer> counts) {
        long trials() {
            return counts.stream().mapToLong(count -> count).sum();
        }
    }

    /**
     * A part of a sheet.
     *
     * @param kind "row" or "column"
     * @param number counted from 1
     */
    public record LeftOut(String kind, int number, String label) {}

    /** An outcome's or an event's theory, as so many of all the ways, beside what was seen. */
    public record Pooled(String outcome, int ways, int allWays, Proportion seen) {
        public BigFraction chance() {
            return BigFraction.of(ways, allWays);
        }

        public double expected() {
            return chance().multiply(seen.games()).doubleValue();
        }

        private double pValue() {
            return seen.pValue((double) ways / allWays);
        }
    }

    static Tally real(Experiment experiment, List<Student> students, List<LeftOut> leftOut) {
        Comparator<LeftOut> rowsFirst = Comparator.comparing(
                        (LeftOut part) -> part.kind().equals("column"))
                .thenComparing(LeftOut::number);
        Tally tally = new Tally(
                experiment,
                students,
                Optional.empty(),
                leftOut.stream().sorted(rowsFirst).toList());
        if (tally.trials() == 0 || tally.trials() > MOST_TRIALS_IN_ALL) {
            throw new BadInputException("Its counts add up to " + Words.number(tally.trials())
                    + ". They must be from 1 to " + Words.number(MOST_TRIALS_IN_ALL) + " in all.");
        }
        return tally;
    }

    /** Students are numbered from 1. */
    static Tally drawn(Experiment experiment, Seed seed, int trials, List<Integer> numbers) {
        int[] columns =
                experiment.countedAs().stream().mapToInt(column -> column).toArray();
        List<Student> students = new ArrayList<>();
        for (int number : numbers) {
            int[] counts = new int[experiment.outcomes().size()];
            draw(experiment, seed, number, trials, face -> counts[columns[face]]++);
            students.add(new Student(
                    String.valueOf(number), IntStream.of(counts).boxed().toList()));
        }
        return new Tally(experiment, students, Optional.of(seed), List.of());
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

    /** The drawn trials once more, student after student. Real counts have no order, and give none. */
    public void replay(IntConsumer face) {
        seed.ifPresent(luck -> students.forEach(
                student -> draw(experiment, luck, Integer.parseInt(student.name()), (int) student.trials(), face)));
    }

    public long trials() {
        return students.stream().mapToLong(Student::trials).sum();
    }

    /** Everybody's counts pooled, outcome by outcome. */
    public List<Pooled> pooled() {
        long trials = trials();
        List<Pooled> pooled = new ArrayList<>();
        for (int ways : experiment.ways()) {
            int column = pooled.size();
            long count = students.stream()
                    .mapToLong(student -> student.counts().get(column))
                    .sum();
            pooled.add(new Pooled(
                    experiment.outcomes().get(column), ways, experiment.faces().size(), new Proportion(count, trials)));
        }
        return pooled;
    }

    public Pooled pooled(Event event) {
        long count = students.stream()
                .mapToLong(student -> event.sum(student.counts()))
                .sum();
        return new Pooled(
                event.phrase(),
                event.sum(experiment.ways()),
                experiment.faces().size(),
                new Proportion(count, trials()));
    }

    public boolean isWithinLuck() {
        return isWithinLuck(1);
    }

    /** The more tallies are looked at, the stranger one of them has to be. */
    private boolean isWithinLuck(int tallies) {
        return Proportion.areWithinLuck(
                pooled().stream().map(each -> each.pValue() * tallies).toList());
    }

    /** Those in a real class whose own counts luck cannot explain. */
    public List<Student> beyondLuck() {
        return students.stream()
                .filter(student -> seed.isEmpty() && students.size() > 1)
                .filter(student ->
                        !new Tally(experiment, List.of(student), seed, leftOut).isWithinLuck(students.size()))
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
