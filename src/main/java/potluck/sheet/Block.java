package potluck.sheet;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The cells of a sheet that are to be counted.
 *
 * @param named of the cells where its rows and columns cross, those that belong to it
 * @param byColumn where the sheet itself leaves that open: whether each column holds one student's counts, or results of
 *     its own. Otherwise each row holds one student's counts, or one trial's steps
 */
record Block(
        Sheet sheet, BitSet rows, BitSet columns, BiPredicate<Integer, Integer> named, Optional<Boolean> byColumn) {
    /** Where some lines meet some places. */
    static Block of(Line headings, List<Line> lines, List<Integer> places, boolean byColumn) {
        BitSet along = new BitSet();
        BitSet across = new BitSet();
        lines.forEach(line -> along.set(line.index()));
        places.forEach(across::set);
        boolean isTurned = headings.isColumn();
        return new Block(
                headings.sheet(),
                isTurned ? across : along,
                isTurned ? along : across,
                (row, column) -> true,
                Optional.of(byColumn));
    }

    Block by(boolean column) {
        return new Block(sheet, rows, columns, named, Optional.of(column));
    }

    boolean isEmpty() {
        return rows.isEmpty() || columns.isEmpty();
    }

    BitSet used(boolean areColumns) {
        return areColumns ? columns : rows;
    }

    List<Line> lines(boolean areColumns) {
        return used(areColumns).stream()
                .mapToObj(index -> sheet.line(areColumns, index))
                .toList();
    }

    /** The places of its rows, or of its columns. */
    List<Integer> places(boolean ofColumns) {
        return used(!ofColumns).stream().boxed().toList();
    }

    boolean has(int row, int column) {
        return rows.get(row) && columns.get(column) && named.test(row, column);
    }

    boolean has(Line line, int place) {
        return line.isColumn() ? has(place, line.index()) : has(line.index(), place);
    }

    /** Whether a line has a cell that passes, where it crosses the block's lines. */
    private boolean crossesAt(Line line, Predicate<Cell> test) {
        return used(!line.isColumn()).stream().anyMatch(place -> test.test(line.cell(place)));
    }

    /** The lines that have numbers in them and are not counted, apart from the headings and the names. */
    List<LineName> leftOut(Line headings, List<Integer> names) {
        boolean isTurned = headings.isColumn();
        Set<Integer> ofNames = new HashSet<>(names);
        Stream<LineName> along = sheet.lines(isTurned)
                .filter(line -> !used(isTurned).get(line.index()) && line.index() != headings.index())
                .filter(line -> line.has(Cell::isFigure)
                        || (line.index() > headings.index()
                                && headings.index() >= 0
                                && crossesAt(line, Cell::isFilled)))
                .map(Line::name);
        Stream<LineName> across = sheet.lines(!isTurned)
                .filter(line -> !used(!isTurned).get(line.index()) && !ofNames.contains(line.index()))
                .filter(line -> crossesAt(line, Cell::isFigure))
                .map(line -> line.called(headings.cell(line.index()).text()));
        return (isTurned ? Stream.concat(across, along) : Stream.concat(along, across)).toList();
    }
}
