package potluck.tally;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The line that names the outcomes of a table of counts. It is a row if they run across, and a column if they run down.
 *
 * @param places where the counts stand in each line after it
 */
record Header(Line line, List<Integer> places) {
    /** Fewer numbers than this may spell the outcomes in order by chance. */
    static final int TELLING = 4;

    private static final List<Predicate<Cell>> PLAINEST_FIRST = List.of(
            cell -> cell.outcome() >= 0 && cell.isFigure(), cell -> cell.outcome() >= 0, cell -> cell.named() >= 0);

    /** For a table that has none. */
    static Header none(Sheet sheet, boolean isColumn, List<Integer> places) {
        return new Header(sheet.line(isColumn, -1), places);
    }

    /** If the line names every outcome. Its plainest headings are taken, so a column of Sixes may stand beside 6. */
    static Optional<Header> in(Line line) {
        if (line.size() < line.sheet().outcomes() || !line.has(cell -> cell.named() >= 0)) {
            return Optional.empty();
        }
        for (Predicate<Cell> names : PLAINEST_FIRST) {
            Header header = new Header(line, line.places(names));
            if (header.isWhole()) {
                return Optional.of(header);
            }
        }
        return Optional.empty();
    }

    /** Where a row and a column both name outcomes, the one that does so more plainly. If neither does, the row. */
    static Header plainer(Header top, Header side) {
        boolean isOther = top.stray().isFilled() || !top.isWhole();
        boolean isPlainer = isOther ? side.isWhole() : side.isHeaded() && side.plainness() > top.plainness();
        return isPlainer && !side.corner().is(Kind.NAME, Kind.NUMBERING, Kind.PERSON) ? side : top;
    }

    int plainness() {
        boolean isExact = line.count(places, cell -> cell.outcome() < 0) == 0;
        return (isWhole() ? 4 : 0) + (isExact ? 2 : 0) + (isExact && isSpelled() ? 1 : 0);
    }

    boolean exists() {
        return line.index() >= 0;
    }

    int first() {
        return places.get(0);
    }

    int last() {
        return places.get(places.size() - 1);
    }

    Cell corner() {
        return line.cell(first() - 1);
    }

    /** The outcome that is named at each place, or -1. */
    List<Integer> outcomes() {
        return line.at(places).stream().map(Cell::named).toList();
    }

    boolean isWhole() {
        if (places.size() < line.sheet().outcomes()) {
            return false;
        }
        BitSet named = new BitSet();
        for (int place : places) {
            named.set(line.cell(place).named() + 1);
        }
        return !named.get(0) && named.cardinality() == line.sheet().outcomes();
    }

    boolean isDistinct() {
        return Set.copyOf(outcomes()).size() == places.size();
    }

    boolean isInOrder() {
        return outcomes().equals(outcomes().stream().sorted().toList());
    }

    /** Words cannot be counts, as numbers can. */
    boolean isSpelled() {
        return line.count(places, Cell::isText) > 0;
    }

    boolean saysItIsAHeader() {
        return isSpelled() || line.has(Cell::isCorner);
    }

    /** A few numbers after an unknown word, or numbers in another order, may be counts that spell the outcomes. */
    boolean mayBeAStudent() {
        return exists() && !saysItIsAHeader() && (!isInOrder() || (corner().isText() && places.size() < TELLING));
    }

    /** Whether a column's words show that it lists outcomes, and does not number students. */
    boolean isHeaded() {
        boolean hasNumbers = line.has(cell -> cell.named() >= 0 && cell.word().matches(".*\\d.*"));
        if (corner().is(Kind.OUTCOME) || !hasNumbers) {
            return true;
        }
        List<Line> after = figuresAfter();
        long named = after.stream()
                .map(other -> other.cell(first() - 1))
                .filter(cell -> cell.isText() && cell.named() < 0)
                .count();
        return !corner().is(Kind.NAME, Kind.NUMBERING, Kind.PERSON) && named * 2 > after.size();
    }

    /** Numbers down the side may be those of students, if there are about enough counts for each. */
    boolean surelyRunsDown() {
        return isHeaded() || Math.abs(figuresAfter().size() - line.sheet().outcomes()) > 1;
    }

    /** A number that is no outcome, and yet has counts, as the 1 of two dice does not. Else a blank. */
    Cell stray() {
        return line.places(cell -> cell.outcome() < 0 && cell.count() > 0).stream()
                .filter(place -> line.crossing(place).count(cell -> cell.count() > 0) > 1)
                .findFirst()
                .map(line::cell)
                .orElse(line.cell(-1));
    }

    List<Line> after() {
        return line.sheet().lines(line.isColumn()).stream()
                .filter(other -> other.index() > line.index())
                .toList();
    }

    private List<Line> figuresAfter() {
        return after().stream().filter(other -> other.has(Cell::isFigure)).toList();
    }

    /** Whether another line is a header too: it names the outcomes, and no student's line would look like it. */
    boolean isRepeatedBy(Line other) {
        Header again = new Header(other, places);
        return exists()
                && again.isWhole()
                && (again.isSpelled()
                        || (again.corner() == corner()
                                && (corner().isFilled() || other.at(places).equals(line.at(places))))
                        || (again.corner().isCorner() && again.isInOrder()));
    }

    boolean isName(int place, Cell cell) {
        return place < first()
                ? !(saysTotal(place) && cell.isFigure())
                : line.cell(place).is(Kind.NAME) && line.cell(place).named() < 0;
    }

    /**
     * Whatever stands before the counts names the student. Above a column, only the nearest does: the rest is a title.
     * A form adds the time and more to each row, and then only what is headed as a name is taken.
     */
    String nameOf(Line student) {
        List<Integer> names = student.places(Cell::isFilled);
        names.removeIf(place -> !isName(place, student.cell(place)));
        if (names.size() < 2) {
            return student.name(names);
        }
        if (student.isColumn()) {
            return student.name(names.subList(names.size() - 1, names.size()));
        }
        boolean isForm = student.count(names, cell -> cell.is(Kind.DATE)) > 0;
        List<Integer> headed = names.stream()
                .filter(place -> line.cell(place).word().contains("name"))
                .toList();
        return student.name(isForm && !headed.isEmpty() ? headed : names);
    }

    /** Such as an average, a line of shares, or a prediction. */
    boolean isDerived(Line other) {
        return other.sheet().cell(nameOf(other)).is(Kind.DERIVED)
                || isOneStudents(other)
                || other.count(places, cell -> cell.is(Kind.SHARE)) > 1;
    }

    /** Whether it is a line such as "Predicted", which takes turns with each student's counts. */
    boolean isOneStudents(Line other) {
        Line labels = other.crossing(first() - 1);
        Cell label = labels.cell(other.index());
        return label.is(Kind.DERIVED)
                && labels.at(List.of(other.index() - 2, other.index() + 2)).contains(label);
    }

    boolean saysTotal(int place) {
        return line.cell(place).is(Kind.TOTAL) && !line.cell(place).is(Kind.TITLE);
    }
}
