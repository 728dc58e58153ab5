package potluck.tally;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import potluck.setup.Experiment;
import potluck.tally.Sheet.Line;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads what came up, one trial after another: down columns or across rows, or with a column for each die. */
final class ResultsFile {
    /** So many numbers that run 1, 2, 3 are not luck. */
    private static final int SURE_RUN = 5;

    private static final int MOST_NAME_COLUMNS = 5;

    private final Experiment experiment;
    private final Sheet sheet;
    private final Cells cells;
    private final List<Line> rows = new ArrayList<>();
    private final List<Integer> names = new ArrayList<>();
    private final List<Integer> columns = new ArrayList<>();
    private final List<Tally.LeftOut> leftOut = new ArrayList<>();
    private final Map<String, int[]> counts = new LinkedHashMap<>();
    private Line header = new Line(0, List.of());

    private ResultsFile(Experiment experiment, Sheet sheet) {
        this.experiment = experiment;
        this.sheet = sheet;
        this.cells = new Cells(experiment);
    }

    static Tally read(Experiment experiment, Sheet sheet) {
        ResultsFile file = new ResultsFile(experiment, sheet);
        sheet.lines().forEach(file::takeRow);
        if (file.rows.isEmpty()) {
            throw new BadInputException("Nothing in it is an outcome of this spinner or these dice.");
        }
        file.count();
        List<Tally.Student> students = new ArrayList<>();
        file.counts.forEach((name, own) ->
                students.add(new Tally.Student(name, IntStream.of(own).boxed().toList())));
        return Tally.real(experiment, students, file.leftOut);
    }

    /** Takes a line as the header, a note or trials. */
    private void takeRow(Line line) {
        boolean hasValue = line.cells().stream().anyMatch(this::isValue);
        String first = line.cell(line.places(cell -> !cell.isEmpty()).get(0));
        String label = isValue(first) ? "" : first;
        if (!label.isEmpty() && (hasValue ? isAboutTheTrials(line, label) : isNote(line))) {
            sheet.checkIsNote(line);
            leftOut.add(sheet.leftOut(line, label));
        } else if (rows.isEmpty() && !hasValue) {
            sheet.checkIsNote(line);
            header = line;
        } else if (rows.isEmpty() && numbersTheTrials(line, label)) {
            header = line;
            if (!Heading.isCorner(label)) {
                leftOut.add(sheet.leftOut(line, label));
            }
        } else {
            rows.add(line);
        }
    }

    private boolean isValue(String cell) {
        return cells.outcome(cell) >= 0 || Cells.isFigure(cell);
    }

    private boolean numbersTheTrials(Line line, String label) {
        List<String> values = line.at(line.places(this::isValue));
        boolean last = isLast(line);
        if (!last && areTheOutcomes(values) && values.stream().anyMatch(Cells::isFigure)) {
            throw sheet.refusal(line, "This names each outcome once, as the header of counts does.");
        }
        return !last && Cells.countUp(values) && values.size() >= (Heading.isCorner(label) ? 2 : SURE_RUN);
    }

    private boolean areTheOutcomes(List<String> values) {
        return values.size() == experiment.outcomes().size()
                && values.size() > 2
                && IntStream.range(0, values.size()).allMatch(i -> cells.outcome(values.get(i)) == i);
    }

    private boolean isAboutTheTrials(Line line, String label) {
        return Heading.TITLE.matches(label)
                ? line.places(this::isValue).size() == 1
                : !rows.isEmpty() && (Heading.TOTAL.matches(label) || Heading.DERIVED.matches(label));
    }

    /** Text straight under the header, or a sentence at the end. Anywhere else it may be a mistyped outcome. */
    private boolean isNote(Line line) {
        String text = line.cells().size() == 1 ? line.cell(0) : "";
        return rows.isEmpty()
                ? !text.isEmpty()
                        && !Heading.isCorner(text)
                        && Heading.isCorner(header.cell(0))
                        && !Heading.TITLE.matches(header.cell(0))
                : isLast(line) && text.contains(" ");
    }

    private boolean isLast(Line line) {
        return line.number() == sheet.lines().get(sheet.lines().size() - 1).number();
    }

    private void count() {
        byColumn().forEach(this::takeColumn);
        List<Integer> dice = new DiceColumns(experiment, sheet, header, rows).among(columns);
        boolean oneARow = columns.size() == 1 || !dice.isEmpty();
        boolean down = !oneARow
                && names.isEmpty()
                && header.at(columns).stream().allMatch(cell -> !cell.isEmpty() && !Heading.TRIAL.matches(cell));
        String name = "1";
        for (int i = 0; i < rows.size(); i++) {
            Line row = rows.get(i);
            name = name(row).orElse(oneARow ? name : String.valueOf(i + 1));
            if (dice.isEmpty()) {
                addAll(row, down ? Optional.empty() : Optional.of(name));
            } else {
                add(row, name, DiceColumns.roll(sheet, row, dice));
            }
        }
        columns.stream()
                .filter(column -> !dice.isEmpty() && !dice.contains(column))
                .forEach(column -> leftOut.add(sheet.leftOut(column, header.cell(column))));
    }

