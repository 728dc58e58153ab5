package potluck.experiment;

import static potluck.text.Sentence.say;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.UserText;

/**
 * Something to be tried many times and tallied.
 *
 * @param steps empty for something whose chances nobody knows
 * @param measure with none, an outcome is what the steps show
 * @param outcomes the columns of a tally, such as "7"
 * @param ways how many of the equally likely ways give each outcome
 * @param question one that leads from the tally back to a game
 */
public record Experiment(
        List<Step> steps,
        Optional<Measure> measure,
        List<String> outcomes,
        List<Long> ways,
        Optional<Question> question) {
    public static final int MOST_SECTIONS = 24;
    public static final int MOST_STEPS = 20;

    static final int MOST_OUTCOMES = 200;

    /** Every count of ways then fits a JavaScript number. */
    private static final long MOST_WAYS = 1_000_000_000_000_000L;

    /** An outcome is the steps' labels, in order. */
    public static Experiment of(List<Step> steps) {
        checkWays(steps);
        List<Path> paths = Path.through(steps, MOST_OUTCOMES);
        if (paths.isEmpty()) {
            throw new BadInputException(say(
                    "That gives more than {most} outcomes, which is the most for a tally."
                            + " Tally how many show one label, or their total.",
                    MOST_OUTCOMES));
        }
        if (distinct(paths.stream().map(Path::name).toList()).size() < paths.size()) {
            throw new BadInputException(
                    say("With a + in these labels, two outcomes would be written alike. Spell it plus."));
        }
        return ofPaths(steps, risingIfNumbers(paths));
    }

    /** An outcome is a number. */
    public static Experiment of(List<Step> steps, Measure measure) {
        checkWays(steps);
        SortedMap<BigInteger, Long> ways = new Ways(steps, measure).count();
        List<String> outcomes = ways.keySet().stream().map(BigInteger::toString).toList();
        return new Experiment(steps, Optional.of(measure), outcomes, List.copyOf(ways.values()), Optional.empty());
    }

    /** A game's spinner, whose outcomes keep their order even if they are all numbers. */
    public static Experiment ofSpinner(List<String> labels) {
        List<Step> steps = List.of(Step.even(Step.Kind.SPINNER, labels));
        return ofPaths(steps, Path.through(steps, MOST_OUTCOMES));
    }

    /** Something real, such as a paper cup. */
    public static Experiment ofUnknownChances(String typed) {
        List<String> outcomes = distinct(StepsReader.labels(typed));
        List<Long> ways = Collections.nCopies(outcomes.size(), 1L);
        return new Experiment(List.of(), Optional.empty(), outcomes, ways, Optional.empty());
    }

    private static Experiment ofPaths(List<Step> steps, List<Path> paths) {
        List<String> outcomes = paths.stream().map(Path::name).toList();
        List<Long> ways = paths.stream().map(Path::ways).toList();
        return new Experiment(steps, Optional.empty(), outcomes, ways, Optional.empty());
    }

    public static void checkSections(int sections) {
        if (sections > MOST_SECTIONS) {
            throw new BadInputException(
                    say("A spinner has 1 to {most} sections, not {count}.", MOST_SECTIONS, sections));
        }
    }

    /** They come back if they are within the limit. */
    public static List<Step> checkWays(List<Step> steps) {
        long ways = 1;
        for (Step step : steps) {
            if (ways > MOST_WAYS / step.ways()) {
                throw new BadInputException(say(
                        "That has more than {most} equally likely ways, which is the most for a tally.", MOST_WAYS));
            }
            ways *= step.ways();
        }
        return steps;
    }

    static void checkOutcomes(int outcomes) {
        if (outcomes > MOST_OUTCOMES) {
            throw new BadInputException(
                    say("That gives more than {most} outcomes, which is the most for a tally.", MOST_OUTCOMES));
        }
    }

    static <T> List<T> distinct(List<T> items) {
        return List.copyOf(new LinkedHashSet<>(items));
    }

    private static List<Path> risingIfNumbers(List<Path> paths) {
        if (paths.stream().anyMatch(path -> UserText.wholeNumber(path.name()).isEmpty())) {
            return paths;
        }
        return paths.stream()
                .sorted(Comparator.comparingLong(
                        path -> UserText.wholeNumber(path.name()).orElseThrow()))
                .toList();
    }

    public Experiment withQuestion(Sentence text, Sentence answer) {
        return new Experiment(steps, measure, outcomes, ways, Optional.of(new Question("game", text, answer)));
    }

    public boolean hasKnownChances() {
        return !steps.isEmpty();
    }

    /** 0 unless every step is a die. */
    public int diceCount() {
        return steps.stream().allMatch(step -> step.kind() == Step.Kind.DIE) ? steps.size() : 0;
    }

    /** The measure, unless it leaves a single step's number as it is. */
    Optional<Measure> tallied() {
        return measure.filter(by -> steps.size() > 1 || by == Measure.By.DIFFERENCE || by instanceof Measure.HowMany);
    }

    public long allWays() {
        return ways.stream().mapToLong(each -> each).sum();
    }

    /** The outcome of one label from each step, which must be able to come up together. */
    public String outcomeOf(List<String> labels) {
        return measure.map(by -> by.combine(labels.stream().map(by::value).toList()))
                .map(BigInteger::toString)
                .orElseGet(() -> String.join("+", labels));
    }

    /** The place of the outcome of one label from each step. It is empty if they cannot come up together. */
    public Optional<Integer> outcomeShownBy(List<String> labels) {
        boolean canComeUp = labels.size() == steps.size()
                && IntStream.range(0, steps.size())
                        .allMatch(i ->
                                steps.get(i).branchesAfter(labels.subList(0, i)).containsKey(labels.get(i)));
        return canComeUp && hasKnownChances() ? Optional.of(outcomes.indexOf(outcomeOf(labels))) : Optional.empty();
    }

    public ExperimentWords words() {
        return new ExperimentWords(this);
    }

    public TypedExperiment typed() {
        return new TypedExperiment(this);
    }
}
