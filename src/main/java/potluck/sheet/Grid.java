package potluck.sheet;

import static potluck.sheet.Lists.map;
import static potluck.sheet.Lists.where;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import potluck.experiment.Experiment;
import potluck.text.Sentence;
import potluck.text.UserText;

/** A class as the page keeps it: each row is a name, and then a count for each outcome. Every row is counted. */
public final class Grid {
    /** Classes that were stored before 2.0 left these rows out without saying so, and must keep their totals. */
    private static final Pattern SUMMARY = Pattern.compile("((.* )?(sub-?)?totals?|all|(whole )?class|pooled|overall"
            + "|((class|grand|row|column) )?(totals?|sum|summe|gesamt|somme|totale|totaal)( \\w+)?"
            + "|((class|group|my|our) )?(expected|theory|theoretical|predicted|prediction|averages?|avg|mean|median"
            + "|probability|percent|percentage|%|relative|cumulative|difference|erwartet|mittelwert|durchschnitt"
            + "|moyenne|promedio)( (count|frequency|value|number|probability|total|roll|result)s?| ?\\(.*\\)| per \\w+)?"
            + "|(.* )?experimental (probability|per \\w+)):?");

    private final List<Line> lines;
    private final List<Integer> places;

    /**
     * What there is to say about a row.
     *
     * @param isSummary whether it is called a total or the like, or is the sum of the rows above
     * @param badCells the columns, from 1, that hold no count. They are taken for 0
     */
    public record Row(long trials, boolean isFar, boolean isSummary, List<Integer> badCells) {}

    public Grid(List<List<String>> rows, Experiment experiment) {
        CellReader reader = new CellReader(new Outcomes(experiment), ',');
        Sheet sheet = new Sheet(experiment, map(rows, row -> reader.cells(row.stream())), reader);
        lines = IntStream.range(0, rows.size())
                .mapToObj(index -> sheet.line(false, index))
                .toList();
        places = IntStream.rangeClosed(1, sheet.outcomes()).boxed().toList();
    }

    /** One with no name is called by the number of their row. */
    public List<Student> students() {
        List<Student> students = new ArrayList<>();
        for (Line line : where(lines, line -> line.count(places, Cell::isCount) > 0)) {
            Student.checkNumber(students.size() + 1, line);
            String name = line.nameAt(List.of(0));
            List<Integer> counts = Counts.of(line, places).values().stream()
                    .map(Long::intValue)
                    .toList();
            students.add(new Student(name.isEmpty() ? String.valueOf(line.index() + 1) : name, counts));
        }
        Student.checkTrials(students);
        return students;
    }

    /** What is wrong with the first bad cell. */
    public Optional<Sentence> fault() {
        return lines.stream()
                .flatMap(line -> badCells(line).stream().map(column -> CountsCounter.notACount(line, column - 1)))
                .findFirst();
    }

    private List<Integer> badCells(Line line) {
        return places.stream()
                .filter(place -> line.cell(place).count() < 0)
                .map(place -> place + 1)
                .toList();
    }

    public List<Row> rows() {
        List<Counts> counts = map(lines, line -> Counts.of(line, places));
        List<Long> sizes = counts.stream()
                .map(Counts::trials)
                .filter(trials -> trials > 0)
                .sorted()
                .toList();
        long usual = sizes.isEmpty() ? 0 : sizes.get((sizes.size() - 1) / 2);
        List<Row> rows = new ArrayList<>();
        List<Counts> above = new ArrayList<>();
        for (Line line : lines) {
            Counts own = counts.get(line.index());
            long trials = own.trials();
            boolean isSum = above.size() > 1
                    && trials > usual
                    && above.stream().reduce(Counts::plus).orElseThrow().equals(own);
            boolean isShares = line.count(places, cell -> cell.kind() == Cell.Kind.SHARE) > 1;
            boolean isSummary = isSum
                    || isShares
                    || (SUMMARY.matcher(UserText.word(line.cell(0).text())).matches() && sizes.size() > 1);
            boolean isFar = trials > 0 && (Counts.isFarMore(trials, usual) || Counts.isFarMore(usual, trials));
            rows.add(new Row(trials, isFar, isSummary, badCells(line)));
            if (trials > 0 && !isSummary) {
                above.add(own);
            }
        }
        return rows;
    }
}
