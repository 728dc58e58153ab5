package potluck.tally;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.setup.Experiment;
import potluck.tally.Sheet.Line;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * Where the counts stand in a sheet, which is turned if need be so that the outcomes run across.
 *
 * @param index the header's place among the sheet's lines. The counts come after it
 * @param line the header, which has the number 0 if the sheet has none and it is made up
 * @param columns the column of each of the experiment's outcomes, or -1 if it has none
 */
record CountsHeader(Sheet sheet, int index, Line line, List<Integer> columns) {
    /** A title and notes may stand above the header, but not without end. */
    private static final int LINES_TO_SEARCH = 50;

    static CountsHeader find(Sheet sheet, Experiment experiment) {
        Cells cells = new Cells(experiment);
        List<String> outcomes = experiment.outcomes();
        CountsHeader across = best(sheet, cells, outcomes.size());
        CountsHeader down = best(sheet.turned(), cells, outcomes.size());
        boolean mayBeDown = down.mayBeDown();
        if (across.isWhole()
                && !across.isAmongCounts(mayBeDown)
                && (across.strays().isEmpty() || !mayBeDown)) {
            if (mayBeDown
                    && down.strays().isEmpty()
                    && !across.isSpelled()
                    && Heading.OUTCOME.matches(across.corner())) {
                throw eitherWay(sheet, across.line());
            }
            return across.checked(cells, outcomes);
        }
        if (mayBeDown && down.isSurelyDown()) {
            return down.checked(cells, outcomes);
        }
        if (across.isPartOfOne()) {
            return across.checked(cells, outcomes);
        }
        return new BareCounts(sheet, outcomes).header(mayBeDown);
    }

    static BadInputException eitherWay(Sheet sheet, Line line) {
        return sheet.refusal(line, "The outcomes may stand across the top or down the side. Give the students names.");
    }

    /** One that is not in the sheet, with the outcomes in order from a column on. */
    static CountsHeader madeUp(Sheet sheet, int index, int first, List<String> outcomes) {
        List<String> cells = Stream.concat(Collections.nCopies(first, "").stream(), outcomes.stream())
                .toList();
        return new CountsHeader(
                sheet,
                index,
                new Line(0, cells),
                IntStream.range(first, cells.size()).boxed().toList());
    }

    /** The first line that names the most outcomes. */
    private static CountsHeader best(Sheet sheet, Cells cells, int outcomes) {
        CountsHeader best = new CountsHeader(sheet, -1, new Line(0, List.of()), Collections.nCopies(outcomes, -1));
        for (int index = 0; index < Math.min(sheet.lines().size(), LINES_TO_SEARCH); index++) {
            Line line = sheet.lines().get(index);
            List<Integer> named = line.cells().stream().map(cells::outcome).toList();
            CountsHeader header = new CountsHeader(
                    sheet,
                    index,
                    line,
                    IntStream.range(0, outcomes).mapToObj(named::indexOf).toList());
            best = header.found().size() > best.found().size() ? header : best;
        }
        return best;
    }

    private List<Integer> found() {
        return columns.stream().filter(column -> column >= 0).toList();
    }

    private boolean isWhole() {
        return !columns.contains(-1);
    }

    private boolean isInOrder() {
        return found().equals(found().stream().sorted().toList());
    }

    /** Words cannot be counts, as numbers can. */
    private boolean isSpelled() {
        return line.at(found()).stream().anyMatch(Cells::isText);
    }

    private List<Integer> strays() {
        return line.places(cell -> UserText.wholeNumber(cell).isPresent()).stream()
                .filter(place -> !columns.contains(place))
                .toList();
    }

    int first() {
        return found().stream().min(Integer::compare).orElse(0);
    }

    String corner() {
        return line.cell(first() - 1);
    }

    private boolean saysItIsAHeader() {
        return isSpelled() || line.cells().stream().anyMatch(Heading::isCorner);
    }

    /** Whether it has only a name and numbers, as a student's row has. */
    boolean mayBeAStudent() {
        return line.number() > 0
                && !saysItIsAHeader()
                && Cells.isText(corner())
                && (!isInOrder() || columns.size() <= 3);
    }

    /** Whether these are counts that happen to spell the outcomes: other counts, or the real header, stand above. */
    private boolean isAmongCounts(boolean mayBeDown) {
        boolean named = !corner().isEmpty();
        return !saysItIsAHeader()
                && sheet.lines().subList(0, index).stream()
                        .anyMatch(above -> above.at(columns).stream().allMatch(Cells::isText)
                                ? named || mayBeDown
                                : above.at(columns).stream()
                                                                .filter(Cells::isFigure)
                                                                .count()
                                                        * 2
                                                > columns.size()
                                        && named != above.cell(first() - 1).isEmpty());
    }

    private boolean isPartOfOne() {
        boolean nearly = found().size() > 3 && found().size() >= columns.size() - 1 && isInOrder();
        return !isWhole() && (nearly || (found().size() > 1 && saysItIsAHeader()));
    }

    private boolean mayBeDown() {
        boolean numbersStudents = Heading.NAME.matches(corner()) || Heading.NUMBERING.matches(corner());
        return isWhole()
                && (isSpelled()
                        || Heading.OUTCOME.matches(corner())
                        || (index == 0 && isInOrder() && !numbersStudents));
    }

    /** With no headings, the numbers down the side may be those of students, if there are counts enough for each. */
    private boolean isSurelyDown() {
        int spare = (int) below().stream().filter(Line::hasFigure).count() - columns.size();
        return isSpelled()
                || Heading.OUTCOME.matches(corner())
                || spare < -1
                || spare > 1
                || below().stream().anyMatch(each -> Cells.isText(each.cell(first() - 1)));
    }

    List<Line> below() {
        return sheet.lines().subList(index + 1, sheet.lines().size());
    }

    private CountsHeader checked(Cells cells, List<String> outcomes) {
        List<Integer> named = line.cells().stream().map(cells::outcome).toList();
        for (int outcome = 0; outcome < outcomes.size(); outcome++) {
            int times = Collections.frequency(named, outcome);
            if (times != 1) {
                throw sheet.refusal(
                        line,
                        "The header has "
                                + (times == 0 ? "no " + sheet.placeKind() : Words.count(times, sheet.placeKind()))
                                + " for " + outcomes.get(outcome)
                                + ". It needs one for each outcome of this spinner or these dice.");
            }
        }
        if (!strays().isEmpty()) {
            int place = strays().get(0);
            throw sheet.refusal(
                    line,
                    place,
                    UserText.quote(line.cell(place)) + " is not an outcome of this spinner or these dice.");
        }
        return this;
    }
}
