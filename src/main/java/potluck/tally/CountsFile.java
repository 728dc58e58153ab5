package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import potluck.setup.Experiment;
import potluck.tally.Sheet.Line;
import potluck.tally.Totals.Row;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** Reads the counts of a real spinner or real dice, as a spreadsheet saves them or a teacher pastes or types them. */
final class CountsFile {
    private static final int MOST_LINES = 1_000;

    /** What no count looks like. 1.500 is not among them, since it is a count in some countries. */
    private static final Pattern SHARE = Pattern.compile("(?![1-9]\\d{0,2}[.,]\\d{3}$)-?\\d*[.,/]\\d+|.*\\d ?%");

    private final CountsHeader header;
    private final Sheet sheet;
    private final boolean hasNotes;
    private final List<Tally.LeftOut> leftOut = new ArrayList<>();

    private CountsFile(CountsHeader header, boolean hasNotes) {
        this.hasNotes = hasNotes;
        this.header = header;
        this.sheet = header.sheet();
    }

    static Tally read(Experiment experiment, Sheet sheet) {
        CountsFile file = new CountsFile(CountsHeader.find(checked(sheet), experiment), true);
        List<Row> rows = file.students();
        rows.forEach(row -> file.checkIsInPlace(row, rows));
        return file.tally(experiment, rows, row -> rows.indexOf(row) + 1);
    }

    /** Each row is a name and then a count for each outcome. */
    static Tally readGrid(Experiment experiment, List<List<String>> grid) {
        Sheet sheet = checked(Sheet.of(grid, '\t'));
        CountsFile file = new CountsFile(CountsHeader.madeUp(sheet, -1, 1, experiment.outcomes()), false);
        return file.tally(experiment, file.students(), row -> row.line().number());
    }

    private static Sheet checked(Sheet sheet) {
        if (sheet.lines().size() > MOST_LINES || sheet.width() > MOST_LINES) {
            throw new BadInputException("It has over " + Words.number(MOST_LINES)
                    + " rows or columns. Counts are for up to " + Tally.MOST_STUDENTS + " students.");
        }
        return sheet;
    }

    private Tally tally(Experiment experiment, List<Row> rows, ToIntFunction<Row> number) {
        IntStream.range(0, sheet.width()).forEach(column -> checkOtherColumn(column, rows));
        List<Tally.Student> students = rows.stream()
                .map(row -> new Tally.Student(
                        row.name().isEmpty() ? String.valueOf(number.applyAsInt(row)) : row.name(), row.counts()))
                .toList();
        return Tally.real(experiment, students, leftOut);
    }

    private List<Row> students() {
        sheet.lines().subList(0, header.index() + 1).stream()
                .filter(line -> line.equals(header.line()) ? header.mayBeAStudent() : line.hasFigure())
                .forEach(line -> leftOut.add(sheet.leftOut(line, line.firstText())));
        List<Row> rows =
                header.below().stream().flatMap(line -> row(line).stream()).toList();
        List<Row> students = new Totals(sheet, header.columns().size()).students(rows);
        if (students.size() > Tally.MOST_STUDENTS) {
            throw sheet.refusal(
                    students.get(Tally.MOST_STUDENTS).line(),
                    "There are more than " + Tally.MOST_STUDENTS + " students.");
        }
        rows.stream()
                .filter(row -> !students.contains(row))
                .forEach(row -> leftOut.add(sheet.leftOut(row.line(), row.name())));
        return students;
    }

    private Optional<Row> row(Line line) {
        List<String> cells = line.at(header.columns());
        String name = name(line);
        long figures = cells.stream().filter(Cells::isFigure).count();
        long words = cells.stream().filter(Cells::isText).count();
        // In a row, words in every place are most likely counts. In a column, they are tally marks or notes.
        boolean note = figures == 0 && (words == 0 || (hasNotes && words < cells.size()) || sheet.isTurned());
        if (note) {
            sheet.checkIsNote(line);
        }
        if (!note && !isAboutTheCounts(line, name, figures)) {
            List<Integer> counts =
                    header.columns().stream().map(column -> count(line, column)).toList();
            return Optional.of(new Row(
                    line,
                    sheet.name(line, name),
                    counts,
                    counts.stream().mapToLong(count -> count).sum()));
        }
        if (words > 0 || line.hasFigure()) {
            leftOut.add(sheet.leftOut(line, name));
        }
        return Optional.empty();
    }

    /** Such as the expected counts, shares, a title with its number, or the header over again. */
    private boolean isAboutTheCounts(Line line, String name, long figures) {
        List<String> cells = line.at(header.columns());
        boolean repeatsHeader =
                header.line().number() > 0 && cells.equals(header.line().at(header.columns()));
        return Heading.DERIVED.matches(name)
                || cells.stream()
                                .filter(cell -> Cells.isFigure(cell)
                                        && sheet.count(cell) < 0
                                        && SHARE.matcher(cell).matches())
                                .count()
                        > 1
                || (figures == 1 && Heading.TITLE.matches(name))
                || (repeatsHeader
                        && (figures < cells.size()
                                || Heading.isCorner(name)
                                || line.cells().equals(header.line().cells())));
    }

