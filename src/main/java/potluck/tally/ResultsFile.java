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

    private final Experiment experiment;
    private final Sheet sheet;
    private final Cells cells;
    private final List<Line> rows = new ArrayList<>();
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
        sheet.lines().forEach(file::sort);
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
    private void sort(Line line) {
        boolean hasValue = line.cells().stream().anyMatch(this::isValue);
        String label = line.cells().stream()
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .filter(cell -> !isValue(cell))
                .orElse("");
        if (rows.isEmpty() && (!hasValue || numbersTheTrials(line, label))) {
            header = line;
            if (!hasValue) {
                sheet.checkIsNote(line);
            } else if (!Heading.isCorner(label)) {
                leftOut.add(sheet.leftOut(line, label));
            }
        } else if (!label.isEmpty() && isNote(line, label, hasValue)) {
            sheet.checkIsNote(line);
            leftOut.add(sheet.leftOut(line, label));
        } else {
            rows.add(line);
        }
    }

    private boolean isValue(String cell) {
        return cells.outcome(cell) >= 0 || Cells.isFigure(cell);
    }

    private boolean numbersTheTrials(Line line, String label) {
        List<String> values = line.at(line.places(this::isValue));
        boolean last = line.equals(sheet.lines().get(sheet.lines().size() - 1));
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

    private boolean isNote(Line line, String label, boolean hasValue) {
        return hasValue
                ? (Heading.TITLE.matches(label) && line.places(this::isValue).size() == 1)
                        || (!rows.isEmpty() && (Heading.TOTAL.matches(label) || Heading.DERIVED.matches(label)))
                : line.equals(sheet.lines().get(sheet.lines().size() - 1))
                        && line.cells().size() == 1
                        && label.contains(" ");
    }

    private void count() {
        List<Integer> names = new ArrayList<>();
        List<Integer> columns = new ArrayList<>();
        byColumn().forEach((column, filled) -> {
            if (isNames(column, filled, columns.isEmpty())) {
                names.add(column);
            } else if (holdsTrials(column, filled, columns)) {
                columns.add(column);
            } else if (filled.stream().anyMatch(Cells::isFigure)) {
                leftOut.add(sheet.leftOut(column, header.cell(column)));
            }
        });
        List<Integer> dice = new DiceColumns(experiment, sheet, header, rows).among(columns);
        boolean oneARow = columns.size() == 1 || !dice.isEmpty();
        boolean down = !oneARow
                && names.isEmpty()
                && header.at(columns).stream().allMatch(cell -> !cell.isEmpty() && !Heading.TRIAL.matches(cell));
        String name = "1";
        for (int i = 0; i < rows.size(); i++) {
            Line row = rows.get(i);
            name = name(row, names).orElse(oneARow ? name : String.valueOf(i + 1));
            if (dice.isEmpty()) {
                addAll(row, columns, down ? Optional.empty() : Optional.of(name));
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
        Map<Integer, List<String>> columns = new TreeMap<>();
        for (Line row : rows) {
            row.places(cell -> !cell.isEmpty())
                    .forEach(place -> columns.computeIfAbsent(place, any -> new ArrayList<>(1))
                            .add(row.cell(place)));
        }
        return columns;
    }

    private boolean isNames(int column, List<String> filled, boolean leading) {
        return Heading.NAME.matches(header.cell(column))
                || (leading
                        && !isValue(filled.get(0))
                        && !Heading.TRIAL.matches(filled.get(0))
                        && filled.stream().noneMatch(this::isValue));
    }

    private boolean holdsTrials(int column, List<String> filled, List<Integer> before) {
        String heading = header.cell(column);
        if (Heading.COUNT.matches(heading)) {
            throw sheet.refusal(header, UserText.quote(heading) + " is a column of counts.");
        }
        if (!before.isEmpty()) {
            return heading.isEmpty()
                    || (filled.stream().anyMatch(this::isValue)
                            && !Heading.DERIVED.matches(heading)
                            && (!Heading.TOTAL.matches(heading)
                                    || before.size()
                                            == experiment
                                                    .dice()
                                                    .map(dice -> dice.sides().size())
                                                    .filter(size -> size > 1)
                                                    .orElse(0)));
        }
        return !Heading.NUMBERING.matches(heading)
                && !Heading.TITLE.matches(heading)
                && !(Cells.isText(filled.get(0)) && Heading.TRIAL.matches(filled.get(0)) && !isValue(filled.get(0)))
                && !(rows.get(0).cells().size() > column + 1 && numbersTheRows(heading, filled));
    }

    /** The numbers of trials may start again for each student. */
    private boolean numbersTheRows(String heading, List<String> filled) {
        if (areTheOutcomes(filled) && !heading.matches("(?i)roll|spin|toss")) {
            throw sheet.refusal(rows.get(0), "Each outcome stands once down the side, as in a table of counts.");
        }
        boolean runs = filled.size() > 1
                && IntStream.range(0, filled.size())
                        .allMatch(i -> filled.get(i)
                                        .equals(
                                                i == 0
                                                        ? "1"
                                                        : String.valueOf(UserText.wholeNumber(filled.get(i - 1))
                                                                        .orElse(0)
                                                                + 1))
                                || (i > 1
                                        && Heading.OUTCOME.matches(heading)
                                        && filled.get(i).equals("1")));
        boolean unsure = runs && filled.size() < SURE_RUN && !Heading.OUTCOME.matches(heading);
        if (unsure && !Heading.TRIAL.matches(heading) && !Heading.DIE.matches(heading)) {
            throw sheet.refusal(
                    rows.get(0),
                    "The first column may be trials, or only number the rows. Head it Trial 1 or Student.");
        }
        return runs && !unsure;
    }

    private Optional<String> name(Line row, List<Integer> columns) {
        String name = UserText.trim(
                String.join(" ", row.at(columns.stream().limit(SURE_RUN).toList())));
        if (experiment.dice().filter(dice -> dice.sides().size() > 1).isPresent()
                && !name.isEmpty()
                && Heading.DIE.matches(name)) {
            throw sheet.refusal(row, "Give each die a column, not a row.");
        }
        return Optional.of(name).filter(any -> !name.isEmpty()).map(any -> sheet.name(row, name));
    }

    /** With no name for the row, each column is a student's. */
    private void addAll(Line row, List<Integer> columns, Optional<String> name) {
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
