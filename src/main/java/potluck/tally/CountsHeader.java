package potluck.tally;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import potluck.data.CsvParser;
import potluck.text.BadInputException;
import potluck.text.UserText;

/**
 * The header of a file of counts: where it is, and what stands in each column.
 *
 * @param row counted from 0
 * @param outcomeColumns the column of each of the experiment's outcomes, or -1 if it has none
 */
record CountsHeader(char separator, int row, List<String> cells, List<Integer> outcomeColumns) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    /** A title and notes may stand above the header, but not without end. */
    private static final int ROWS_TO_SEARCH = 50;

    private static final Pattern TOTAL = Pattern.compile(
            "((class|grand|row|column) )?(totals?|sum|summe|gesamt|somme|suma|totale|totaal)( \\w+)?:?|all|class|pooled");

    /** The first row that names the most outcomes, with the separator that makes it so. */
    static CountsHeader find(String text, List<String> outcomes) {
        CountsHeader best = new CountsHeader(',', 0, List.of(), List.of());
        for (char separator : SEPARATORS) {
            List<List<String>> rows = CsvParser.rows(text, separator);
            for (int row = 0; row < Math.min(rows.size(), ROWS_TO_SEARCH); row++) {
                List<String> cells =
                        rows.get(row).stream().map(CountsHeader::label).toList();
                CountsHeader header = new CountsHeader(
                        separator,
                        row,
                        cells,
                        outcomes.stream().map(cells::indexOf).toList());
                best = header.found() > best.found() ? header : best;
            }
        }
        return best.checked(outcomes);
    }

    private static String label(String cell) {
        return UserText.word(cell)
                .replaceFirst("^'", "")
                .replaceFirst("[.,]0+$", "")
                .replaceFirst(" ?: ?(?=\\d)", ":");
    }

    private long found() {
        return outcomeColumns.stream().filter(column -> column >= 0).count();
    }

    private CountsHeader checked(List<String> outcomes) {
        if (found() == 0) {
            throw new BadInputException("There is no header. One row must name the outcomes, from " + outcomes.get(0)
                    + " to " + outcomes.get(outcomes.size() - 1) + ".");
        }
        for (String outcome : outcomes) {
            int times = Collections.frequency(cells, outcome);
            if (times != 1) {
                throw CountsFile.refusal(
                        row,
                        "The header has " + (times == 0 ? "no column" : times + " columns") + " for " + outcome
                                + ". It needs one for each outcome of this spinner or these dice.");
            }
        }
        for (int column = 0; column < cells.size(); column++) {
            if (!outcomeColumns.contains(column)
                    && UserText.wholeNumber(cells.get(column)).isPresent()) {
                throw CountsFile.refusal(
                        row, UserText.quote(cells.get(column)) + " is not an outcome of this spinner or these dice.");
            }
        }
        return this;
    }

    static boolean saysTotal(String cell) {
        return TOTAL.matcher(UserText.word(cell)).matches();
    }

    boolean isTotalColumn(int column) {
        return column < cells.size()
                && saysTotal(cells.get(column))
                && !cells.get(column).equals("class");
    }

    /** Whatever stands before the counts names the student, and so does a later column that says it is the name. */
    boolean isNameColumn(int column) {
        return (column < Collections.min(outcomeColumns) && !isTotalColumn(column))
                || (column < cells.size() && cells.get(column).matches("(student|pupil|group)s?( name)?|names?"));
    }
}
