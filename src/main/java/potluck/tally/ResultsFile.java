package potluck.tally;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import potluck.setup.Experiment;
import potluck.tally.Cell.Kind;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads what came up, one trial after another: down columns or across rows, or with a column for each die. */
final class ResultsFile {
    /** So many numbers that run 1, 2, 3 are not luck. */
    private static final int SURE_RUN = 5;

    private final Experiment experiment;
    private final Function<String, Cell> reader;
    private final List<Line> rows = new ArrayList<>();
    private final List<Integer> names = new ArrayList<>();
    private final List<Integer> trials = new ArrayList<>();
    private final List<Tally.LeftOut> leftOut = new ArrayList<>();
    private Line header = Line.NONE;

    private ResultsFile(Experiment experiment) {
        this.experiment = experiment;
        this.reader = Cell.reader(experiment, ',');
    }

    static Tally read(Experiment experiment, Sheet sheet) {
        ResultsFile file = new ResultsFile(experiment);
        int last = sheet.rows().stream().mapToInt(Line::number).max().orElse(0);
        sheet.rows().forEach(row -> file.takeRow(row, row.number() == last));
        List<Line> columns = Sheet.of(file.rows).columns();
        columns.forEach(column -> file.takeColumn(column.only(cell -> !cell.isBlank())));
        if (file.trials.isEmpty()) {
            throw new BadInputException("Nothing in it is an outcome of this spinner or these dice.");
        }
        return Tally.real(experiment, file.students(file.hasDice(columns)), file.leftOut);
    }

    /** Takes a row as the header, a note or trials. */
    private void takeRow(Line row, boolean last) {
        Line values = row.only(Cell::isValue);
        if (isNote(row, last)) {
            row.checkIsNote();
            leftOut.add(row.leftOut(row.label().text()));
        } else if (rows.isEmpty() && values.cells().isEmpty()) {
            row.checkIsNote();
            header = row;
        } else if (rows.isEmpty() && !last && numbersTheTrials(row, values)) {
            header = row;
            if (!row.label().isCorner()) {
                leftOut.add(row.leftOut(row.label().text()));
            }
        } else {
            rows.add(row);
        }
    }

    /** Text alone is a note straight under the header or, as a sentence, at the end. Elsewhere it may be a mistyped outcome. */
    private boolean isNote(Line row, boolean last) {
        Cell label = row.only(cell -> !cell.isBlank()).cell(0);
        if (row.has(Cell::isValue)) {
            return !label.isValue()
                    && (row.isTitle()
                            || (!rows.isEmpty() && !label.is(Kind.TITLE) && label.is(Kind.TOTAL, Kind.DERIVED)));
        }
        boolean underHeader = header.cell(0).isCorner() && !header.cell(0).is(Kind.TITLE) && !label.isCorner();
        return row.count(Cell::isText) == 1
                && (rows.isEmpty() ? underHeader : last && label.text().contains(" "));
    }

    private boolean numbersTheTrials(Line row, Line values) {
        row.refuseIf(areTheOutcomes(values), "This names each outcome once, as the header of counts does.");
        return values.countsUp() && (row.label().isCorner() || values.cells().size() >= SURE_RUN);
    }

    /** Under outcomes that are not numbers, counts are refused anyway. */
    private boolean areTheOutcomes(Line values) {
        int size = experiment.outcomes().size();
        return size > 2
                && (experiment.diceCount() > 0 || values.has(Cell::isFigure))
                && values.cells().stream().map(Cell::outcome).toList().equals(CountsHeader.range(0, size));
    }

    /** Takes a column's cells as names, trials or neither. */
    private void takeColumn(Line column) {
        int place = column.number() - 1;
        Cell heading = header.cell(place);
        header.refuseIf(heading.is(Kind.COUNT), UserText.quote(heading.text()) + " is a column of counts.");
        boolean words = trials.isEmpty() && !heading.is(Kind.TRIAL, Kind.DIE) && !column.has(Cell::isValue);
        if (heading.is(Kind.NAME) || (words && !column.cell(0).is(Kind.TRIAL))) {
            column.refuseIf(
                    experiment.diceCount() > 1 && column.cell(0).is(Kind.DIE), "Give each die a column, not a row.");
            names.add(place);
        } else if (trials.isEmpty() ? !words && !numbersTheRows(heading, column) : holdsMoreTrials(heading, column)) {
            trials.add(place);
        } else if (column.has(Cell::isFigure)) {
            leftOut.add(column.leftOut(heading.text()));
        }
    }

