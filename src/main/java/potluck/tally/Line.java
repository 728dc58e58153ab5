package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import potluck.data.Csv;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * A row or a column of a sheet. A place is a position along it. These are plain loops, since a sheet may have half a
 * million lines.
 *
 * @param size from this place on, it is blank
 */
record Line(Sheet sheet, boolean isColumn, int index, int size) {
    /** As a spreadsheet shows it. */
    int number() {
        return index + 1;
    }

    String kind() {
        return isColumn ? "column" : "row";
    }

    Cell cell(int place) {
        return isColumn ? sheet.at(place, index) : sheet.at(index, place);
    }

    /** The line that crosses it at this place. */
    Line crossing(int place) {
        return sheet.line(!isColumn, place);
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

    /** The first place whose cell passes, or -1. */
    int first(Predicate<Cell> test) {
        for (int place = 0; place < size; place++) {
            if (test.test(cell(place))) {
                return place;
            }
        }
        return -1;
    }

    boolean has(Predicate<Cell> test) {
        return first(test) >= 0;
    }

    int count(Predicate<Cell> test) {
        return places(test).size();
    }

    int count(List<Integer> places, Predicate<Cell> test) {
        int count = 0;
        for (int place : places) {
            count += test.test(cell(place)) ? 1 : 0;
        }
        return count;
    }

    long sum(List<Integer> places) {
        return at(places).stream().mapToLong(Cell::count).sum();
    }

    /** Its first words. */
    Cell label() {
        return cell(first(Cell::isText));
    }

    /** Such as "Period" and "3". */
    boolean isTitle() {
        return label().is(Kind.TITLE) && count(Cell::isValue) == 1;
    }

    /** These cells as one name, with nothing in it that could steer a terminal. */
    String name(List<Integer> places) {
        List<String> texts = new ArrayList<>();
        for (int place : places) {
            if (cell(place).isFilled()) {
                texts.add(cell(place).text());
            }
        }
        return name(String.join(" ", texts));
    }

    static String name(String text) {
        StringBuilder name = new StringBuilder();
        for (int at = 0; at < Math.min(text.length(), Cell.LONGEST_LABEL); at = text.offsetByCodePoints(at, 1)) {
            int c = text.codePointAt(at);
            name.appendCodePoint(UserText.isControl(c) ? ' ' : c);
        }
        return Csv.unguarded(UserText.trim(name.toString()));
    }

    /** Such as "B2". */
    String cellName(int place) {
        return isColumn ? Cells.name(place, index) : Cells.name(index, place);
    }

    LineName called(String label) {
        return new LineName(kind(), number(), name(label));
    }

    BadInputException refusal(String reason) {
        return new BadInputException(Words.capitalised(kind()) + " " + Cells.name(kind(), number()) + ": " + reason);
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
