package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import potluck.setup.Experiment;
import potluck.tally.Cell.Kind;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** Reads the counts of a real spinner or real dice, as a spreadsheet saves them or a teacher pastes or types them. */
final class CountsFile {
    private static final int MOST_LINES = 1_000;

    /** With fewer outcomes than this, rows agree by chance too often to tell much. */
    private static final int TELLING = 4;

    private final Experiment experiment;
    private final CountsHeader header;
    private final boolean isGrid;
    private final boolean telling;
    private final List<Row> students = new ArrayList<>();
    private final List<Tally.LeftOut> leftOut = new ArrayList<>();

    private record Row(Line line, String name, Cell label, List<Integer> counts, long trials) {}

    private CountsFile(Experiment experiment, CountsHeader header, boolean isGrid) {
        this.experiment = experiment;
        this.header = header;
        this.isGrid = isGrid;
        this.telling = header.columns().size() >= TELLING;
    }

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
        header.sheet().rows().subList(0, header.start()).stream()
                .filter(line -> line.equals(header.line()) ? header.mayBeAStudent() : line.has(Cell::isFigure))
                .forEach(line -> leftOut.add(line.leftOut(line.label().text())));
        header.below().forEach(this::take);
        leaveOutOtherTotals();
        List<Tally.Student> read = new ArrayList<>();
        for (Row row : students) {
            row.line.refuseIf(
                    read.size() == Tally.MOST_STUDENTS, "There are more than " + Tally.MOST_STUDENTS + " students.");
            checkIsNoSummary(row, students.subList(0, read.size()));
            if (!isGrid) {
                checkIsInPlace(row);
            }
            String number = String.valueOf(isGrid ? row.line.number() : read.size() + 1);
            read.add(new Tally.Student(row.name.isEmpty() ? number : row.name, row.counts));
        }
        IntStream.range(0, header.sheet().columns().size()).forEach(this::checkOtherColumn);
        return Tally.real(experiment, read, leftOut);
    }

    /** Takes a line as a note, as something about the counts, as a total, or as a student. */
    private void take(Line line) {
        Line cells = line.at(header.columns());
        Line name = name(line);
        Cell label = Cell.of(name.text(), Map.of(), ',');

        if (isNote(cells)) {
            line.checkIsNote();
            if (cells.has(Cell::isText) || line.has(Cell::isFigure)) {
                leftOut.add(line.leftOut(name.text()));
            }
        } else if (label.is(Kind.DERIVED)
                || line.isTitle()
                || cells.count(cell -> cell.is(Kind.SHARE)) > 1
                || repeatsHeader(line, label)) {
            leftOut.add(line.leftOut(name.text()));
        } else {
            List<Integer> counts = CountsHeader.range(0, cells.cells().size()).stream()
                    .map(outcome -> count(line, outcome))
                    .toList();
            Row row = new Row(line, name.name(), label, counts, cells.sum());
            students.add(row);
            List<Row> above = students.subList(0, students.size() - 1);
            int nearest = telling || label.is(Kind.TOTAL) ? 0 : above.size();
            if (IntStream.rangeClosed(nearest, above.size()).anyMatch(end -> sumsTheLast(row, above.subList(0, end)))) {
                leaveOut(List.of(row));
            }
        }
    }

    /** In a row, words in every place are most likely counts. In a column, they are tally marks or notes. */
    private boolean isNote(Line cells) {
        int words = cells.count(Cell::isText);
        return !cells.has(Cell::isFigure)
                && (words == 0
                        || isColumn(cells)
                        || (!isGrid && words < cells.cells().size()));
    }

    private static boolean isColumn(Line line) {
        return line.kind().equals("column");
    }

    private boolean repeatsHeader(Line line, Cell label) {
        Line cells = line.at(header.columns());
        return cells.cells().equals(header.line().at(header.columns()).cells())
                && (cells.has(Cell::isText)
                        || label.isCorner()
                        || line.text().equals(header.line().text()));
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
        return header.line().cell(place).is(Kind.TOTAL)
                && !header.line().cell(place).is(Kind.TITLE);
    }

    private int count(Line line, int outcome) {
        int place = header.columns().get(outcome);
        long count = line.cell(place).count();
        (isColumn(line) ? header.sheet().columns().get(place) : line)
                .refuseIf(
                        count < 0 || count > Tally.MOST_TRIALS_IN_ALL,
                        UserText.quote(line.cell(place).text()) + (isColumn(line) ? " beside " : " under ")
                                + experiment.outcomes().get(outcome)
                                + " is not a count. Use a whole number in plain digits, up to "
                                + Words.number(Tally.MOST_TRIALS_IN_ALL) + ".");
        return (int) count;
    }

    /** Whether it is the sum of the last two or more of the others. One will do, or none, if it says that it is a total. */
    private boolean sumsTheLast(Row row, List<Row> others) {
        int start = others.size();
        long trials = 0;
        int parts = 0;
        while (start > 0 && trials < row.trials) {
            start--;
            trials += others.get(start).trials;
            parts += others.get(start).trials > 0 ? 1 : 0;
        }
        return trials == row.trials
                && (parts > 1 || row.label.is(Kind.TOTAL))
                && sums(others.subList(start, others.size())).equals(sums(List.of(row)));
    }

    /** A total may stand above its rows. And large last rows, such as Boys and Girls, may share out all the others. */
    private void leaveOutOtherTotals() {
        List<Row> below = new ArrayList<>();
        for (int i = students.size() - 1; i >= 0; i--) {
            Row row = students.get(i);
            if ((telling || row.label.is(Kind.TOTAL)) && sumsTheLast(row, below)) {
                leaveOut(List.of(row));
            } else {
                below.add(row);
            }
        }
        for (int split = 2; split < students.size(); split++) {
            List<Row> above = students.subList(0, split);
            List<Row> groups = List.copyOf(students.subList(split, students.size()));
            long most = most(above);
            if (groups.stream().allMatch(group -> group.trials > most)
                    && sums(groups).equals(sums(above))) {
                leaveOut(groups);
            }
        }
    }

    private void leaveOut(List<Row> totals) {
        students.removeAll(totals);
        totals.forEach(total -> leftOut.add(total.line.leftOut(total.name)));
    }

    private List<Long> sums(List<Row> rows) {
        return IntStream.range(0, header.columns().size())
                .mapToObj(i -> rows.stream().mapToLong(row -> row.counts.get(i)).sum())
                .toList();
    }

    private static long most(List<Row> rows) {
        return rows.stream().mapToLong(Row::trials).max().orElse(0);
    }

    /** Refuses a total that is wrong or out of date, and an average that could be a student. */
    private void checkIsNoSummary(Row row, List<Row> above) {
        List<Long> sums = sums(above);
        long same = IntStream.range(0, sums.size())
                .filter(i -> sums.get(i) > 0 && sums.get(i) == (long) row.counts.get(i))
                .count();
        boolean nearlySums = telling && above.size() > 1 && same * 2 > sums.size() && row.trials * 2 > most(above) * 3;
        row.line.refuseIf(
                nearlySums || (row.label.is(Kind.TOTAL) && students.size() > 1),
                "These totals are not the sums of the students' counts. Mend them, or delete them.");
        boolean varied = row.counts.stream().distinct().count() > 2
                && above.stream().noneMatch(other -> other.counts.equals(row.counts));
        row.line.refuseIf(
                telling
                        && varied
                        && above.size() > 2
                        && sums(Collections.nCopies(above.size(), row)).equals(sums),
                "It is the average of those before it. Call it Average or, if it is a student's, move it up.");
    }

    /** Refuses what could as well be a header, a note, or counts that have slipped into the column of names. */
    private void checkIsInPlace(Row row) {
        Line headings = header.line().at(header.columns());
        Line cells = row.line.at(header.columns());
        long alike = students.stream()
                .filter(other -> other.trials == headings.sum())
                .count();
        header.line()
                .refuseIf(
                        header.mayBeAStudent() && alike == students.size(),
                        "This may be the header or a student's counts. Call it Name, or put a header before it.");
        row.line.refuseIf(
                headings.cells().containsAll(cells.cells())
                        && cells.cells().containsAll(headings.cells())
                        && (row.label.isCorner()
                                || (telling
                                        && alike == 1
                                        && students.size() > 1
                                        && cells.cells().equals(headings.cells()))),
                "This may be a second header. Delete it or, if it is a student's, write a count as 1.0.");
        row.line.refuseIf(
                telling
                        && Collections.max(row.line.places(cell -> !cell.text().isEmpty())) == header.first()
                        && row.trials > cells.cells().size(),
                "It has one number, and may be a note. Delete it, or write 0 for the other outcomes.");
        row.line.refuseIf(
                row.label.isFigure() && hasSlipped(),
                UserText.quote(row.name)
                        + " stands where a name should, and the last count is missing. Add the name, or a 0.");
    }

    /** Whether the last count is missing wherever the name is a number, unless these merely number the students. */
    private boolean hasSlipped() {
        int last = Collections.max(header.columns());
        return !header.corner().is(Kind.NUMBERING)
                && students.stream()
                        .allMatch(row -> !row.label.isFigure()
                                || row.line.cell(last).text().isEmpty())
                && IntStream.range(0, students.size())
                        .anyMatch(i -> students.get(i).label.count() != i + 1);
    }

    /** A number that is neither a total nor in a full column of its own may be a count that has slipped. */
    private void checkOtherColumn(int place) {
        Line column = header.sheet().columns().get(place);
        List<Row> numbered = students.stream()
                .filter(row -> row.line.cell(place).isFigure() && !isName(place, row.line.cell(place)))
                .toList();
        if (header.columns().contains(place) || numbered.isEmpty()) {
            return;
        }
        Cell heading = header.line().cell(place);
        boolean ownColumn = !heading.isBlank() && numbered.size() == students.size();
        for (Row row : numbered) {
            Cell cell = row.line.cell(place);
            String shown = UserText.quote(cell.text());
            if (cell.count() != row.trials) {
                row.line.refuseIf(
                        saysTotal(place), "Its total is " + shown + ", but its counts add up to " + row.trials + ".");
                row.line.refuseIf(
                        !ownColumn && cell.count() >= 0,
                        shown + " is in " + column.kind() + " " + column.number()
                                + ", which is neither an outcome nor a total. Move it, or delete it.");
            }
        }
        leftOut.add(column.leftOut(heading.text()));
    }
}
