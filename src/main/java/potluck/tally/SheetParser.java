package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import potluck.data.CsvParser;
import potluck.setup.Experiment;
import potluck.text.BadInputException;

/** Parts a text into cells, by the separator that brings out the most numbers and outcomes. */
record SheetParser(CellReader reader) {
    private static final int SAMPLE = 10_000;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ' ');
    private static final Pattern NAME_AND_SIGN = Pattern.compile("([^:]{1,100}?)(?:: |(?<=\\D):| [-=\u2013] )(.+)");

    static Sheet parse(String text, Experiment experiment) {
        Sheet.checkSize(text.length());
        if (text.contains("\0") || text.startsWith("PK\3\4")) {
            throw new BadInputException("It is a workbook. Save it as CSV first.");
        }
        SheetParser parser = new SheetParser(new CellReader(experiment, ','));
        // Notes may fill the start, or the end.
        String sample = text.length() > SAMPLE
                ? text.substring(0, SAMPLE / 2) + "\n" + text.substring(text.length() - SAMPLE / 2)
                : text;
        List<Integer> scores =
                SEPARATORS.stream().map(each -> parser.score(sample, each)).toList();
        char separator = SEPARATORS.get(scores.indexOf(Collections.max(scores)));
        return new Sheet(experiment, parser.rows(text, separator), separator, false);
    }

    /** Spaces also stand between words, so they are a separator only where some stand between values. */
    private int score(String sample, char separator) {
        int score = 0;
        boolean sideBySide = false;
        for (List<String> row : rows(sample, separator)) {
            boolean afterValue = false;
            for (String text : row) {
                Cell cell = reader.cell(text);
                boolean isValue = cell.outcome() >= 0 || (cell.isFilled() && cell.count() >= 0);
                score += isValue ? 2 : Math.max(0, 2 * cell.results().size() - 1);
                sideBySide |= afterValue && isValue;
                afterValue = isValue;
            }
        }
        return separator != ' ' || sideBySide ? score : 0;
    }

    private List<List<String>> rows(String text, char separator) {
        if (separator != ' ') {
            return partedAtSigns(CsvParser.rows(text, separator));
        }
        return CsvParser.rows(text.replace("\t", "|").replaceAll(" +", "\t"), '\t').stream()
                .map(this::withOneName)
                .toList();
    }

    /** The words before a row's first number are one name, however many they are. */
    private List<String> withOneName(List<String> row) {
        int words = 0;
        while (words < row.size()
                && reader.cell(row.get(words)).isText()
                && !reader.cell(row.get(words)).isResult()) {
            words++;
        }
        return words < 2 || words == row.size()
                ? row
                : startingWith(List.of(String.join(" ", row.subList(0, words))), row, words);
    }

    /** As in "Ann: 3, 5, 2", if most rows start so, and the others do not show that "Ann: 3" is one cell. */
    private List<List<String>> partedAtSigns(List<List<String>> rows) {
        List<List<String>> top = rows.subList(0, Math.min(rows.size(), Tally.MOST_STUDENTS));
        List<List<String>> named = top.stream().filter(SheetParser::hasSign).toList();
        if (named.isEmpty()) {
            return rows;
        }
        List<List<String>> others = top.stream()
                .filter(row -> !row.get(0).isEmpty() && !hasSign(row))
                .toList();
        int size = named.get(named.size() - 1).size();
        boolean areAligned = size > 1 && others.stream().anyMatch(row -> row.size() == size);
        return areAligned || others.size() > named.size()
                ? rows
                : rows.stream().map(this::partedAtSign).toList();
    }

    private static boolean hasSign(List<String> row) {
        return NAME_AND_SIGN.matcher(row.get(0)).matches();
    }

    private List<String> partedAtSign(List<String> row) {
        Matcher first = NAME_AND_SIGN.matcher(row.get(0));
        if (!first.matches() || reader.cell(row.get(0)).isResult()) {
            return row;
        }
        Cell rest = reader.cell(first.group(2).trim());
        return rest.count() >= 0 || rest.isResult() ? startingWith(List.of(first.group(1), rest.text()), row, 1) : row;
    }

    /** The row, with these in place of its first cells. */
    private static List<String> startingWith(List<String> start, List<String> row, int replaced) {
        List<String> changed = new ArrayList<>(start);
        changed.addAll(row.subList(replaced, row.size()));
        return changed;
    }
}
