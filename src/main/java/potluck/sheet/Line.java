package potluck.sheet;

import static potluck.sheet.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.data.Csv;
import potluck.text.UserText;

/**
 * A row or a column of a sheet, so that each rule serves both. A place is a position along it. These are plain loops,
 * since a sheet may have half a million lines.
 */
record Line(Sheet sheet, boolean isColumn, int index) {
    private static final int LONGEST_LABEL = 100;

    Cell cell(int place) {
        return isColumn ? sheet.at(place, index) : sheet.at(index, place);
    }

    boolean isWritten(int place) {
        return isColumn ? sheet.isWritten(place, index) : sheet.isWritten(index, place);
    }

    /** The line that crosses it at this place. */
    Line crossing(int place) {
        return sheet.line(!isColumn, place);
    }

    /** The later lines that run the same way, and are not empty. */
    Stream<Line> following() {
        return sheet.lines(isColumn).filter(other -> other.index > index);
    }

    List<Cell> at(List<Integer> places) {
        return map(places, this::cell);
    }

    List<Integer> places(Predicate<Cell> test) {
        List<Integer> places = new ArrayList<>();
        for (int place = next(0, test); place >= 0; place = next(place + 1, test)) {
            places.add(place);
        }
        return places;
    }

    /** The first place from this one on whose cell passes, or -1. */
    int next(int from, Predicate<Cell> test) {
        for (int place = from; place < sheet.used(!isColumn); place++) {
            if (test.test(cell(place))) {
                return place;
            }
        }
        return -1;
    }

    boolean has(Predicate<Cell> test) {
        return next(0, test) >= 0;
    }

    int count(List<Integer> places, Predicate<Cell> test) {
        int count = 0;
        for (int at = 0; at < places.size(); at++) {
            count += test.test(cell(places.get(at))) ? 1 : 0;
        }
        return count;
    }

    /** Its first words, or a blank. */
    Cell label() {
        return cell(next(0, Cell::isText));
    }

    /** Such as "Period" and "3". */
    boolean isTitle() {
        return label().isCalled(Word.TITLE) && places(Cell::isFilled).size() <= 2;
    }

    /** Its label, at one of these places, may be a summary's. Or any of its words says that it is an example. */
    boolean mayBeMadeUp(List<Integer> labels) {
        return has(cell -> cell.holds(Word.MADE_UP)) || count(labels, cell -> cell.holds(Word.STATISTIC)) > 0;
    }

    /** As the answers to a form are. */
    boolean isTimed() {
        return has(cell -> cell.kind() == Cell.Kind.DATE);
    }

    /** What stands at these places, as one name. */
    String nameAt(List<Integer> places) {
        if (places.isEmpty()) {
            return "";
        }
        StringBuilder name = new StringBuilder();
        for (int place : places) {
            if (cell(place).isFilled() && cell(place).kind() != Cell.Kind.DATE) {
                name.append(' ').append(cell(place).text());
            }
        }
        return name.isEmpty() ? "" : printable(name.substring(1));
    }

    LineName called(String label) {
        return new LineName(isColumn, index + 1, printable(label));
    }

    LineName name() {
        return called(label().text());
    }

    /** Such as "B2". */
    String cellName(int place) {
        return isColumn ? Ranges.name(place, index) : Ranges.name(index, place);
    }

    /** Cut short, and with nothing in it that could steer a terminal. */
    static String printable(String text) {
        StringBuilder name = new StringBuilder();
        for (int at = 0; at < Math.min(text.length(), LONGEST_LABEL); at = text.offsetByCodePoints(at, 1)) {
            int c = text.codePointAt(at);
            name.appendCodePoint(UserText.isControl(c) ? ' ' : c);
        }
        return Csv.unguarded(UserText.trim(name.toString()));
    }

    /** Whether the cells at these places run 1, 2, 3 and so on. */
    boolean countsUp(List<Integer> places) {
        return places.size() > 1
                && IntStream.range(0, places.size())
                        .allMatch(i -> cell(places.get(i)).count() == i + 1);
    }

    /** Whether the number at the last of these places is the sum of those at the others. */
    boolean endsInSum(List<Integer> places) {
        return 2 * cell(places.get(places.size() - 1)).count()
                == at(places).stream().mapToLong(Cell::count).sum();
    }

    /** Those at which any of the lines has a cell that passes. */
    static List<Integer> placesInAny(List<Line> lines, Predicate<Cell> test) {
        BitSet places = new BitSet();
        for (Line line : lines) {
            for (int place = line.next(0, test); place >= 0; place = line.next(place + 1, test)) {
                places.set(place);
            }
        }
        return places.stream().boxed().toList();
    }
}
