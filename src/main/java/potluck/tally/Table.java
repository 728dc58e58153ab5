package potluck.tally;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The counted part of a sheet, turned so that its lines run the same way as its header.
 *
 * @param header blank if there is none
 * @param lines those that are counted
 * @param others those that are not
 * @param places where they are counted
 * @param names the places that say whose a line is
 */
record Table(Cells cells, Line header, List<Line> lines, List<Line> others, List<Integer> places, List<Integer> names) {
    static Table of(Cells cells, Line header, List<Integer> names) {
        List<Line> lines = new ArrayList<>();
        List<Line> others = new ArrayList<>();
        for (Line line : cells.sheet().lines(header.isColumn())) {
            (cells.has(line) ? lines : others).add(line);
        }
        return new Table(cells, header, lines, others, cells.indexes(!header.isColumn()), names);
    }

    /** Whatever stands before the counted places, or is headed as a name. A date or a time is nobody. */
    static Stream<Integer> namePlaces(Line header, List<Integer> places) {
        return header.sheet().lines(!header.isColumn()).stream()
                .map(Line::index)
                .filter(place -> place < places.get(0) || (header.cell(place).is(Kind.NAME) && !places.contains(place)))
                .filter(place -> !header.cell(place).is(Kind.DATE));
    }

    /** Above a column, only the nearest cell is its name. The rest is a title. */
    static String name(Line line, List<Integer> names) {
        String name = "";
        for (Cell cell : line.at(names)) {
            if (cell.isFilled() && !cell.is(Kind.DATE)) {
                name = line.isColumn() || name.isEmpty() ? cell.text() : name + " " + cell.text();
            }
        }
        return Line.printable(name);
    }

    /** The lines that cross the header, and are neither counted nor names. */
    Stream<Line> otherCrossings() {
        BitSet taken = new BitSet();
        Stream.concat(places.stream(), names.stream()).forEach(taken::set);
        return header.sheet().lines(!header.isColumn()).stream().filter(line -> !taken.get(line.index()));
    }

    Dice dice() {
        return new Dice(header, lines, places);
    }

    List<Integer> indexes() {
        return cells.indexes(header.isColumn());
    }

    LineName called(Line line) {
        if (line.isColumn() != header.isColumn()) {
            return line.called(header.cell(line.index()).text());
        }
        String name = line.index() > header.index() ? name(line, names) : "";
        return line.called(name.isEmpty() ? line.label().text() : name);
    }

    /** The lines with something in them that could have been counted, and was not. */
    List<LineName> leftOut() {
        List<Integer> indexes = indexes();
        int start = header.index() < 0 ? indexes.get(0) : header.index();
        Stream<Line> along = others.stream()
                .filter(line -> line.index() != header.index())
                .filter(line ->
                        line.has(Cell::isValue) || (line.index() > start && line.count(places, Cell::isText) > 0));
        Stream<Line> across = otherCrossings().filter(line -> line.count(indexes, Cell::isValue) > 0);
        Stream<Line> rowsFirst = header.isColumn() ? Stream.concat(across, along) : Stream.concat(along, across);
        return rowsFirst.map(this::called).toList();
    }
}
