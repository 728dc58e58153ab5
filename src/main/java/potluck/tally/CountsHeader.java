package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import potluck.tally.Cell.Kind;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * Where the counts stand in a sheet, which is turned if need be so that the outcomes run across.
 *
 * @param line the header, or {@link Line#NONE}
 * @param start the place among the sheet's rows where the counts begin
 * @param columns the column of each of the experiment's outcomes, or -1 if it has none
 */
record CountsHeader(Sheet sheet, Line line, int start, List<Integer> columns) {
    private static final String EITHER_WAY =
            "The outcomes may stand across the top or down the side. Give the students names.";

    static CountsHeader find(Sheet sheet, List<String> outcomes) {
        String advice = "One row must name the outcomes, from " + outcomes.get(0) + " to "
                + outcomes.get(outcomes.size() - 1) + ".";
        List<Line> numbered = sheet.rows().stream()
                .filter(row -> row.has(Cell::isValue) && !row.isTitle())
                .toList();
        if (numbered.isEmpty()) {
            throw new BadInputException("There is no header. " + advice);
        }
        CountsHeader top = best(sheet, outcomes.size());
        CountsHeader side = best(sheet.turned(), outcomes.size());
        boolean mayBeDown = side.mayBeDown();
        boolean surelyDown = mayBeDown && side.isHeaded();
        if (top.isWhole() && !(surelyDown && side.columns.contains(top.start - 1))) {
            top.line.refuseIf(mayBeDown && top.mayNumberStudents(), EITHER_WAY);
            return top.checked(outcomes);
        }
        if (mayBeDown && side.cannotNumberStudents()) {
            return side;
        }
        if (top.isPartOfOne()) {
            return top.checked(outcomes);
        }
        numbered.get(0).refuseIf(mayBeDown && !numbered.get(0).has(Cell::isText), EITHER_WAY);
        return missing(sheet, numbered, outcomes.size(), advice);
    }

    /** The first row that names the most outcomes. */
    private static CountsHeader best(Sheet sheet, int outcomes) {
        List<CountsHeader> candidates = new ArrayList<>();
        for (Line row : sheet.rows()) {
            List<Integer> named = row.cells().stream().map(Cell::outcome).toList();
            List<Integer> columns =
                    range(0, outcomes).stream().map(named::indexOf).toList();
            candidates.add(new CountsHeader(sheet, row, candidates.size() + 1, columns));
        }
        return Collections.min(candidates, Comparator.comparing(header -> Collections.frequency(header.columns, -1)));
    }

    /** With no header there must be a column for each outcome. Any other must prove to number the rows, or sum them. */
    private static CountsHeader missing(Sheet sheet, List<Line> rows, int outcomes, String advice) {
        Line top = rows.get(0);
        int end = top.lastPlace(Cell::isValue);
        int name = top.at(range(0, end)).lastPlace(Cell::isText);
        List<Line> used = Sheet.of(rows).columns().stream()
                .skip(name + 1L)
                .filter(column -> column.has(Cell::isValue))
                .toList();
        int last = used.get(used.size() - 1).number() - 1;
        int first = used.get(0).number() - 1;
        Line side = used.get(0).only(Cell::isFigure);
        boolean numbered = side.countsUp()
                && (last - first >= outcomes || (name < 0 && side.cells().size() > 2));
        List<Integer> parts = range(numbered ? first + 1 : first, last);
        boolean totalled = addUp(rows, parts, last);
        top.refuseIf(
                numbered && last - first == outcomes && addUp(rows, range(first, last), last),
                "The first column may number the students, or the last may be totals. " + advice);
        top.refuseIf(
                parts.size() + (totalled ? 0 : 1) != outcomes || top.count(Cell::isFigure) * 2 < outcomes,
                "There is no header, and it is not sure which numbers are the counts. " + advice);
        List<Integer> columns = totalled ? parts : range(last - parts.size(), last + 1);
        CountsHeader header = new CountsHeader(sheet, Line.NONE, sheet.rows().indexOf(top), columns);
        for (Line above : sheet.rows().subList(0, header.start)) {
            above.checkIsNote();
            int headings = above.at(columns).count(Cell::isText);
            above.refuseIf(headings * 2 > outcomes, "These headings are not the outcomes. " + advice);
        }
        return header;
    }

    private static boolean addUp(List<Line> rows, List<Integer> parts, int total) {
        return parts.size() > 1
                && rows.stream()
                        .allMatch(row -> row.label().is(Kind.DERIVED)
                                || row.at(parts).sum() == row.cell(total).count());
    }

    static List<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    private List<Integer> found() {
        return columns.stream().filter(column -> column >= 0).toList();
    }

    int first() {
        return found().stream().min(Integer::compare).orElse(0);
    }

    Line headings() {
        return line.at(columns);
    }

    Cell corner() {
        return corner(line);
    }

    private Cell corner(Line row) {
        return row.cell(first() - 1);
    }

    private boolean isWhole() {
        return !columns.contains(-1) && !isAmongCounts();
    }

    /** Numbers after a word such as "Face" may also number the students, with the outcomes running down the side. */
    private boolean mayNumberStudents() {
        return !isSpelled() && corner().is(Kind.OUTCOME);
    }

    /** The numbers down the side may be those of students, if there are about enough counts for each. */
    private boolean cannotNumberStudents() {
        return isHeaded() || Math.abs(rowsOfFigures() - columns.size()) > 1;
    }

    private boolean isInOrder() {
        return found().equals(found().stream().sorted().toList());
    }

    /** Words cannot be counts, as numbers can. */
    private boolean isSpelled() {
        return headings().has(Cell::isText);
    }

    private boolean saysItIsAHeader() {
        return isSpelled() || line.has(Cell::isCorner);
    }

    /** A few numbers after an unknown word, or numbers in another order, may be counts that happen to spell the outcomes. */
    boolean mayBeAStudent() {
        return line.number() > 0 && !saysItIsAHeader() && (!isInOrder() || (corner().isText() && columns.size() <= 3));
    }

    /** Whether other counts, or the real headings, stand above. */
    private boolean isAmongCounts() {
        Predicate<Cell> taken = isInOrder() ? Cell::isFigure : cell -> !cell.isBlank();
        return !saysItIsAHeader()
                && sheet.rows().subList(0, start - 1).stream()
                        .filter(above -> !above.label().is(Kind.DERIVED, Kind.TITLE))
                        .filter(above -> !corner().isBlank() || corner(above).isBlank())
                        .anyMatch(above -> above.at(columns).count(taken) * 2 > columns.size());
    }

    private boolean isPartOfOne() {
        int found = found().size();
        return saysItIsAHeader() ? found > 1 : found > 3 && found == columns.size() - 1 && isInOrder();
    }

    /** Whether a column names each outcome once and nothing else, and may not be taken for counts or students' numbers. */
    private boolean mayBeDown() {
        return !columns.contains(-1)
                && line.count(Cell::isValue) == columns.size()
                && !corner().is(Kind.NAME, Kind.NUMBERING)
                && (isSpelled() || corner().is(Kind.OUTCOME) || (start == 1 && isInOrder()));
    }

    /** Whether the outcomes, or most of the students beside them, are called by a word. */
    private boolean isHeaded() {
        long names = below().stream().filter(row -> corner(row).isText()).count();
        return isSpelled() || corner().is(Kind.OUTCOME) || names * 2 > rowsOfFigures();
    }

    private long rowsOfFigures() {
        return below().stream().filter(row -> row.has(Cell::isFigure)).count();
    }

    List<Line> below() {
        return sheet.rows().subList(start, sheet.rows().size());
    }

    private CountsHeader checked(List<String> outcomes) {
        for (int outcome : range(0, outcomes.size())) {
            int times = line.count(cell -> cell.outcome() == outcome);
            line.refuseIf(
                    times != 1,
                    "The header has " + (times == 0 ? "no column" : Words.count(times, "column")) + " for "
                            + outcomes.get(outcome) + ". It needs one for each outcome of this spinner or these dice.");
        }
        line.only(cell -> UserText.wholeNumber(cell.text()).isPresent()).checkAreOutcomes();
        return this;
    }
}
