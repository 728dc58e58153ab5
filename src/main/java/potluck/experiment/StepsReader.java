package potluck.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import potluck.engine.Seat;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.UserText;
import potluck.text.Words;

/** Reads steps, such as "bag red:3,blue:2 then coin x2", and lists of labels. */
public final class StepsReader {
    public static final int MOST_STEPS = 10;
    public static final int LARGEST_SIZE = 100;

    private static final int LONGEST = 10_000;
    private static final Pattern THEN = Pattern.compile("(?i),? then ");
    private static final Pattern REPEATED = Pattern.compile("(?i)(.*) [x\u00d7*] ?(\\d+)");

    /** Labels that look alike are spelled as the first of them is, in every step. */
    private final List<String> known = new ArrayList<>();

    private StepsReader() {}

    public static List<Step> steps(String typed) {
        if (typed.length() > LONGEST) {
            throw new BadInputException("It is over " + Words.number(LONGEST) + " characters long.");
        }
        StepsReader reader = new StepsReader();
        List<Step> steps = new ArrayList<>();
        // The spaces at its ends make a first or last "then" a parting too, so that the missing step is refused.
        for (String item : THEN.split(" " + typed.replaceAll("[\\s\u00a0]+", " ") + " ", -1)) {
            steps.addAll(reader.repeated(UserText.trim(item)));
            if (steps.size() > MOST_STEPS) {
                throw new BadInputException("An experiment has at most " + MOST_STEPS + " steps.");
            }
        }
        return steps;
    }

    /** Any that would do as names. They have no sizes. */
    static List<String> labels(String typed) {
        return items(typed).stream().map(new StepsReader()::label).toList();
    }

    private List<Step> repeated(String typed) {
        Matcher repeated = REPEATED.matcher(typed);
        return repeated.matches()
                ? Collections.nCopies(UserText.number(repeated.group(2), 1, MOST_STEPS), step(repeated.group(1)))
                : List.of(step(typed));
    }

    private Step step(String typed) {
        String[] words = typed.split(" ", 2);
        String kind = UserText.word(words[0]);
        if (words.length == 2 && (kind.equals("spinner") || kind.equals("bag"))) {
            List<Step.Part> parts = items(words[1]).stream().map(this::part).toList();
            return new Step(kind.equals("bag") ? Step.Kind.BAG : Step.Kind.SPINNER, parts);
        }
        String word = UserText.word(typed);
        if (word.matches("d ?\\d+")) {
            return Step.die(DiceSet.parseSides(word));
        }
        return switch (word) {
            case "coin" -> coin();
            case "die" -> Step.die();
            default ->
                throw UserText.refusal(
                        typed,
                        "is not a step. Use coin, die, d8, spinner rain,dry or bag red:3,blue:2."
                                + " Part steps with then, and repeat one as in coin x3.");
        };
    }

    private Step coin() {
        return new Step(
                Step.Kind.COIN, Step.coin().labels().stream().map(this::part).toList());
    }

    private static List<String> items(String typed) {
        List<String> items = UserText.list(typed);
        if (items.size() > Experiment.MOST_SECTIONS) {
            throw new BadInputException(
                    "There may be 1 to " + Experiment.MOST_SECTIONS + " labels, not " + items.size() + ".");
        }
        return items;
    }

    private Step.Part part(String typed) {
        int colon = typed.lastIndexOf(':');
        if (colon < 0) {
            return new Step.Part(label(typed), 1);
        }
        long size = UserText.wholeNumber(typed.substring(colon + 1)).orElse(0);
        if (size < 1 || size > LARGEST_SIZE) {
            throw UserText.refusal(
                    typed, "needs a whole size from 1 to " + LARGEST_SIZE + " after its colon, as in red:3.");
        }
        return new Step.Part(label(typed.substring(0, colon)), (int) size);
    }

    private String label(String typed) {
        if (Names.isInvisible(typed)) {
            throw new BadInputException("A label cannot be empty.");
        }
        String label = new Seat(typed, true).name();
        for (String earlier : known) {
            if (Names.lookAlike(label, earlier)) {
                return earlier;
            }
        }
        known.add(label);
        return label;
    }
}
