package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import potluck.setup.Experiment;
import potluck.tally.Cell.Kind;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** Reads the counts of a real spinner or real dice, as a spreadsheet saves them or a teacher pastes or types them. */
record CountsFile(Experiment experiment, CountsHeader header, boolean isGrid) {
    private static final int MOST_LINES = 1_000;

    static Tally read(Experiment experiment, Sheet sheet) {
        return new CountsFile(experiment, CountsHeader.find(checked(sheet), experiment.outcomes()), false).tally();
    }

    /** Each row is a name and then a count for each outcome. */
    static Tally readGrid(Experiment experiment, List<List<String>> grid) {
        Sheet sheet = checked(Sheet.of(grid, Cell.reader(experiment, '\t')));
        List<Integer> columns = CountsHeader.range(1, experiment.outcomes().size() + 1);
        return new CountsFile(experiment, new CountsHeader(sheet, Line.NONE, 0, columns), true).tally();
    }

    private static Sheet checked(Sheet sheet) {
        if (Math.max(sheet.rows().size(), sheet.columns().size()) > MOST_LINES) {
            throw new BadInputException("It has over " + Words.number(MOST_LINES) + " rows or columns.");
        }
        return sheet;
    }

    private Tally tally() {
        List<Tally.LeftOut> leftOut = new ArrayList<>();
        header.sheet().rows().subList(0, header.start()).stream()
                .filter(line -> line.equals(header.line()) ? header.mayBeAStudent() : line.has(Cell::isFigure))
                .forEach(line -> leftOut.add(line.leftOut(line.label().text())));
        List<CountsRow> rows =
                header.below().stream().flatMap(line -> counts(line).stream()).toList();
        Line top = header.line();
        top.refuseIf(top.number() > 0 && rows.isEmpty(), "No counts follow these outcomes, below or to the right.");
        List<CountsRow> students = CountsRow.withoutTotals(rows);
        header.below().stream()
                .filter(line -> students.stream().noneMatch(row -> row.line().number() == line.number()))
                .filter(line ->
                        line.has(Cell::isFigure) || line.at(header.columns()).has(Cell::isText))
                .forEach(line -> leftOut.add(line.leftOut(name(line).text())));
        List<Tally.Student> read = new ArrayList<>();
        for (CountsRow row : students) {
            row.line().checkStudents(read.size() + 1);
            row.checkIsNoSummary(students.subList(0, read.size()), students.size());
            if (!isGrid) {
                checkIsNoHeader(row, students);
                checkIsInPlace(row, students);
            }
            String number = String.valueOf(isGrid ? row.line().number() : read.size() + 1);
            read.add(new Tally.Student(row.name().isEmpty() ? number : row.name(), row.counts()));
        }
        header.sheet().columns().forEach(column -> otherColumn(column, students).ifPresent(leftOut::add));
        return Tally.real(experiment, read, leftOut);
    }

    /** Empty for a note, and for something about the counts. */
    private Optional<CountsRow> counts(Line line) {
        Line cells = line.at(header.columns());
        Cell label = Cell.of(name(line).text(), Map.of(), ',');
        if (isNote(cells)) {
            line.checkIsNote();
            return Optional.empty();
        }
        boolean shares = cells.count(cell -> cell.is(Kind.SHARE)) > 1;
        if (label.is(Kind.DERIVED) || line.isTitle() || shares || repeatsHeader(line, label)) {
            return Optional.empty();
        }
        List<Integer> counts =
                header.columns().stream().map(place -> count(line, place)).toList();
        return Optional.of(new CountsRow(line, name(line).name(), label, counts, cells.sum()));
    }

    /** In a row, words in every place are most likely counts. In a column, they are tally marks or notes. */
    private boolean isNote(Line cells) {
        int words = cells.count(Cell::isText);
        boolean few = words == 0 || (!isGrid && words < cells.cells().size());
        return !cells.has(Cell::isFigure) && (few || isColumn(cells));
    }

    private static boolean isColumn(Line line) {
        return line.kind().equals("column");
    }

    private boolean repeatsHeader(Line line, Cell label) {
        Line cells = line.at(header.columns());
        boolean same = line.text().equals(header.line().text());
        return cells.cells().equals(header.headings().cells()) && (same || label.isCorner() || cells.has(Cell::isText));
    }

    /** Whatever stands before the counts names the student. Above a column, only the nearest does: the rest is a title. */
    private Line name(Line line) {
        List<Integer> places = line.places(cell -> !cell.isBlank()).stream()
                .filter(place -> isName(place, line.cell(place)))
                .toList();
        return line.at(isColumn(line) && !places.isEmpty() ? List.of(Collections.max(places)) : places);
    }

