package potluck.setup;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** Some dice that are rolled together, by their numbers of sides, and what is tallied of them. */
public record DiceSet(List<Integer> sides, Rule rule) {
    public static final int MOST_SIDES = 100;
    public static final int MOST_DICE = 5;

    private static final int MOST_WAYS = 10_000;
    private static final int MOST_OUTCOMES = 200;

    /** What makes one number of a roll. */
    public enum Rule {
        TOTAL,
        DIFFERENCE,
        PRODUCT,
        HIGHEST;

        int of(List<Integer> roll) {
            return switch (this) {
                case TOTAL -> roll.stream().reduce(0, Integer::sum);
                case DIFFERENCE -> Collections.max(roll) - Collections.min(roll);
                case PRODUCT -> roll.stream().reduce(1, (product, die) -> product * die);
                case HIGHEST -> Collections.max(roll);
            };
        }
    }

    /** Reads "6", "6,6", "3d6" or "d4+d20". */
    public static DiceSet parse(String typed) {
        List<String> dice = split(typed);
        if (dice.size() > MOST_DICE) {
            throw UserText.refusal(typed, "is more than " + MOST_DICE + " dice.");
        }
        return new DiceSet(dice.stream().map(DiceSet::parseSides).toList(), Rule.TOTAL);
    }

    /** The text for each die. It stops at one die too many. */
    public static List<String> split(String typed) {
        String word = UserText.word(typed).replace("d ", "d").replaceFirst("^([2-5]) (?=d\\d+$)", "$1");
        if (word.matches("[2-9]d\\d+ ?\\+ ?\\d+")) {
            throw UserText.refusal(typed, "seems to add a number. Write only dice, like 2d6+d4.");
        }
        return UserText.words(word.replace('+', ',')).stream()
                .map(item -> item.matches("[1-9]\\d?d\\d+") ? item.split("d", 2) : new String[] {"1", item})
                .flatMap(parts -> Collections.nCopies(Integer.parseInt(parts[0]), parts[1]).stream())
                .limit(MOST_DICE + 1)
                .toList();
    }

    /** Reads "6" or "d6". */
    public static int parseSides(String typed) {
        return UserText.number(UserText.word(typed).replaceFirst("^(1 ?)?d ?(?=\\d)", ""), 1, MOST_SIDES);
    }

    public Experiment experiment() {
        List<List<Integer>> rolls = rolls();
        List<Integer> values = rolls.stream().map(rule::of).toList();
        List<Integer> outcomes = values.stream().distinct().sorted().toList();
        if (outcomes.size() > MOST_OUTCOMES) {
            throw new BadInputException("That gives " + Words.count(outcomes.size(), "outcome")
                    + ". A tally has at most " + MOST_OUTCOMES + ".");
        }
        List<String> faces = rolls.stream().map(roll -> joined(roll, "+")).toList();
        List<String> names = outcomes.stream().map(String::valueOf).toList();
        List<Integer> countedAs = values.stream().map(outcomes::indexOf).toList();
        return new Experiment(Optional.of(this), faces, names, countedAs, Optional.empty());
    }

    /** Every way to fall. The first die changes slowest, and printed answer keys rely on that. */
    private List<List<Integer>> rolls() {
        long ways = sides.stream().mapToLong(die -> die).reduce(1, (product, die) -> product * die);
        if (ways > MOST_WAYS) {
            throw new BadInputException("These dice can fall in " + Words.number(ways) + " ways. A tally takes at most "
                    + Words.number(MOST_WAYS) + ".");
        }
        List<List<Integer>> rolls = List.of(List.of());
        for (int die : sides) {
            rolls = rolls.stream()
                    .flatMap(roll -> IntStream.rangeClosed(1, die)
                            .mapToObj(face -> Stream.concat(roll.stream(), Stream.of(face))
                                    .toList()))
                    .toList();
        }
        return rolls;
    }

    String phrase() {
        List<Integer> kinds = sides.stream().distinct().count() == 1 ? sides.subList(0, 1) : sides;
        String dice = Words.NUMBERS.get(sides.size()) + (sides.size() == 1 ? " die" : " dice") + " with "
                + Words.and(kinds) + (kinds.equals(List.of(1)) ? " side" : " sides");
        return switch (rule) {
            case TOTAL -> dice;
            case HIGHEST -> dice + ", by the highest";
            case DIFFERENCE, PRODUCT -> dice + ", by their " + UserText.name(rule);
        };
    }

    static String joined(List<Integer> numbers, String separator) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(separator));
    }
}
