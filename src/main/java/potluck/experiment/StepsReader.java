package potluck.experiment;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import potluck.engine.Seat;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.UserText;

/** Reads steps, such as "bag red:3,blue:2 x2 without replacement then coin", and lists of labels. */
public final class StepsReader {
    private static final int LONGEST = 10_000;
    private static final int LONGEST_ITEM = 1_000;

    /** A "then", or an "and" between a size and the next bag or spinner, but not within a label in quotation marks. */
    private static final Pattern THEN =
            Pattern.compile("(?i)(?:[,;]? (?:and )?then |(?<=\\d) and (?=bag |spinner ))(?![^,\"]*\":\\d)");

    private static final Pattern REPLACEMENT = Pattern.compile("(?i),? \\(?with(out)? replacement\\)?(?=$|,? \\S+$)");
    private static final Pattern REPEAT = Pattern.compile(
            "(?i),? (?:spun |rolled |tossed |(?<!, )drawn )?(?:[x\u00d7*] ?(\\d+)|(\\d+) times|twice)$");
    private static final Pattern WITH_PARTS =
            Pattern.compile("(?i)(\\S+) (?:(?:of|containing|with(?!.*, ?with)) )?(.+)");

    /** Labels that look alike are spelled as the first of them is, in every step. */
    private final Map<String, String> known = new HashMap<>();

    private StepsReader() {}

    public static List<Step> steps(String typed) {
        checkLength(typed, LONGEST);
        StepsReader reader = new StepsReader();
        List<Step> steps = new ArrayList<>();
        // The spaces at its ends make a first or last "then" a parting too, so that the missing step is refused.
        for (String item : THEN.split(" " + typed.replaceAll("[\\s\u00a0]+", " ") + " ", -1)) {
            steps.addAll(reader.draws(UserText.trim(item)));
            if (steps.size() > Experiment.MOST_STEPS) {
                throw new BadInputException(say("An experiment has at most {most} steps.", Experiment.MOST_STEPS));
            }
        }
        return steps;
    }

    /** One spinner, from its parts alone. */
    public static Step spinner(String typed) {
        return new StepsReader().withParts(Step.Kind.SPINNER, typed).orCoin();
    }

    /** Any that would do as names. They have no sizes. */
    static List<String> labels(String typed) {
        return list(typed).stream().map(new StepsReader()::label).toList();
    }

    private List<Step> draws(String typed) {
        Matcher replacement = REPLACEMENT.matcher(typed);
        if (!replacement.find()) {
            return repeated(typed);
        }
        boolean staysOut = replacement.group(1) != null;
        List<Step> draws = repeated(replacement.replaceFirst(""));
        if (!staysOut) {
            return draws;
        }
        Step bag = draws.get(0);
        if (bag.kind() != Step.Kind.BAG || draws.size() == 1) {
            throw new BadInputException(say("Only several draws from one bag can stay out."
                    + " Write them as one step, such as bag red:3,blue:2 x2 without replacement."));
        }
        if (draws.size() > bag.ways()) {
            throw new BadInputException(say(
                    "The bag holds {counters|# counter|# counters}, so {draws} draws cannot all stay out.",
                    bag.ways(),
                    draws.size()));
        }
        return IntStream.range(0, draws.size()).mapToObj(bag::after).toList();
    }

    private List<Step> repeated(String typed) {
        Matcher repeat = REPEAT.matcher(typed);
        if (!repeat.find() || endsInASize(typed)) {
            return List.of(step(typed));
        }
        String number = repeat.group(1) != null ? repeat.group(1) : repeat.group(2);
        int times = number == null ? 2 : UserText.number(number, 1, Experiment.MOST_STEPS);
        return Collections.nCopies(times, step(typed.substring(0, repeat.start())));
    }

    /** In "bag red x3, blue x2" the last number is no repeat. */
    private static boolean endsInASize(String typed) {
        List<String> items = UserText.list(typed);
        return items.size() > 1
                && items.stream().allMatch(item -> !item.contains(":") && REPEAT.split(item, -1).length == 2)
                && !REPEAT.matcher(REPEAT.matcher(typed).replaceFirst("")).find();
    }

    private Step step(String typed) {
        Matcher withParts = WITH_PARTS.matcher(typed);
        String kind = withParts.matches() ? UserText.word(withParts.group(1)) : "";
        if (kind.equals("spinner") || kind.equals("bag")) {
            return withParts(kind.equals("bag") ? Step.Kind.BAG : Step.Kind.SPINNER, withParts.group(2));
        }
        String word = UserText.word(typed);
        if (word.matches("d ?\\d+")) {
            return Step.die(DiceSet.parseSides(word));
        }
        return switch (word) {
            case "coin" -> spelled(Step.Kind.COIN, Step.coin().parts());
            case "die" -> Step.die(Step.USUAL_SIDES);
            default ->
                throw new BadInputException(say(
                        "{typed} is not a step. Use coin, die, d8, spinner rain,dry or bag red:3,blue:2."
                                + " Part steps with then, and repeat one as in coin x3.",
                        UserText.quote(typed)));
        };
    }

    private Step withParts(Step.Kind kind, String typed) {
        checkLength(typed, LONGEST);
        return spelled(kind, PartsReader.parts(typed, kind));
    }

    private Step spelled(Step.Kind kind, List<Step.Part> parts) {
        return new Step(
                kind,
                parts.stream()
                        .map(part -> new Step.Part(label(part.label()), part.size()))
                        .toList());
    }

    static List<String> list(String typed) {
        List<String> items = UserText.list(typed);
        checkLabels(items.size());
        items.forEach(item -> checkLength(item, LONGEST_ITEM));
        return items;
    }

    static void checkLength(String typed, int longest) {
        if (typed.length() > longest) {
            throw new BadInputException(say("{typed} is over {most} characters long.", UserText.quote(typed), longest));
        }
    }

    static void checkLabels(int labels) {
        if (labels < 1 || labels > Experiment.MOST_SECTIONS) {
            throw new BadInputException(
                    say("There may be 1 to {most} labels, not {count}.", Experiment.MOST_SECTIONS, labels));
        }
    }

    private String label(String typed) {
        if (Names.isInvisible(typed)) {
            throw new BadInputException(say("A label cannot be empty."));
        }
        String label = new Seat(typed, true).name();
        List<String> looks = Names.looks(label);
        for (String look : looks) {
            if (known.containsKey(look)) {
                return known.get(look);
            }
        }
        looks.forEach(look -> known.put(look, label));
        return label;
    }
}
