package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.data.Csv;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * A row or a column of a sheet, so that each rule serves both. A place is a position along it. These are plain loops,
 * since a sheet may have half a million lines.
 *
 * @param size from this place on, it is blank
 */
record Line(Sheet sheet, boolean isColumn, int index, int size) {
    Cell cell(int place) {
        return isColumn ? sheet.at(place, index) : sheet.at(index, place);
    }

    /** The line that crosses it at this place. */
    Line crossing(int place) {
        return sheet.line(!isColumn, place);
    }

    Line previous() {
        return sheet.line(isColumn, index - 1);
    }

    /** The nearest line before it that passes, or else the blank one before the first. */
    Line previous(Predicate<Line> test) {
        Line line = previous();
        while (line.index >= 0 && !test.test(line)) {
            line = line.previous();
        }
        return line;
    }

    /** The later lines that run the same way. */
    Stream<Line> following() {
        return sheet.lines(isColumn).stream().filter(other -> other.index > index);
    }

    List<Cell> at(List<Integer> places) {
        List<Cell> cells = new ArrayList<>(places.size());
        places.forEach(place -> cells.add(cell(place)));
        return cells;
    }

    List<Integer> places(Predicate<Cell> test) {
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < size; place++) {
            if (test.test(cell(place))) {
                places.add(place);
            }
        }
        return places;
    }

    /** The first cell that passes, or a blank. */
    Cell first(Predicate<Cell> test) {
        int place = 0;
        while (place < size && !test.test(cell(place))) {
            place++;
        }
        return cell(place);
    }

    boolean has(Predicate<Cell> test) {
        return first(test).isFilled();
    }

    int count(List<Integer> places, Predicate<Cell> test) {
        int count = 0;
        for (int place : places) {
            count += test.test(cell(place)) ? 1 : 0;
        }
        return count;
    }

    /** Its first words. */
    Cell label() {
        return first(Cell::isText);
    }

    /** Such as "Period" and "3". */
    boolean isTitle() {
        return label().is(Kind.TITLE) && places(Cell::isValue).size() == 1;
    }

    LineName called(String label) {
        return new LineName(isColumn ? "column" : "row", index + 1, printable(label));
    }

    BadInputException refusal(String reason) {
        return new BadInputException(Words.capitalised(called("").phrase()) + ": " + reason);
    }

    void refuseIf(boolean isWrong, String reason) {
        if (isWrong) {
            throw refusal(reason);
        }
    }

    /** Such as "B2". */
    String cellName(int place) {
        return isColumn ? Ranges.name(place, index) : Ranges.name(index, place);
    }

    /** Cut short, and with nothing in it that could steer a terminal. */
    static String printable(String text) {
        StringBuilder name = new StringBuilder();
        for (int at = 0; at < Math.min(text.length(), Cell.LONGEST_LABEL); at = text.offsetByCodePoints(at, 1)) {
            int c = text.codePointAt(at);
            name.appendCodePoint(UserText.isControl(c) ? ' ' : c);
        }
        return Csv.unguarded(UserText.trim(name.toString()));
    }

    /** Whether the cells run 1, 2, 3 and so on. */
    static boolean countUp(List<Cell> cells) {
        return cells.size() > 1
                && IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).count() == i + 1);
    }

    static List<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }
}
