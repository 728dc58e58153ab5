package potluck.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.engine.Seat;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * A spinner or dice, to be tried many times and tallied: some equally likely ways, each with its outcome.
 *
 * @param dice empty for a spinner
 * @param faces what each way shows, such as "3+4"
 * @param outcomes the columns of a tally, such as "7"
 * @param countedAs the place of each way's outcome among those
 * @param question one that leads from the tally back to a game
 */
public record Experiment(
        Optional<DiceSet> dice,
        List<String> faces,
        List<String> outcomes,
        List<Integer> countedAs,
        Optional<Question> question) {
    public static final int MOST_SECTIONS = 24;

    /** For a worksheet and its key. */
    public record Question(String text, String answer) {}

    /** A spinner with any labels that would do as names. Those that look alike are spelled as the first of them is. */
    public static Experiment ofLabels(String typed) {
        List<String> items = UserText.list(typed);
        checkSections(items.size());
        List<String> labels = new ArrayList<>();
        for (String item : items) {
            String label = new Seat(Names.isInvisible(item) ? "" : item, true).name();
            Stream<String> alike = labels.stream().filter(other -> Names.lookAlike(label, other));
            labels.add(alike.findFirst().orElse(label));
        }
        if (labels.stream().map(UserText::wholeNumber).anyMatch(OptionalLong::isEmpty)) {
            return ofSpinner(labels, labels);
        }
        Comparator<String> rising =
                Comparator.comparingLong(label -> UserText.wholeNumber(label).orElseThrow());
        return ofSpinner(labels, labels.stream().sorted(rising).toList());
    }

    public static void checkSections(int sections) {
        if (sections > MOST_SECTIONS) {
            throw new BadInputException("A spinner has 1 to " + MOST_SECTIONS + " sections, not " + sections + ".");
        }
    }

    public static Experiment ofSpinner(List<String> labels, List<String> order) {
        List<String> outcomes = order.stream().distinct().toList();
        List<Integer> countedAs = labels.stream().map(outcomes::indexOf).toList();
        return new Experiment(Optional.empty(), labels, outcomes, countedAs, Optional.empty());
    }

    public Experiment withQuestion(String text, String answer) {
        return new Experiment(dice, faces, outcomes, countedAs, Optional.of(new Question(text, answer)));
    }

    public String typed() {
        return dice.map(set -> DiceSet.joined(set.sides(), ",")).orElse(String.join(",", faces));
    }

    public String phrase() {
        return dice.map(DiceSet::phrase).orElseGet(() -> "a spinner with " + Words.and(faces));
    }

    public String action() {
        return dice.isPresent() ? "roll" : "spin";
    }

    public int diceCount() {
        return dice.map(set -> set.sides().size()).orElse(0);
    }

    /** How many of the ways give each outcome. */
    public List<Integer> ways() {
        int[] ways = new int[outcomes.size()];
        countedAs.forEach(outcome -> ways[outcome]++);
        return IntStream.of(ways).boxed().toList();
    }

    /** Which outcome is likeliest, and why. */
    public String likeliest() {
        List<Integer> ways = ways();
        int most = Collections.max(ways);
        List<String> best = IntStream.range(0, ways.size())
                .filter(outcome -> ways.get(outcome) == most)
                .mapToObj(outcomes::get)
                .toList();
        String share = most + " of the " + Words.count(faces.size(), "equally likely way") + ".";
        return best.size() == outcomes.size()
                ? "None. Each comes up in " + share
                : Words.and(best) + (best.size() > 1 ? ". Each" : ". It") + " comes up in " + share;
    }
}
