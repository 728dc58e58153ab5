package potluck.tally;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The line that names the outcomes of a table of counts. It is a row if they run across, and a column if they run down.
 *
 * @param places where it names them
 */
record CountsHeader(Line line, List<Integer> places) {
    /** The outcome that is named at each place, or -1. */
    List<Integer> outcomes() {
        return line.at(places).stream().map(Cell::named).toList();
    }

    boolean isWhole() {
        BitSet named = new BitSet();
        for (int place : places) {
            int outcome = line.cell(place).named();
            if (outcome < 0) {
                return false;
            }
            named.set(outcome);
        }
        return named.cardinality() == line.sheet().outcomes();
    }

    boolean isInOrder() {
        return outcomes().equals(outcomes().stream().sorted().distinct().toList());
    }

    /** Empty rows may stand between a column's heading and its outcomes. */
    int cornerPlace() {
        return line.isColumn()
                ? line.crossing(places.get(0))
                        .previous(row -> row.has(Cell::isFilled))
                        .index()
                : places.get(0) - 1;
    }

    Cell corner() {
        return line.cell(cornerPlace());
    }

    /** Words cannot be counts, as numbers can. */
    boolean isSpelled() {
        return line.count(places, Cell::isText) > 0;
    }

    boolean saysItIsAHeader() {
        return isSpelled() || line.has(Cell::isCorner);
    }

    /** A few numbers after an unknown word, or numbers out of order, may only happen to spell the outcomes. */
    boolean mayBeCounts() {
        return !saysItIsAHeader() && (!isInOrder() || (corner().isText() && places.size() < Totals.TELLING));
    }

    /** Whether another line is a header too: it names the outcomes, and no student's line would look like it. */
    boolean isRepeatedBy(Line other) {
        CountsHeader again = new CountsHeader(other, places);
        if (line.sheet().isGrid() || !again.isWhole()) {
            return false;
        }
        boolean isSame = again.corner().equals(corner()) && again.outcomes().equals(outcomes());
        return isSame || again.isSpelled() || again.corner().isCorner();
    }

    /** A number that is no outcome and yet has counts, which the 1 of two dice has not. */
    Optional<Cell> stray() {
        return line.places(cell -> cell.outcome() < 0 && cell.count() > 0).stream()
                .filter(place ->
                        line.crossing(place).places(cell -> cell.count() > 0).size() > 1)
                .findFirst()
                .map(line::cell);
    }

    /** A total is no name, even before the counts. */
    List<Integer> names() {
        Line next = line.following().findFirst().orElse(line);
        return Table.namePlaces(line, places)
                .filter(place -> !line.cell(place).is(Kind.TOTAL)
                        || line.cell(place).is(Kind.TITLE)
                        || !next.cell(place).isFigure())
                .toList();
    }
}
