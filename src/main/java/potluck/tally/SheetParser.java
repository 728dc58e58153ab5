package potluck.tally;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.data.CsvParser;
import potluck.experiment.Experiment;
import potluck.text.BadInputException;

/** Parts a text into cells, by the separator that brings out the most numbers and outcomes. */
final class SheetParser {
    private static final int SAMPLE = 5_000;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern ANY_SEPARATOR = Pattern.compile("[,;\t|]");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d +\\d");

    private SheetParser() {}

    static Sheet parse(String text, Experiment experiment) {
        Sheet.checkSize(text.length());
        if (text.contains("\0") || text.startsWith("PK\3\4")) {
            throw new BadInputException("It is a workbook. Save it as CSV first.");
        }
        // Notes may fill the start, or the end.
        String sample = text.length() > 2 * SAMPLE
                ? text.substring(0, SAMPLE) + "\n" + text.substring(text.length() - SAMPLE)
                : text;
        if (!ANY_SEPARATOR.matcher(sample).find()
                && SPACED_NUMBERS.matcher(sample).find()) {
            return parse(text.replaceAll(" +", "\t"), experiment);
        }
        CellReader reader = new CellReader(experiment, ',');
        char separator = Collections.max(SEPARATORS, Comparator.comparingLong(each -> values(sample, each, reader)));
        List<List<String>> rows = CsvParser.rows(text, separator);
        return new Sheet(experiment, haveColons(rows, reader) ? partedAtColons(rows) : rows, separator, false);
    }

    private static long values(String sample, char separator, CellReader reader) {
        return CsvParser.rows(sample, separator).stream()
                .flatMap(List::stream)
                .map(reader::cell)
                .mapToLong(cell -> cell.outcome() >= 0 || cell.count() > 0
                        ? 2
                        : cell.results().size())
                .sum();
    }

    /** Whether every row with a value starts as "Ann: 3, 5, 2" does. */
    private static boolean haveColons(List<List<String>> rows, CellReader reader) {
        return rows.stream()
                .limit(Tally.MOST_STUDENTS)
                .filter(row -> row.size() > 1 || reader.cell(row.get(0)).isValue())
                .allMatch(row ->
                        row.get(0).contains(": ") && !reader.cell(row.get(0)).isResult());
    }

    private static List<List<String>> partedAtColons(List<List<String>> rows) {
        return rows.stream()
                .map(row -> row.get(0).contains(": ")
                        ? Stream.concat(
                                        Stream.of(row.get(0).split(": +", 2)),
                                        row.stream().skip(1))
                                .toList()
                        : row)
                .toList();
    }
}
