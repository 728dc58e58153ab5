package potluck.experiment;

import static potluck.text.Sentence.say;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.Sentence;
import potluck.text.UserText;

/**
 * The outcomes that count as a success. There may be none, as when one die is to show 7.
 *
 * @param places where the outcomes stand among the experiment's
 * @param impossible numbers that were named, but cannot come up
 */
public record Event(Sentence phrase, List<String> outcomes, List<Integer> places, List<String> impossible) {
    private static final int LONGEST = 10_000;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9}) ?[-\u2013] ?(\\d{1,9})");

    /** Reads "7,11", "8-12", "red", "red+heads", "even", "odd", "prime", "same" or "different". */
    public static Event parse(String typed, Experiment experiment) {
        StepsReader.checkLength(typed, LONGEST);
        List<String> all = experiment.outcomes();
        Set<String> chosen = new HashSet<>();
        Set<String> impossible = new LinkedHashSet<>();
        for (String item : UserText.list(typed)) {
            List<String> found = named(item, experiment);
            chosen.addAll(found);
            if (found.isEmpty()) {
                impossible.add(UserText.word(item));
            }
        }
        List<String> outcomes = all.stream().filter(chosen::contains).toList();
        List<Integer> places = outcomes.stream().map(all::indexOf).toList();
        List<String> named =
                Stream.concat(outcomes.stream(), impossible.stream()).toList();
        OutcomeWords words = new OutcomeWords(experiment);
        Sentence phrase = switch (labelled(typed, all).isEmpty() ? UserText.word(typed) : "") {
            case "even" -> words.ofKind(say("an even number"));
            case "odd" -> words.ofKind(say("an odd number"));
            case "prime" -> words.ofKind(say("a prime number"));
            case "same" -> say("results that are all the same");
            case "different" -> say("results that are not all the same");
            default -> words.of(named);
        };
        return new Event(phrase, outcomes, places, List.copyOf(impossible));
    }

    /** A label comes first, since a section may be called "odd" or "1-3". A number may name nothing, but no word may. */
    private static List<String> named(String item, Experiment experiment) {
        List<String> all = experiment.outcomes();
        List<String> labelled = labelled(item, all);
        if (!labelled.isEmpty()) {
            return labelled;
        }
        String word = UserText.word(item);
        if (word.equals("same") || word.equals("different")) {
            return alike(word, experiment);
        }
        List<String> numbers = all.stream()
                .filter(outcome -> UserText.wholeNumber(outcome).isPresent())
                .toList();
        LongPredicate test = test(word)
                .filter(any -> !numbers.isEmpty())
                .orElseThrow(() -> new BadInputException(say(
                        "{typed} is not an outcome. An outcome is {outcomes}."
                                + " List some with commas, or use a range such as 8-12, even, odd or prime.",
                        UserText.quote(item),
                        OutcomeWords.listed(all))));
        return numbers.stream()
                .filter(outcome -> test.test(UserText.wholeNumber(outcome).orElseThrow()))
                .toList();
    }

    /** The outcomes in which all the steps show the same label, or those in which they do not. */
    private static List<String> alike(String word, Experiment experiment) {
        if (experiment.measure().isPresent() || experiment.steps().size() < 2) {
            throw new BadInputException(say(
                    "{typed} is for several steps that are tallied by what they show, such as the steps die x2.",
                    UserText.quote(word)));
        }
        return Path.through(experiment.steps(), Experiment.MOST_OUTCOMES).stream()
                .filter(path -> (Experiment.distinct(path.labels()).size() == 1) == word.equals("same"))
                .map(Path::name)
                .toList();
    }

    /** In a link that is written by hand, a + arrives as a space. */
    private static List<String> labelled(String item, List<String> all) {
        List<String> exact =
                all.stream().filter(outcome -> Names.lookAlike(item, outcome)).toList();
        if (!exact.isEmpty()) {
            return exact;
        }
        String spaced = item.replace('+', ' ');
        return all.stream()
                .filter(outcome -> outcome.matches(".+\\+.+") && Names.lookAlike(spaced, outcome.replace('+', ' ')))
                .toList();
    }

    private static Optional<LongPredicate> test(String word) {
        Matcher range = RANGE.matcher(word);
        if (range.matches()) {
            long from = Long.parseLong(range.group(1));
            long to = Long.parseLong(range.group(2));
            return from <= to ? Optional.of(number -> number >= from && number <= to) : Optional.empty();
        }
        OptionalLong one = UserText.wholeNumber(word);
        return switch (word) {
            case "even" -> Optional.of(number -> number % 2 == 0);
            case "odd" -> Optional.of(number -> number % 2 != 0);
            case "prime" ->
                Optional.of(number -> number > 1 && BigInteger.valueOf(number).isProbablePrime(Long.SIZE));
            default -> one.isPresent() ? Optional.of(number -> number == one.getAsLong()) : Optional.empty();
        };
    }

    /** The sum of its outcomes' figures, given a figure for every outcome. */
    public long sum(List<? extends Number> figures) {
        return places.stream()
                .mapToLong(place -> figures.get(place).longValue())
                .sum();
    }
}