    /** Whatever stands before the counts names the student. Above a column, only the nearest does: the rest is a title. */
    private String name(Line line) {
        List<String> parts = line.places(cell -> !cell.isEmpty() && !cell.equals("-")).stream()
                .filter(column -> isName(column, line.cell(column)))
                .map(line::cell)
                .toList();
        return String.join(
                " ", sheet.isTurned() && parts.size() > 1 ? parts.subList(parts.size() - 1, parts.size()) : parts);
    }

    private boolean isName(int column, String cell) {
        return column < header.first()
                ? !(saysTotal(column) && Cells.isFigure(cell))
                : !header.columns().contains(column)
                        && Heading.NAME.matches(header.line().cell(column));
    }

    private boolean saysTotal(int column) {
        return Heading.TOTAL.matches(header.line().cell(column))
                && !Heading.TITLE.matches(header.line().cell(column));
    }

    /** Refuses what could as well be a header, a note, or counts that have slipped into the column of names. */
    private void checkIsInPlace(Row row, List<Row> rows) {
        List<String> cells = row.line().at(header.columns());
        List<String> headings = header.line().at(header.columns());
        if (header.mayBeAStudent()
                && row.trials() == headings.stream().mapToLong(sheet::count).sum()) {
            throw sheet.refusal(
                    header.line(),
                    "This may be the header or a student's counts. Call it Name, or put a header before it.");
        }
        if (header.line().number() > 0 && isSecondHeader(row, rows, cells, headings)) {
            throw sheet.refusal(
                    row.line(),
                    "This may be a second header. Delete it or, if it is a student's, write a count as 1.0.");
        }
        if (cells.size() > 3 && row.line().cells().size() == header.first() + 1 && row.trials() > cells.size()) {
            throw sheet.refusal(
                    row.line(), "It has one number, and may be a note. Delete it, or write 0 for the other outcomes.");
        }
        if (hasSlipped(row, rows)) {
            throw sheet.refusal(
                    row.line(),
                    UserText.quote(row.name())
                            + " stands where a name should, and the last count is missing. Add the name, or a 0.");
        }
    }

    private boolean hasSlipped(Row row, List<Row> rows) {
        int last = Collections.max(header.columns());
        return Cells.isFigure(row.name())
                && !row.name().equals(String.valueOf(rows.indexOf(row) + 1))
                && !Heading.NUMBERING.matches(header.corner())
                && rows.stream()
                        .filter(other -> Cells.isFigure(other.name()))
                        .allMatch(other -> other.line().cell(last).isEmpty());
    }

    private static boolean isSecondHeader(Row row, List<Row> rows, List<String> cells, List<String> headings) {
        return Heading.isCorner(row.name())
                ? cells.containsAll(headings)
                : cells.equals(headings)
                        && cells.size() > 3
                        && rows.size() > 1
                        && rows.stream()
                                        .filter(other -> other.trials() == row.trials())
                                        .count()
                                == 1;
    }

    /** A number that is neither a total nor in a full column of its own may be a count that has slipped. */
    private void checkOtherColumn(int column, List<Row> rows) {
        List<Row> numbered = rows.stream()
                .filter(row -> Cells.isFigure(row.line().cell(column))
                        && !isName(column, row.line().cell(column)))
                .toList();
        if (header.columns().contains(column) || numbered.isEmpty()) {
            return;
        }
        String heading = header.line().cell(column);
        boolean ownColumn = !heading.isEmpty() && numbered.size() == rows.size();
        for (Row row : numbered) {
            String cell = row.line().cell(column);
            if (sheet.count(cell) != row.trials() && saysTotal(column)) {
                throw sheet.refusal(
                        row.line(),
                        "Its total is " + UserText.quote(cell) + ", but its counts add up to " + row.trials() + ".");
            }
            if (sheet.count(cell) != row.trials()
                    && !ownColumn
                    && UserText.wholeNumber(cell).isPresent()) {
                throw sheet.refusal(
                        row.line(),
                        UserText.quote(cell) + " is in " + sheet.placeKind() + " "
                                + sheet.leftOut(column, "").number()
                                + ", which is neither an outcome nor a total. Move it, or delete it.");
            }
        }
        leftOut.add(sheet.leftOut(column, heading));
    }

    private int count(Line line, int column) {
        long count = sheet.count(line.cell(column));
        if (count < 0 || count > Tally.MOST_TRIALS_IN_ALL) {
            throw sheet.refusal(
                    line,
                    column,
                    UserText.quote(line.cell(column)) + (sheet.isTurned() ? " beside " : " under ")
                            + UserText.escaped(header.line().cell(column))
                            + " is not a count. Use a whole number in plain digits, up to "
                            + Words.number(Tally.MOST_TRIALS_IN_ALL) + ".");
        }
        return (int) count;
    }
}
