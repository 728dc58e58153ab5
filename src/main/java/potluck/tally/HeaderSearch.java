package potluck.tally;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the header of a table of counts: the first row that names every outcome, or else the first column. */
final class HeaderSearch {
    /** So a column of Sixes, or of "% heads", may stand beside the real one. */
    private static final List<Predicate<Cell>> PLAINEST_FIRST = List.of(
            cell -> cell.outcome() >= 0 && cell.isFigure(), cell -> cell.outcome() >= 0, cell -> cell.named() >= 0);

    private HeaderSearch() {}

    /** It may lack some outcomes, if it is plainly a header and no line has them all. */
    static Optional<CountsHeader> find(Sheet sheet) {
        if (sheet.isGrid()) {
            return Optional.of(new CountsHeader(sheet.line(false, -1), Line.range(1, sheet.outcomes() + 1)));
        }
        Optional<CountsHeader> top =
                whole(sheet, false).filter(header -> !isAmongCounts(header)).findFirst();
        return down(sheet)
                .filter(side -> top.map(row -> outweighs(side, row)).orElseGet(() -> cannotNumberStudents(side)))
                .or(() -> top)
                .or(() -> partial(sheet, false)
                        .filter(header ->
                                header.saysItIsAHeader() && !header.corner().is(Kind.TITLE)))
                .or(() -> partial(sheet, true).filter(header -> header.corner().is(Kind.OUTCOME)));
    }

    static Optional<CountsHeader> down(Sheet sheet) {
        return whole(sheet, true).filter(HeaderSearch::mayRunDown).findFirst();
    }

    private static Stream<CountsHeader> whole(Sheet sheet, boolean areColumns) {
        return sheet.lines(areColumns).stream()
                .filter(line -> line.size() >= sheet.outcomes() && namesEveryOutcome(line))
                .flatMap(line -> PLAINEST_FIRST.stream()
                        .map(names -> new CountsHeader(line, line.places(names)))
                        .filter(CountsHeader::isWhole)
                        .limit(1));
    }

    private static boolean namesEveryOutcome(Line line) {
        BitSet named = new BitSet();
        for (int place = 0; place < line.size(); place++) {
            int outcome = line.cell(place).named();
            if (outcome >= 0) {
                named.set(outcome);
            }
        }
        return named.cardinality() == line.sheet().outcomes();
    }

    private static Optional<CountsHeader> partial(Sheet sheet, boolean areColumns) {
        return sheet.lines(areColumns).stream()
                .filter(line -> line.size() > 1)
                .map(line -> new CountsHeader(line, line.places(cell -> cell.outcome() >= 0)))
                .filter(header -> header.places().size() > 1)
                .findFirst();
    }

    /** Whether the row above shows that these are counts, which only happen to spell the outcomes. */
    private static boolean isAmongCounts(CountsHeader header) {
        Line above = header.line()
                .previous(row -> row.count(header.places(), Cell::isFilled) * 2
                        > header.places().size());
        Entry counts = Entry.of(above, above.cell(header.cornerPlace()).text(), header.places());
        boolean isAStudent = counts.isCountable()
                && !(counts.isFlat() && header.isInOrder())
                && !counts.isCalled(Kind.DERIVED, Kind.TITLE)
                && (header.corner().isFilled() || counts.name().isEmpty());
        return !header.saysItIsAHeader()
                && (isAStudent || (!header.isInOrder() && above.label().isCorner()));
    }

    /** A column of counts, or of students' numbers, may also have every outcome in it. */
    private static boolean mayRunDown(CountsHeader side) {
        Line line = side.line();
        boolean leads =
                line.equals(line.sheet().lines(true).get(0)) || side.corner().isText();
        return line.places(Cell::isValue).size() <= side.places().size()
                && !side.corner().is(Kind.NAME, Kind.NUMBERING)
                && (side.isSpelled() || side.corner().is(Kind.OUTCOME) || (side.isInOrder() && leads));
    }

    /** Whether a column is the header, though a row names every outcome too. */
    private static boolean outweighs(CountsHeader side, CountsHeader top) {
        return (isHeaded(side)
                        && !top.isSpelled()
                        && side.places().contains(top.line().index()))
                || top.places().size() > side.places().size()
                || top.stray().isPresent();
    }

    /** Numbers down the side may be those of students, if there are about enough counts for each. */
    private static boolean cannotNumberStudents(CountsHeader side) {
        return isHeaded(side) || Math.abs(students(side).count() - side.places().size()) > 1;
    }

    /** Whether the outcomes, or most of the students beside them, are called by a word. */
    private static boolean isHeaded(CountsHeader side) {
        int corner = side.cornerPlace();
        return side.corner().is(Kind.OUTCOME)
                || !side.line().cell(side.places().get(0)).word().matches(".*\\d.*")
                || students(side)
                                        .filter(student -> student.cell(corner).isText())
                                        .count()
                                * 2
                        > students(side).count();
    }

    private static Stream<Line> students(CountsHeader side) {
        return side.line().following().filter(line -> line.has(Cell::isFigure));
    }
}
