package potluck.sheet;

import static potluck.sheet.Lists.map;
import static potluck.text.Sentence.say;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.experiment.Experiment;
import potluck.text.BadInputException;

/** Parts a text into cells, by the separator that brings out the most numbers and outcomes. */
public final class SheetParser {
    private static final int SAMPLE = 2_000;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern ANY_SEPARATOR = Pattern.compile("[,;\t|]");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d +\\d");

    /** As in "Ann: 3, 5, 2" and "Ann - 3, 5, 2". */
    private static final Pattern AFTER_NAME = Pattern.compile("(:| -) +");

    private SheetParser() {}

    public static Sheet parse(String text, Experiment experiment) {
        Sheet.checkSize(text.length());
        if (text.contains("\0")) {
            throw new BadInputException(say("It is not text. Save it as CSV, or as an .xlsx workbook."));
        }
        // Notes may fill the start, or the end.
        String sample = text.length() > 2 * SAMPLE
                ? text.substring(0, SAMPLE) + "\n" + text.substring(text.length() - SAMPLE)
                : text;
        boolean isSpaced = !ANY_SEPARATOR.matcher(sample).find()
                && SPACED_NUMBERS.matcher(sample).find();
        Outcomes outcomes = new Outcomes(experiment);
        char separator = SEPARATORS.stream()
                .filter(each -> sample.indexOf(each) >= 0)
                .max(Comparator.comparingLong(each -> values(sample, new CellReader(outcomes, each))))
                .orElse(isSpaced ? '\t' : ',');
        CellReader reader = new CellReader(outcomes, separator);
        List<Cell[]> rows = reader.rows(isSpaced ? text.replaceAll(" +", "\t") : text);
        boolean areNamed = text.contains(" ")
                && rows.stream()
                        .filter(row -> row.length > 1 || row[0].isFigure())
                        .allMatch(SheetParser::startsWithName);
        return new Sheet(experiment, areNamed ? map(rows, row -> withNameApart(row, reader)) : rows, reader);
    }

    /** A value in a cell of its own is worth a little more than one in a list. */
    private static long values(String sample, CellReader reader) {
        return reader.rows(sample).stream()
                .flatMap(Stream::of)
                .mapToLong(cell -> cell.isCount() || cell.results().size() == 1
                        ? 100
                        : 99 * cell.results().size())
                .sum();
    }

    private static boolean startsWithName(Cell[] row) {
        return AFTER_NAME.matcher(row[0].text()).find() && !row[0].isResult();
    }

    private static Cell[] withNameApart(Cell[] row, CellReader reader) {
        if (!startsWithName(row)) {
            return row;
        }
        Stream<String> first = Stream.of(AFTER_NAME.split(row[0].text(), 2));
        return reader.cells(Stream.concat(first, Stream.of(row).skip(1).map(Cell::text)));
    }
}
