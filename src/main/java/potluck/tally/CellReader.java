package potluck.tally;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import potluck.setup.Experiment;
import potluck.text.UserText;
import potluck.text.Words;

/** Knows how counts and an experiment's outcomes are spelled, and makes a sheet's cells. */
final class CellReader {
    /** A spreadsheet's mark for text, empty decimals, and the spaces in "dog: 1" and "3 + 4". */
    private static final Pattern PADDING = Pattern.compile("^'|[.,]0+$| (?=[:+] ?\\w)|(?<=[:+]) (?=\\w)");

    private static final Pattern COUNT_PADDING = Pattern.compile("^'|[.,]0{1,2}$");
    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}([, ']\\d{3}){1,5}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ,;.!?#*=_/'\u2019\"()\\[\\]-]+|:(?!\\d)|(?=%)");
    private static final Pattern BETWEEN_RESULTS = Pattern.compile(", ?| ");
    private static final Pattern ANY_SEPARATOR = Pattern.compile("[,;| ]+");

    /** A larger number in a note is more likely a year than a count. */
    private static final int LARGEST_JAMMED = 999;

    private final Map<String, Integer> outcomes = new HashMap<>();
    private final Map<String, Cell> cells = new HashMap<>();
    private final char separator;

    CellReader(Experiment experiment, char separator) {
        this.separator = separator;
        List<String> labels = experiment.outcomes().stream().map(UserText::word).toList();
        for (int way = 0; way < experiment.faces().size(); way++) {
            outcomes.put(experiment.faces().get(way), experiment.countedAs().get(way));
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
        Cell cell = cells.get(text);
        if (cell == null) {
            cell = new Cell(this, text, UserText.word(text));
            cells.put(text, cell);
        }
        return cell;
    }

    int outcome(String word) {
        Integer exact = outcomes.get(word);
        if (exact != null) {
            return exact;
        }
        return hasAny(word, "'.,:+")
                ? outcomes.getOrDefault(PADDING.matcher(word).replaceAll(""), -1)
                : -1;
    }

    long count(String word) {
        if (Character.isLetter(word.charAt(0))) {
            return -1;
        }
        String digits =
                hasAny(word, "'., ") ? ungrouped(COUNT_PADDING.matcher(word).replaceAll("")) : word;
        // Anything over the limit is refused alike, and this way no sum overflows.
        return Math.min(UserText.wholeNumber(digits).orElse(-1), Integer.MAX_VALUE);
    }

    /** Among semicolons a comma is a decimal mark. Among tabs it may be either, so 1,000 may be 1. */
    private String ungrouped(String digits) {
        boolean commaGroups = separator == ',' || (separator == '\t' && !digits.endsWith(",000"));
        return THOUSANDS.matcher(digits).matches() ? digits.replaceAll(commaGroups ? "[, ']" : "[ ']", "") : digits;
    }

    /** The one outcome that a heading holds as a word, unless it heads a prediction or a share. Else -1. */
    int heldIn(String heading) {
        List<String> words = List.of(BETWEEN_WORDS.split(heading));
        int held = -1;
        for (String word : words) {
            int outcome = outcomes.getOrDefault(word, word.endsWith("s") ? singular(word) : -1);
            if (outcome >= 0 && held >= 0 && outcome != held) {
                return -1;
            }
            held = Math.max(held, outcome);
        }
        return held >= 0 && words.stream().anyMatch(Kind.DERIVED::matches) ? -1 : held;
    }

    private int singular(String word) {
        return word.length() > 2 ? outcome(word.substring(0, word.length() - 1)) : -1;
    }

    /** "3,5" may be a decimal, "3 4" may be two dice, and "Bea" is a name, so none of them is a list. */
    List<Integer> listedIn(Cell cell) {
        String word = cell.word();
        if (hasAny(word, ", ")) {
            List<String> parts = List.of(BETWEEN_RESULTS.split(word));
            return cell.is(Kind.SHARE) || outcomes.containsKey(String.join("+", parts)) ? List.of() : all(parts);
        }
        boolean isOneCase = cell.text().equals(word) || cell.text().equals(word.toUpperCase(Locale.ROOT));
        boolean mayBeLetters = cell.isText() && isOneCase && outcomes.containsKey(word.substring(0, 1));
        return mayBeLetters ? all(List.of(word.split(""))) : List.of();
    }

    private List<Integer> all(List<String> parts) {
        return parts.stream().allMatch(outcomes::containsKey)
                ? parts.stream().map(outcomes::get).toList()
                : List.of();
    }

    boolean isJammed(String word) {
        int run = 0;
        for (String part : ANY_SEPARATOR.split(word, -1)) {
            long count = part.isEmpty() ? -1 : count(part);
            run = outcome(part) >= 0 || (count >= 0 && count <= LARGEST_JAMMED) ? run + 1 : 0;
            if (run > 1) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasAny(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
