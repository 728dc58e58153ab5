package potluck.sheet;

import static potluck.sheet.Lists.where;
import static potluck.text.Sentence.say;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import potluck.text.Sentence;
import potluck.text.UserText;

/**
 * Lines of single results, and some places along them.
 *
 * @param headings the blank line before the first, if there are none
 */
record ResultsTable(Line headings, List<Line> lines, List<Integer> places) {
    /** Whether each step has a row in place of a column. */
    static boolean isTurned(Sheet sheet) {
        return sheet.experiment().steps().size() > 1
                && sheet.lines(false)
                                .limit(Student.MOST)
                                .filter(row -> row.cell(0).holds(Word.STEP)
                                        && row.cell(1).isLabel())
                                .count()
                        == sheet.experiment().steps().size();
    }

    /** The last line before this one that is like headings. A title has one cell, and so has the heading of one column. */
    static Line headingsBefore(Line first) {
        int place = first.next(0, ResultsTable::isValue);
        return first.sheet()
                .lines(first.isColumn())
                .takeWhile(line -> line.index() < first.index())
                .filter(line ->
                        areHeadings(line) || (!line.has(Cell::isFigure) && line.next(place, Cell::isFilled) >= 0))
                .filter(line -> line.next(1, Cell::isFilled) >= 0 || first.next(1, Cell::isFilled) < 0)
                .reduce((earlier, later) -> later)
                .orElse(first.sheet().line(first.isColumn(), -1));
    }

    /** Headings may hold outcomes too, as "Name, 1, 2, 3" and "Name, Flip 1, Flip 2, Heads" do. */
    static boolean areHeadings(Line line) {
        Cell label = line.label();
        if (!label.isFilled() && !line.cell(2).isFilled()) {
            return false;
        }
        List<Integer> numbers = line.places(Cell::isCount);
        boolean isCalledSo = label.isCalled(Word.NAME) || label.isCalled(Word.TRIAL);
        boolean isOverFirstTrial = label.isCalled(Word.TRIAL)
                && line.crossing(0).cell(line.index() + 1).count() == 1;
        return ((label.isCalled(Word.NAME) || isOverFirstTrial) && !label.isResult() && numbers.isEmpty())
                || (line.countsUp(numbers) && (isCalledSo || numbers.size() > CountsFinder.TELLING));
    }

    static boolean isValue(Cell cell) {
        return cell.isResult() || cell.isLabel();
    }

    ResultsTable at(List<Integer> others) {
        return new ResultsTable(headings, lines, others);
    }

    List<Integer> headed(Predicate<Cell> test) {
        if (headings.index() < 0) {
            return test.test(headings.cell(0)) ? places : List.of();
        }
        return where(places, place -> test.test(headings.cell(place)));
    }

    /** What a line's steps show, such as "3+4". It is blank if they all are. */
    Cell trial(Line line) {
        String shown = line.at(places).stream().map(Cell::text).collect(Collectors.joining("+"));
        return line.sheet().cell(line.count(places, Cell::isFilled) == 0 ? "" : shown);
    }

    boolean hasPlaceForEachStep() {
        return places.size() > 1
                && places.size() == headings.sheet().experiment().steps().size();
    }

    /** Whether the headings say that each place is one step: they are called so, or have their total beside them. */
    boolean isHeadedAsSteps() {
        return headed(cell -> cell.holds(Word.STEP)).size() == places.size()
                || headings.cell(places.get(places.size() - 1) + 1).isTotal();
    }

    boolean isHeadedByNames() {
        return headed(cell -> cell.isText() && !cell.holds(Word.TRIAL)).size() == places.size();
    }

    /** Whether a line cannot be read as one trial's steps, or else as a result in each cell. */
    boolean hasFault(Line line, boolean asSteps) {
        return asSteps ? isNoResult(trial(line)) : line.count(places, ResultsTable::isNoResult) > 0;
    }

    Sentence fault(Line line, boolean asSteps) {
        int place =
                where(places, each -> asSteps || isNoResult(line.cell(each))).get(0);
        return notAResult(asSteps ? trial(line) : line.cell(place), line, place);
    }

    private static boolean isNoResult(Cell cell) {
        return cell.isFilled() && !cell.isResult();
    }

    int faults(boolean asSteps) {
        return where(lines, line -> hasFault(line, asSteps)).size();
    }

    static Sentence notAResult(Cell cell, Line line, int place) {
        return say(
                "{text}, in cell {cell}, is not something that can come up here.",
                UserText.quote(cell.text()),
                line.cellName(place));
    }

    /** Where a line says whose it is. */
    List<Integer> labels() {
        return IntStream.range(0, places.get(0))
                .filter(place -> headings.cell(place).holds(Word.NAME) || areNames(place))
                .boxed()
                .toList();
    }

    private boolean areNames(int place) {
        Cell first = lines.get(0).cell(place);
        return first.isText()
                && !(first.isNumbered() && first.holds(Word.TRIAL))
                && lines.stream().noneMatch(line -> line.cell(place).isFigure());
    }
}
