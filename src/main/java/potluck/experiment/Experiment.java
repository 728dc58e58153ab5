package potluck.experiment;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * Something to be tried many times and tallied: some equally likely ways, each with its outcome.
 *
 * @param steps empty for something whose chances nobody knows. Its faces are then only its outcomes
 * @param measure with none, an outcome is what the steps show
 * @param faces what each way shows, such as "3+4"
 * @param outcomes the columns of a tally, such as "7"
 * @param countedAs the place of each way's outcome among those
 * @param question one that leads from the tally back to a game
 */
public record Experiment(
        List<Step> steps,
        Optional<Measure> measure,
        List<String> faces,
        List<String> outcomes,
        List<Integer> countedAs,
        Optional<Question> question) {
    public static final int MOST_SECTIONS = 24;

    private static final int MOST_WAYS = 10_000;
    private static final int MOST_OUTCOMES = 200;

    /** For a worksheet and its key. */
    public record Question(String text, String answer) {}

    /** An outcome is the steps' labels, in order. */
    public static Experiment of(List<Step> steps) {
        List<List<String>> shown = everyWay(steps, label -> label);
        List<String> faces = joined(shown);
        List<String> outcomes = risingIfNumbers(distinct(faces));
        if (distinct(shown).size() > outcomes.size()) {
            throw new BadInputException(
                    "With a + in these labels, two outcomes would be written alike. Spell it plus.");
        }
        checkOutcomes(outcomes.size(), " Tally how many show one label, or their total.");
        return new Experiment(steps, Optional.empty(), faces, outcomes, places(faces, outcomes), Optional.empty());
    }

    /** An outcome is a number. */
    public static Experiment of(List<Step> steps, Measure measure) {
        List<String> faces = joined(everyWay(steps, label -> label));
        List<BigInteger> numbers =
                everyWay(steps, measure::value).stream().map(measure::combine).toList();
        List<BigInteger> rising = List.copyOf(new TreeSet<>(numbers));
        checkOutcomes(rising.size(), "");
        List<String> outcomes = rising.stream().map(BigInteger::toString).toList();
        return new Experiment(steps, Optional.of(measure), faces, outcomes, places(numbers, rising), Optional.empty());
    }

    /** A spinner whose sections are all of one size. */
    public static Experiment ofLabels(String typed) {
        return of(List.of(Step.spinner(StepsReader.labels(typed))));
    }

    /** A game's spinner, whose outcomes keep their order even if they are all numbers. */
    public static Experiment ofSpinner(List<String> labels) {
        return inOrder(List.of(Step.spinner(labels)), labels);
    }

    /** Something real, such as a paper cup. */
    public static Experiment ofUnknownChances(String typed) {
        return inOrder(List.of(), distinct(StepsReader.labels(typed)));
    }

    private static Experiment inOrder(List<Step> steps, List<String> faces) {
        List<String> outcomes = distinct(faces);
        return new Experiment(steps, Optional.empty(), faces, outcomes, places(faces, outcomes), Optional.empty());
    }

    public static void checkSections(int sections) {
        if (sections > MOST_SECTIONS) {
            throw new BadInputException("A spinner has 1 to " + MOST_SECTIONS + " sections, not " + sections + ".");
        }
    }

    public static void checkWays(List<Step> steps) {
        BigInteger ways = steps.stream()
                .map(step -> BigInteger.valueOf(step.ways().size()))
                .reduce(BigInteger.ONE, BigInteger::multiply);
        if (ways.compareTo(BigInteger.valueOf(MOST_WAYS)) > 0) {
            String many = ways.bitLength() < Long.SIZE ? Words.number(ways.longValue()) : "countless";
            throw new BadInputException("That has " + many + " equally likely ways. A tally takes at most "
                    + Words.number(MOST_WAYS) + ".");
        }
    }

    private static void checkOutcomes(int outcomes, String advice) {
        if (outcomes > MOST_OUTCOMES) {
            throw new BadInputException("That gives " + Words.count(outcomes, "outcome") + ". A tally has at most "
                    + MOST_OUTCOMES + "." + advice);
        }
    }

    /** For each way, something of each step's label. The first step changes slowest: printed keys rely on that. */
    private static <T> List<List<T>> everyWay(List<Step> steps, Function<String, T> ofLabel) {
        checkWays(steps);
        List<List<T>> ways = List.of(List.of());
        for (Step step : steps) {
            List<T> ofParts = step.labels().stream().map(ofLabel).toList();
            List<Integer> parts = step.ways();
            List<List<T>> longer = new ArrayList<>();
            for (List<T> start : ways) {
                for (int part : parts) {
                    List<T> way = new ArrayList<>(start);
                    way.add(ofParts.get(part));
                    longer.add(way);
                }
            }
            ways = longer;
        }
        return ways;
    }

    private static List<String> joined(List<List<String>> shown) {
        return shown.stream().map(labels -> String.join("+", labels)).toList();
    }

    private static <T> List<Integer> places(List<T> items, List<T> among) {
        return items.stream().map(among::indexOf).toList();
    }

    static <T> List<T> distinct(List<T> items) {
        return List.copyOf(new LinkedHashSet<>(items));
    }

    private static List<String> risingIfNumbers(List<String> labels) {
        if (labels.stream().map(UserText::wholeNumber).anyMatch(OptionalLong::isEmpty)) {
            return labels;
        }
        return labels.stream()
                .sorted(Comparator.comparingLong(
                        label -> UserText.wholeNumber(label).orElseThrow()))
                .toList();
    }

    public Experiment withQuestion(String text, String answer) {
        return new Experiment(steps, measure, faces, outcomes, countedAs, Optional.of(new Question(text, answer)));
    }

    public boolean hasKnownChances() {
        return !steps.isEmpty();
    }

    /** 0 unless every step is a die. */
    public int diceCount() {
        return steps.stream().allMatch(step -> step.kind() == Step.Kind.DIE) ? steps.size() : 0;
    }

    /** How many of the ways give each outcome. */
    public List<Integer> ways() {
        int[] ways = new int[outcomes.size()];
        countedAs.forEach(outcome -> ways[outcome]++);
        return IntStream.of(ways).boxed().toList();
    }

    public String outcomeOf(int way) {
        return outcomes.get(countedAs.get(way));
    }

    /** For each way, the label that each step shows. */
    public List<List<String>> labelsOfWays() {
        return everyWay(steps, label -> label);
    }

    /** For one way, the place of the part that each step shows. */
    public List<Integer> partsOf(int way) {
        List<Integer> parts = new ArrayList<>();
        int later = faces.size();
        for (Step step : steps) {
            List<Integer> ways = step.ways();
            later /= ways.size();
            parts.add(ways.get(way / later % ways.size()));
        }
        return parts;
    }

    public ExperimentWords words() {
        return new ExperimentWords(this);
    }
}
