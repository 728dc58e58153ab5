package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import potluck.data.CsvParser;
import potluck.setup.Experiment;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * The rows of a spreadsheet that are not blank, or its columns as if they were rows.
 *
 * @param rowNumbers if it is turned on its side, the row that each cell of a line came from. Else empty
 */
public record Sheet(List<Line> lines, char separator, List<Integer> rowNumbers) {
    public static final int MOST_BYTES = 1 << 20;

    private static final int SAMPLE = 20_000;
    private static final int LONGEST_NAME = 100;

    /** Numbers that the separator has not parted. */
    private static final Pattern JAMMED =
            Pattern.compile("\\d[,;\t| ]{1,3}\\d{1,9}[,;\t| ]{1,3}\\d|[;\t|]\\d{1,9}[;\t|]\\d");

    /** A row or a column, with its number as a spreadsheet shows it. */
    record Line(int number, List<String> cells) {
        String cell(int place) {
            return place >= 0 && place < cells.size() ? cells.get(place) : "";
        }

        List<String> at(List<Integer> places) {
            return places.stream().map(this::cell).toList();
        }

        List<Integer> places(Predicate<String> test) {
            return IntStream.range(0, cells.size())
                    .filter(place -> test.test(cells.get(place)))
                    .boxed()
                    .toList();
        }

        boolean hasFigure() {
            return cells.stream().anyMatch(Cells::isFigure);
        }

        String firstText() {
            return cells.stream().filter(Cells::isText).findFirst().orElse("");
        }
    }

    public static void checkSize(int bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException("It is too large. A file of counts is at most 1 MB.");
        }
    }

    /** Takes the separator that brings out a whole header, or else the most numbers and outcomes. */
    static Sheet parse(String text, Experiment experiment) {
        checkSize(text.length());
        if (text.contains("\0") || text.startsWith("PK\3\4")) {
            throw new BadInputException("It is a workbook. Save it as CSV first.");
        }
        Cells cells = new Cells(experiment);
        String sample = text.substring(0, Math.min(text.length(), SAMPLE));
        char best = ',';
        long most = 0;
        for (char separator : (sample.chars().anyMatch(c -> ",;\t|".indexOf(c) >= 0) ? ",;\t|" : ", ").toCharArray()) {
            long score =
                    split(sample, separator).score(cells, experiment.outcomes().size());
            best = score > most ? separator : best;
            most = Math.max(most, score);
        }
        return split(text, best);
    }

    private static Sheet split(String text, char separator) {
        return of(
                separator == ' ' ? CsvParser.rows(text.replaceAll(" +", "\t"), '\t') : CsvParser.rows(text, separator),
                separator);
    }

    static Sheet of(List<List<String>> rows, char separator) {
        List<Line> lines = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            int end = rows.get(row).size();
            while (end > 0 && rows.get(row).get(end - 1).isEmpty()) {
                end--;
            }
            if (end > 0) {
                lines.add(new Line(row + 1, List.copyOf(rows.get(row).subList(0, end))));
            }
        }
        return new Sheet(lines, separator, List.of());
    }

    private long score(Cells cells, int outcomes) {
        boolean header = lines.stream()
                .anyMatch(line -> outcomes
                        == line.cells().stream()
                                .map(cells::outcome)
                                .filter(found -> found >= 0)
                                .distinct()
                                .count());
        // A space also parts a title such as "Period 3", so one number in a row proves nothing.
        return (header ? SAMPLE : 0)
                + lines.stream()
                        .mapToLong(line -> line.places(cell -> cells.outcome(cell) >= 0 || count(cell) > 0)
                                .size())
                        .filter(values -> values > 1 || separator != ' ')
                        .sum();
    }

    Sheet turned() {
        List<List<String>> columns = IntStream.range(0, width())
                .mapToObj(place -> column(lines, place))
                .toList();
        return new Sheet(
                of(columns, separator).lines(),
                separator,
                lines.stream().map(Line::number).toList());
    }

    boolean isTurned() {
        return !rowNumbers.isEmpty();
    }

    int width() {
        return lines.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
    }

    static List<String> column(List<Line> lines, int place) {
        return lines.stream().map(line -> line.cell(place)).toList();
    }

    /** The whole number in a cell, 0 for a blank, and -1 for anything else. */
    long count(String cell) {
        String digits = UserText.word(cell).replaceFirst("^'", "").replaceFirst("[.,]0{1,2}$", "");
        if (digits.isEmpty() || digits.equals("-")) {
            return 0;
        }
        // Only where commas separate the cells is a comma in a number sure to mark thousands.
        String thousands = separator == ',' ? "[, ']" : "[ ']";
        boolean grouped = digits.matches("\\d{1,3}(" + thousands + "\\d{3}){1,5}");
        return Math.max(
                -1,
                UserText.wholeNumber(grouped ? digits.replaceAll(thousands, "") : digits)
                        .orElse(-1));
    }

    String name(Line line, String cells) {
        if (cells.length() > LONGEST_NAME) {
            throw refusal(line, "The name " + UserText.quote(cells) + " is over " + LONGEST_NAME + " characters long.");
        }
        return Cells.oneLine(cells);
    }

    /** A line that is about to be passed over as a note must not be somebody's numbers. */
    void checkIsNote(Line line) {
        if (line.cells().stream().anyMatch(cell -> JAMMED.matcher(cell).find())) {
            throw refusal(line, "Its numbers are not separated as those of the other rows are.");
        }
    }

    Tally.LeftOut leftOut(Line line, String label) {
        return new Tally.LeftOut(lineKind(), line.number(), shortened(label));
    }

    Tally.LeftOut leftOut(int place, String label) {
        return new Tally.LeftOut(placeKind(), isTurned() ? rowNumbers.get(place) : place + 1, shortened(label));
    }

    private static String shortened(String label) {
        return Cells.oneLine(label.substring(0, Math.min(label.length(), LONGEST_NAME)));
    }

    String lineKind() {
        return isTurned() ? "column" : "row";
    }

    String placeKind() {
        return isTurned() ? "row" : "column";
    }

    BadInputException refusal(Line line, String reason) {
        return new BadInputException(Words.capitalised(lineKind()) + " " + line.number() + ": " + reason);
    }

    /** A cell's refusal starts with its row, whichever way the sheet lies. */
    BadInputException refusal(Line line, int place, String reason) {
        return new BadInputException("Row " + (isTurned() ? rowNumbers.get(place) : line.number()) + ": " + reason);
    }
}
