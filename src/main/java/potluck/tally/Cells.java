package potluck.tally;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import potluck.data.Csv;
import potluck.setup.Experiment;
import potluck.text.UserText;
import potluck.text.Words;

/** Reads single cells: the outcomes of one experiment, and numbers. */
final class Cells {
    private static final int LONGEST_FIGURE = 40;
    private static final Pattern FIGURE = Pattern.compile("[-+'.]?\\d[\\d.,/' ]*%?");

    /** A spreadsheet's mark for text, empty decimals, and the spaces in "dog: 1" and "3 + 4". */
    private static final Pattern PADDING = Pattern.compile("^'|[.,]0+$| (?=[:+] ?\\d)|(?<=[:+]) (?=\\d)");

    private final Map<String, Integer> outcomes = new HashMap<>();

    Cells(Experiment experiment) {
        List<String> labels = experiment.outcomes().stream().map(UserText::word).toList();
        for (int i = 0; i < labels.size(); i++) {
            for (String spelling : otherSpellings(labels.get(i))) {
                outcomes.putIfAbsent(spelling, i);
            }
            outcomes.put(labels.get(i), i);
        }
        for (int way = 0; way < experiment.faces().size(); way++) {
            outcomes.putIfAbsent(
                    experiment.faces().get(way), experiment.countedAs().get(way));
        }
    }

    private static List<String> otherSpellings(String label) {
        long number = UserText.wholeNumber(label).orElse(-1);
        if (number < 0) {
            return label.matches("heads|tails") ? List.of(label.substring(0, 1), label.substring(0, 4)) : List.of();
        }
        String word = number < Words.NUMBERS.size() ? Words.NUMBERS.get((int) number) : label;
        return List.of(word, word + (number == 6 ? "es" : "s"), label + "s", "face " + label, "sum " + label);
    }

    /** The place of the outcome that the cell names, or that its dice give. Else -1. */
    int outcome(String cell) {
        Integer exact = outcomes.get(cell);
        if (exact != null) {
            return exact;
        }
        String word = UserText.word(cell);
        return outcomes.getOrDefault(
                word, outcomes.getOrDefault(PADDING.matcher(word).replaceAll(""), -1));
    }

    /** Whether the cell is a number of any kind, such as 12, 0.5, 1/6 or 17%. */
    static boolean isFigure(String cell) {
        return cell.length() < LONGEST_FIGURE
                && FIGURE.matcher(UserText.word(cell)).matches();
    }

    static boolean isText(String cell) {
        return !cell.isEmpty() && !cell.equals("-") && !isFigure(cell);
    }

    /** Whether the cells run 1, 2, 3 and so on. */
    static boolean countUp(List<String> cells) {
        return IntStream.range(0, cells.size())
                .allMatch(i -> UserText.wholeNumber(cells.get(i)).orElse(0) == i + 1);
    }

    /** The text on one line, with nothing that could steer a terminal. */
    static String oneLine(String cell) {
        StringBuilder line = new StringBuilder();
        cell.codePoints().forEach(c -> line.appendCodePoint(UserText.isControl(c) ? ' ' : c));
        return Csv.unguarded(UserText.trim(line.toString()));
    }
}