    private boolean isName(int place, Cell cell) {
        return place < header.first()
                ? !(saysTotal(place) && cell.isFigure())
                : header.line().cell(place).is(Kind.NAME) && !header.columns().contains(place);
    }

    private boolean saysTotal(int place) {
        Cell heading = header.line().cell(place);
        return heading.is(Kind.TOTAL) && !heading.is(Kind.TITLE);
    }

    private int count(Line line, int place) {
        Cell cell = line.cell(place);
        Line row = isColumn(line) ? header.sheet().columns().get(place) : line;
        String outcome = experiment.outcomes().get(header.columns().indexOf(place));
        row.refuseIf(
                cell.count() < 0 || cell.count() > Tally.MOST_TRIALS_IN_ALL,
                UserText.quote(cell.text()) + (isColumn(line) ? " beside " : " under ") + outcome
                        + " is not a count. Use a whole number in plain digits, up to "
                        + Words.number(Tally.MOST_TRIALS_IN_ALL) + ".");
        return (int) cell.count();
    }

    /** Refuses a header that could as well be a student, and a student that could be a header. */
    private void checkIsNoHeader(CountsRow row, List<CountsRow> students) {
        Line top = header.line();
        Line line = row.line();
        List<Cell> headings = header.headings().cells();
        List<Cell> cells = line.at(header.columns()).cells();
        long sum = header.headings().sum();
        long alike = students.stream().filter(other -> other.trials() == sum).count();
        top.refuseIf(
                header.mayBeAStudent() && alike == students.size(),
                "This may be the header or a student's counts. Call it Name, or put a header before it.");
        boolean alone = row.isTelling() && alike == 1 && students.size() > 1 && cells.equals(headings);
        line.refuseIf(
                alone || (row.label().isCorner() && Set.copyOf(cells).equals(Set.copyOf(headings))),
                "This may be a second header. Delete it or, if it is a student's, write a count as 1.0.");
    }

    /** Refuses what could as well be a note, or counts that have slipped into the column of names. */
    private void checkIsInPlace(CountsRow row, List<CountsRow> students) {
        Line line = row.line();
        boolean oneNumber = line.lastPlace(cell -> !cell.text().isEmpty()) == header.first();
        line.refuseIf(
                row.isTelling() && oneNumber && row.trials() > row.counts().size(),
                "It has one number, and may be a note. Delete it, or write 0 for the other outcomes.");
        line.refuseIf(
                row.label().isFigure() && hasSlipped(students),
                UserText.quote(row.name())
                        + " stands where a name should, and the last count is missing. Add the name, or a 0.");
    }

    /** Whether the last count is missing wherever the name is a number, unless these merely number the students. */
    private boolean hasSlipped(List<CountsRow> students) {
        int last = Collections.max(header.columns());
        return !header.corner().is(Kind.NUMBERING)
                && students.stream()
                        .filter(row -> row.label().isFigure())
                        .allMatch(row -> row.line().cell(last).text().isEmpty())
                && IntStream.range(0, students.size())
                        .anyMatch(i -> students.get(i).label().count() != i + 1);
    }

    /** A number that is neither a total nor in a full column of its own may be a count that has slipped. */
    private Optional<Tally.LeftOut> otherColumn(Line column, List<CountsRow> students) {
        int place = header.sheet().columns().indexOf(column);
        Predicate<Cell> isOther = cell ->
                cell.isFigure() && !isName(place, cell) && !header.columns().contains(place);
        List<CountsRow> numbered = students.stream()
                .filter(row -> isOther.test(row.line().cell(place)))
                .toList();
        Cell heading = header.line().cell(place);
        boolean ownColumn = !heading.isBlank() && numbered.size() == students.size();
        for (CountsRow row : numbered) {
            Line line = row.line();
            String shown = UserText.quote(line.cell(place).text());
            long count = line.cell(place).count();
            line.refuseIf(
                    count != row.trials() && saysTotal(place),
                    "Its total is " + shown + ", but its counts add up to " + row.trials() + ".");
            line.refuseIf(
                    count != row.trials() && !ownColumn && count >= 0,
                    shown + " is in " + column.kind() + " " + column.number()
                            + ", which is neither an outcome nor a total. Move it, or delete it.");
        }
        return numbered.stream().findAny().map(any -> column.leftOut(heading.text()));
    }
}
