package potluck.tally;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.experiment.Experiment;
import potluck.experiment.Path;
import potluck.text.UserText;
import potluck.text.Words;

/** Knows how counts and an experiment's outcomes are spelled, and makes a sheet's cells. */
final class CellReader {
    private static final List<String> BLANKS = List.of("", "-", "\u2013", "\u2014");

    /** A spreadsheet's mark for text, empty decimals, and the spaces in "dog: 1" and "3 + 4". */
    private static final Pattern PADDING = Pattern.compile("^'|[.,]0+$| (?=[:+] ?\\w)|(?<=[:+]) (?=\\w)");

    private static final Pattern COUNT_PADDING = Pattern.compile("^'|[.,]0{1,2}$");
    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}([, ']\\d{3}){1,5}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ,;.!?#*=_/'\u2019\"()\\[\\]-]+|:(?!\\d)");
    private static final List<Kind> NEVER_OUTCOMES = List.of(Kind.NAME, Kind.PERSON, Kind.TITLE, Kind.DERIVED);

    private final Map<String, Integer> outcomes = new HashMap<>();
    private final Map<String, Cell> cells = new HashMap<>();
    private final char separator;

    CellReader(Experiment experiment, char separator) {
        this.separator = separator;
        List<String> labels = experiment.outcomes().stream().map(UserText::word).toList();
        for (Path path : Path.through(experiment.steps(), 10_000)) {
            outcomes.put(path.name(), experiment.outcomes().indexOf(experiment.outcomeOf(path.labels())));
        }
        labels.forEach(label -> spellings(label).forEach(spelling -> outcomes.put(spelling, labels.indexOf(label))));
        labels.forEach(label -> outcomes.put(label, labels.indexOf(label)));
    }

    private static List<String> spellings(String label) {
        long number = UserText.wholeNumber(label).orElse(-1);
        if (number < 0) {
            return label.matches("heads|tails") ? List.of(label.substring(0, 1), label.substring(0, 4)) : List.of();
        }
        String word = number < Words.NUMBERS.size() ? Words.NUMBERS.get((int) number) : label;
        return List.of(word, word + (number == 6 ? "es" : "s"), label + "s", "face " + label, "sum " + label);
    }

    Cell cell(String text) {
        return cells.computeIfAbsent(text, this::classify);
    }

    private Cell classify(String text) {
        String word = UserText.word(text);
        boolean mayBePadded = !outcomes.containsKey(word) && holdsAny(word, "'.,:+");
        int outcome = outcomes.getOrDefault(mayBePadded ? PADDING.matcher(word).replaceAll("") : word, -1);
        int named = outcome >= 0 ? outcome : namedIn(word);
        List<Integer> results = outcome >= 0 ? List.of(outcome) : listedIn(text, word);
        long count = count(word);
        boolean isFilled = outcome >= 0 || count != 0 || word.contains("0");
        boolean isFigure = count >= 0 ? isFilled : isOtherFigure(word);
        return new Cell(text, word, isFilled, isFigure, count, outcome, named, results, new EnumMap<>(Kind.class));
    }

    /** Such as 2.5, 1/6 or 17%. */
    private static boolean isOtherFigure(String word) {
        return !Character.isLetter(word.charAt(0)) && word.length() <= Cell.LONGEST_LABEL && Kind.FIGURE.matches(word);
    }

    /** A large sheet has no time to try a pattern on every text, so this is asked first. */
    private static boolean holdsAny(String word, String marks) {
        for (int at = 0; at < word.length(); at++) {
            if (marks.indexOf(word.charAt(at)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private long count(String word) {
        if (BLANKS.contains(word)) {
            return 0;
        }
        if (Character.isLetter(word.charAt(0))) {
            return -1;
        }
        String digits = holdsAny(word, "'., ") ? digitsOf(word) : word;
        // Anything over the limit is refused alike, and this way no sum overflows.
        return Math.min(UserText.wholeNumber(digits).orElse(-1), Integer.MAX_VALUE);
    }

    private String digitsOf(String number) {
        String digits = COUNT_PADDING.matcher(number).replaceAll("");
        // Among semicolons a comma is a decimal mark. Among tabs it may be either, so 1,000 may be 1.
        boolean commaGroups = separator == ',' || (separator == '\t' && !digits.endsWith(",000"));
        return THOUSANDS.matcher(digits).matches() ? digits.replaceAll(commaGroups ? "[, ']" : "[ ']", "") : digits;
    }

    /** The one outcome that a heading holds as a word. "Roll 1", "Group 1" and "Expected heads" name none. */
    private int namedIn(String heading) {
        List<String> words = List.of(BETWEEN_WORDS.split(heading));
        List<String> held = new ArrayList<>(words);
        held.retainAll(outcomes.keySet());
        boolean names = held.size() == 1
                && Stream.of(Kind.FIGURE, Kind.TRIAL, Kind.DIE).noneMatch(kind -> kind.matches(heading))
                && NEVER_OUTCOMES.stream().noneMatch(kind -> words.stream().anyMatch(kind::matches));
        return names ? outcomes.getOrDefault(held.get(0), -1) : -1;
    }

    /** "3,5" may be a decimal, "3 4" may be two dice, and "Bea" is a name, so none of them is a list. */
    private List<Integer> listedIn(String text, String word) {
        List<String> parts = List.of(word.replace(", ", " ").replace(',', ' ').split(" "));
        if (parts.size() == 1 && areLettersOfOneCase(text, word)) {
            parts = word.chars()
                    .mapToObj(letter -> String.valueOf((char) letter))
                    .toList();
        }
        boolean isList = parts.size() > 1
                && outcomes.keySet().containsAll(parts)
                && !Kind.SHARE.matches(word)
                && !outcomes.containsKey(String.join("+", parts));
        return isList ? parts.stream().map(outcomes::get).toList() : List.of();
    }

    private static boolean areLettersOfOneCase(String text, String word) {
        return word.chars().allMatch(Character::isLetter)
                && (text.equals(word) || text.equals(word.toUpperCase(Locale.ROOT)));
    }
}