    /** The cells that are not blank. Going by the rows keeps one very long row from costing every other. */
    private Map<Integer, List<String>> byColumn() {
        Map<Integer, List<String>> filled = new TreeMap<>();
        for (Line row : rows) {
            row.places(cell -> !cell.isEmpty())
                    .forEach(place -> filled.computeIfAbsent(place, any -> new ArrayList<>(1))
                            .add(row.cell(place)));
        }
        return filled;
    }

    /** Takes a column as names, trials or neither. */
    private void takeColumn(int column, List<String> filled) {
        String heading = header.cell(column);
        if (Heading.COUNT.matches(heading)) {
            throw sheet.refusal(header, UserText.quote(heading) + " is a column of counts.");
        }
        boolean words =
                columns.isEmpty() && !saysTrials(heading) && filled.stream().noneMatch(this::isValue);
        if (Heading.NAME.matches(heading) || (words && !Heading.TRIAL.matches(filled.get(0)))) {
            names.add(column);
        } else if (columns.isEmpty() ? !words && startsTheTrials(column, filled) : holdsMoreTrials(heading, filled)) {
            columns.add(column);
        } else if (filled.stream().anyMatch(Cells::isFigure)) {
            leftOut.add(sheet.leftOut(column, heading));
        }
    }

    private static boolean saysTrials(String heading) {
        return Heading.TRIAL.matches(heading) || Heading.DIE.matches(heading);
    }

    private boolean startsTheTrials(int column, List<String> filled) {
        String heading = header.cell(column);
        if (Heading.NUMBERING.matches(heading) || Heading.TITLE.matches(heading)) {
            return false;
        }
        if (rows.get(0).cells().size() <= column + 1 || saysTrials(heading)) {
            return true;
        }
        if (areTheOutcomes(filled) && !heading.matches("(?i)roll|spin|toss")) {
            throw sheet.refusal(rows.get(0), "Each outcome stands once down the side, as in a table of counts.");
        }
        return !numbersTheRows(heading, filled);
    }

    /** Under a heading such as Roll, the numbers may start again for each student. */
    private boolean numbersTheRows(String heading, List<String> filled) {
        if (filled.size() > 1 && Heading.OUTCOME.matches(heading)) {
            return Cells.countUp(filled.subList(0, 2))
                    && IntStream.range(1, filled.size())
                            .allMatch(i -> filled.get(i).equals("1")
                                    || sheet.count(filled.get(i)) == sheet.count(filled.get(i - 1)) + 1);
        }
        boolean runs = filled.size() > 1 && Cells.countUp(filled);
        if (runs && filled.size() < SURE_RUN) {
            throw sheet.refusal(
                    rows.get(0),
                    "The first column may be trials, or only number the rows. Head it Trial 1 or Student.");
        }
        return runs;
    }

    /** A total straight after the dice goes with them, to be checked. */
    private boolean holdsMoreTrials(String heading, List<String> filled) {
        if (Heading.TOTAL.matches(heading)) {
            return experiment.diceCount() > 1 && columns.size() == experiment.diceCount();
        }
        return heading.isEmpty()
                || saysTrials(heading)
                || (!Heading.DERIVED.matches(heading) && filled.stream().anyMatch(this::isValue));
    }

    private Optional<String> name(Line row) {
        String name =
                UserText.trim(String.join(" ", row.at(names.subList(0, Math.min(names.size(), MOST_NAME_COLUMNS)))));
        if (experiment.diceCount() > 1 && Heading.DIE.matches(name)) {
            throw sheet.refusal(row, "Give each die a column, not a row.");
        }
        return name.isEmpty() ? Optional.empty() : Optional.of(sheet.name(row, name));
    }

    /** With no name for the row, each column is a student's. */
    private void addAll(Line row, Optional<String> name) {
        for (int i = 0; i < columns.size() && columns.get(i) < row.cells().size(); i++) {
            String heading = header.cell(columns.get(i));
            add(row, name.orElseGet(() -> sheet.name(header, heading)), row.cell(columns.get(i)));
        }
    }

    private void add(Line row, String name, String cell) {
        if (cell.isEmpty()) {
            return;
        }
        int outcome = cells.outcome(cell);
        if (outcome < 0) {
            throw sheet.refusal(row, UserText.quote(cell) + " is not an outcome of this spinner or these dice.");
        }
        counts.computeIfAbsent(name, any -> new int[experiment.outcomes().size()])[outcome]++;
        if (counts.size() > Tally.MOST_STUDENTS) {
            throw sheet.refusal(row, "There are more than " + Tally.MOST_STUDENTS + " students.");
        }
    }
}
