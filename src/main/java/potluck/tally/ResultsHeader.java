package potluck.tally;

import java.util.List;
import java.util.stream.IntStream;

/** Tells the line that heads a list of results from titles, notes and the results themselves. */
final class ResultsHeader {
    /** So many numbers that run 1, 2, 3 are not luck. */
    private static final int SURE_RUN = 5;

    private ResultsHeader() {}

    /** The last line before the results that may head them. A lone note does not take the place of a real header. */
    static Line before(Line start) {
        Line header = start.sheet().line(start.isColumn(), -1);
        for (Line line : start.sheet().lines(start.isColumn())) {
            if (line.index() >= start.index()) {
                break;
            }
            boolean isSure = header.label().isCorner() && !header.label().is(Kind.TITLE);
            if (mayBe(line)
                    && (!isSure
                            || line.places(Cell::isFilled).size() > 1
                            || line.label().isCorner())) {
                header = line;
            }
        }
        return header;
    }

    /** Whether it has only words, or names or numbers the trials. */
    static boolean mayBe(Line line) {
        if (!line.has(Cell::isValue)
                || line.places(cell -> cell.isText() && cell.is(Kind.TRIAL)).size() > 1) {
            return true;
        }
        List<Cell> values = line.at(line.places(Cell::isValue));
        return values.size() == 1
                ? values.get(0).count() == 1 && line.label().is(Kind.NAME)
                : Line.countUp(values) && (line.label().isCorner() || values.size() >= SURE_RUN);
    }

    /** As a table of counts has them. Under outcomes that are not numbers, counts are refused anyway. */
    static boolean areTheOutcomes(List<Cell> values, Sheet sheet) {
        return sheet.outcomes() > 2
                && values.size() == sheet.outcomes()
                && (values.get(0).isFigure() || sheet.experiment().diceCount() > 0)
                && values.stream().map(Cell::outcome).toList().equals(Line.range(0, values.size()));
    }

    /** Whether they run 1, 2, 3, and may go back to 1 for each student. */
    static boolean mayNumber(List<Cell> cells) {
        return IntStream.range(0, cells.size())
                .allMatch(i -> cells.get(i).count() == 1
                        || (i > 0 && cells.get(i).count() == cells.get(i - 1).count() + 1));
    }

    static boolean surelyNumber(List<Cell> cells) {
        return cells.size() >= SURE_RUN && cells.get(1).count() == 2 && mayNumber(cells);
    }
}
