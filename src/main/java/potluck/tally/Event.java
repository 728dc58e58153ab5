package potluck.tally;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * The outcomes that count as a success.
 *
 * @param typed a word such as "even", or else a plain list of the outcomes
 * @param places where they stand among the experiment's outcomes
 */
public record Event(String typed, String phrase, List<String> outcomes, List<Integer> places) {
    private static final int LONGEST = 10_000;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9}) ?[-\u2013] ?(\\d{1,9})");

    private static final Map<String, String> KINDS =
            Map.of("even", "an even number", "odd", "an odd number", "prime", "a prime number");

    /** Reads "7,11", "8-12", "red", "even", "odd" or "prime". */
    static Event parse(String typed, List<String> all) {
        if (typed.length() > LONGEST) {
            throw new BadInputException("It is over " + Words.number(LONGEST) + " characters long.");
        }
        Set<String> chosen = new HashSet<>();
        UserText.list(typed).forEach(item -> chosen.addAll(named(item, all)));
        List<String> outcomes = all.stream().filter(chosen::contains).toList();
        List<Integer> places = outcomes.stream().map(all::indexOf).toList();
        String word = UserText.word(typed);
        return KINDS.containsKey(word) && UserText.wholeNumber(outcomes.get(0)).isPresent()
                ? new Event(word, KINDS.get(word), outcomes, places)
                : new Event(String.join(",", outcomes), phrase(outcomes), outcomes, places);
    }

    /** A label comes first, since a section may be called "odd" or "1-3". */
    private static List<String> named(String item, List<String> all) {
        List<String> labelled =
                all.stream().filter(outcome -> Names.lookAlike(item, outcome)).toList();
        LongPredicate test = test(UserText.word(item));
        Stream<String> numbers = all.stream()
                .filter(outcome -> UserText.wholeNumber(outcome).stream().anyMatch(test));
        List<String> found = labelled.isEmpty() ? numbers.toList() : labelled;
        if (found.isEmpty()) {
            throw new BadInputException(UserText.quote(item) + " is not among the outcomes, which are "
                    + (isRun(all) ? phrase(all) : Words.and(all))
                    + ". List some with commas, or use a range such as 8-12, even, odd or prime.");
        }
        return found;
    }

    private static LongPredicate test(String word) {
        Matcher range = RANGE.matcher(word);
        if (range.matches()) {
            return number -> number >= Long.parseLong(range.group(1)) && number <= Long.parseLong(range.group(2));
        }
        return switch (word) {
            case "even" -> number -> number % 2 == 0;
            case "odd" -> number -> number % 2 != 0;
            case "prime" -> number -> number > 1 && BigInteger.valueOf(number).isProbablePrime(Long.SIZE);
            default -> number -> false;
        };
    }

    private static String phrase(List<String> outcomes) {
        return isRun(outcomes) ? outcomes.get(0) + " to " + outcomes.get(outcomes.size() - 1) : Words.or(outcomes);
    }

    /** Whether these are more than three numbers in a row. */
    private static boolean isRun(List<String> outcomes) {
        long first = UserText.wholeNumber(outcomes.get(0)).orElse(0);
        return outcomes.size() > 3
                && IntStream.range(0, outcomes.size())
                        .allMatch(i -> outcomes.get(i).equals(String.valueOf(first + i)));
    }

    /** The sum of its outcomes' figures, given a figure for every outcome. */
    public int sum(List<Integer> figures) {
        return places.stream().mapToInt(figures::get).sum();
    }
}