    private boolean numbersTheRows(Cell heading, Line column) {
        Line top = rows.get(0);
        if (heading.is(Kind.TRIAL, Kind.DIE)
                || top.places(cell -> !cell.isBlank()).stream().allMatch(place -> place < column.number())) {
            return heading.is(Kind.NUMBERING);
        }
        if (heading.is(Kind.NUMBERING, Kind.TITLE)) {
            return true;
        }
        top.refuseIf(
                areTheOutcomes(column) && !heading.word().matches("roll|spin|toss"),
                "Each outcome stands once down the side, as in a table of counts.");
        if (heading.is(Kind.OUTCOME)) {
            // Under a heading such as Roll, the numbers may start again for each student.
            IntPredicate follows =
                    i -> column.cell(i).count() == column.cell(i - 1).count() + 1;
            return column.at(List.of(0, 1)).countsUp()
                    && IntStream.range(1, column.cells().size())
                            .allMatch(i -> column.cell(i).count() == 1 || follows.test(i));
        }
        top.refuseIf(
                column.countsUp() && column.cells().size() < SURE_RUN,
                "The first column may be trials, or only number the rows. Head it Trial 1 or Student.");
        return column.countsUp();
    }

    /** A total straight after the dice goes with them, to be checked. */
    private boolean holdsMoreTrials(Cell heading, Line column) {
        if (heading.is(Kind.TOTAL, Kind.DERIVED)) {
            return heading.is(Kind.TOTAL) && trials.size() > 1 && trials.size() == experiment.diceCount();
        }
        return heading.isBlank()
                ? !column.cells().isEmpty()
                : heading.is(Kind.TRIAL, Kind.DIE) || column.has(Cell::isValue);
    }

    /** Whether each die has a column, since small numbers side by side may also be the outcomes of several rolls. */
    private boolean hasDice(List<Line> columns) {
        int dice = experiment.diceCount();
        Line headings = header.at(trials);
        int said = headings.count(cell -> cell.is(Kind.DIE));
        if (dice < 2 || trials.size() < dice || trials.size() > dice + 1) {
            header.refuseIf(dice > 1 && said > 1, "There must be one column for each of the " + dice + " dice.");
            return false;
        }
        if (said < dice && !headings.cell(dice).is(Kind.TOTAL)) {
            if (!headings.has(cell -> !cell.is(Kind.TRIAL)) || !rows.stream().allMatch(this::isRoll)) {
                return false;
            }
            boolean onlyOutcomes = rows.stream()
                    .allMatch(row -> row.at(trials).strays().cells().isEmpty());
            String advice = "Head them Die 1 and Die 2, or Roll 1 and Roll 2.";
            rows.get(0).refuseIf(onlyOutcomes, "These may be dice, or several rolls. " + advice);
        }
        rows.forEach(row -> row.refuseIf(
                !isRoll(row), UserText.quote(row.at(trials).joined(", ")) + " is not a roll of these dice."));
        for (int total : trials.subList(dice, trials.size())) {
            leftOut.add(columns.get(total).leftOut(header.cell(total).text()));
        }
        return true;
    }

    /** After the dice may stand what they make, or their sum. */
    private boolean isRoll(Line row) {
        Line cells = row.at(trials);
        Cell made = cells.cell(experiment.diceCount());
        int outcome = roll(row).outcome();
        return cells.text().isEmpty()
                || (outcome >= 0 && (made.isBlank() || made.outcome() == outcome || made.count() * 2 == cells.sum()));
    }

    private Cell roll(Line row) {
        return reader.apply(row.at(trials.subList(0, experiment.diceCount())).joined("+"));
    }

    /** With no names for the rows, each column with a heading is a student's. A name holds for the single trials below it. */
    private List<Tally.Student> students(boolean dice) {
        boolean oneARow = dice || trials.size() == 1;
        boolean down =
                !oneARow && names.isEmpty() && !header.at(trials).has(cell -> cell.isBlank() || cell.is(Kind.TRIAL));
        Map<String, int[]> counts = new LinkedHashMap<>();
        int outcomes = experiment.outcomes().size();
        String name = "1";
        for (int i = 0; i < rows.size(); i++) {
            Line row = rows.get(i);
            String own = row.at(names).name();
            name = own.isEmpty() ? (oneARow ? name : String.valueOf(i + 1)) : own;
            Line results = dice ? new Line(row.kind(), row.number(), List.of(roll(row))) : row.at(trials);
            if (!dice) {
                results.checkAreOutcomes();
            }
            for (int place : results.places(cell -> cell.outcome() >= 0)) {
                String student = down ? header.at(List.of(trials.get(place))).name() : name;
                counts.computeIfAbsent(student, any -> new int[outcomes])[
                        results.cell(place).outcome()]++;
                row.checkStudents(counts.size());
            }
        }
        return counts.entrySet().stream()
                .map(each -> new Tally.Student(each.getKey(), each.getValue()))
                .toList();
    }
}
