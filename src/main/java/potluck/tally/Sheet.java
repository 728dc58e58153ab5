package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import potluck.data.CsvParser;
import potluck.setup.Experiment;
import potluck.text.BadInputException;

/** A spreadsheet's rows that are not blank, and the same cells by column. */
public record Sheet(List<Line> rows, List<Line> columns) {
    public static final int MOST_BYTES = 1 << 20;

    private static final int SAMPLE = 20_000;

    public static void checkSize(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException("It is too large. A file of counts is at most 1 MB.");
        }
    }

    /** Takes the separator that brings out the most numbers and outcomes. Spaces do only where there is no other. */
    static Sheet parse(String text, Experiment experiment) {
        checkSize(text.length());
        if (text.contains("\0") || text.startsWith("PK\3\4")) {
            throw new BadInputException("It is a workbook. Save it as CSV first.");
        }
        String sample = text.substring(0, Math.min(text.length(), SAMPLE));
        if (!Pattern.compile("[,;\t|]").matcher(sample).find()
                && Pattern.compile("\\d +\\d").matcher(sample).find()) {
            return parse(text.replaceAll(" +", "\t"), experiment);
        }
        Function<String, Cell> reader = Cell.reader(experiment, ',');
        ToLongFunction<Character> values = each -> CsvParser.rows(sample, each).stream()
                .flatMap(List::stream)
                .map(reader)
                .filter(cell -> cell.outcome() >= 0 || cell.count() > 0)
                .count();
        char separator = Collections.max(List.of(',', ';', '\t', '|'), Comparator.comparingLong(values));
        return of(CsvParser.rows(text, separator), Cell.reader(experiment, separator));
    }

    static Sheet of(List<List<String>> texts, Function<String, Cell> reader) {
        List<Line> rows = new ArrayList<>();
        texts.forEach(row -> rows.add(
                new Line("row", rows.size() + 1, row.stream().map(reader).toList())));
        rows.removeIf(row -> !row.has(cell -> !cell.text().isEmpty()));
        return of(rows);
    }

    static Sheet of(List<Line> rows) {
        // A spreadsheet may save thousands of empty columns after the last.
        int width = rows.stream()
                .mapToInt(row -> row.lastPlace(cell -> !cell.text().isEmpty()) + 1)
                .reduce(0, Math::max);
        // One very long row makes every other as long. A byte for every few cells is the least that they would take.
        checkSize((long) width * rows.size() / 4);
        List<Line> columns = new ArrayList<>();
        for (int place : CountsHeader.range(0, width)) {
            List<Cell> cells = rows.stream().map(row -> row.cell(place)).toList();
            columns.add(new Line("column", place + 1, cells));
        }
        return new Sheet(rows, columns);
    }

    Sheet turned() {
        return new Sheet(/* rows= */ columns, /* columns= */ rows);
    }
}
