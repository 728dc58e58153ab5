package potluck.tally;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The cells to count: those where some rows and some columns cross.
 *
 * @param only the ones among them that the user named, row after row, since ranges need not line up
 */
record Cells(Sheet sheet, BitSet rows, BitSet columns, Optional<BitSet> only) {
    static Cells none(Sheet sheet) {
        return new Cells(sheet, new BitSet(), new BitSet(), Optional.empty());
    }

    static Cells of(Sheet sheet, List<Line> lines, List<Integer> places) {
        Cells cells = none(sheet);
        lines.forEach(line -> cells.used(line.isColumn()).set(line.index()));
        lines.stream().limit(1).forEach(line -> places.forEach(cells.used(!line.isColumn())::set));
        return cells;
    }

    BitSet used(boolean ofColumns) {
        return ofColumns ? columns : rows;
    }

    List<Integer> indexes(boolean ofColumns) {
        BitSet used = used(ofColumns);
        List<Integer> indexes = new ArrayList<>(used.cardinality());
        for (int index = used.nextSetBit(0); index >= 0; index = used.nextSetBit(index + 1)) {
            indexes.add(index);
        }
        return indexes;
    }

    boolean has(Line line) {
        return used(line.isColumn()).get(line.index());
    }

    /** Those of the places that are counted in this line. */
    List<Integer> placesIn(Line line, List<Integer> places) {
        int step = line.isColumn() ? sheet.width() : 1;
        int start = line.isColumn() ? line.index() : line.index() * sheet.width();
        return only.map(named -> places.stream()
                        .filter(place -> named.get(start + place * step))
                        .toList())
                .orElse(places);
    }

    /** A line is counted where the others are. If there are none yet, it is counted where it has values. */
    Cells after(List<Decision> decisions) {
        Cells changed = none(sheet);
        changed.rows.or(rows);
        changed.columns.or(columns);
        for (Decision decision : decisions) {
            Line line = sheet.line(decision.line().isColumn(), decision.line().number() - 1);
            BitSet crossing = changed.used(!line.isColumn());
            if (line.index() < line.crossing(0).size()) {
                changed.used(line.isColumn()).set(line.index(), decision.counted());
                if (decision.counted() && crossing.isEmpty()) {
                    line.places(Cell::isValue).forEach(crossing::set);
                }
            }
        }
        return changed;
    }

    String ranges() {
        return Ranges.write(rows, columns);
    }
}
