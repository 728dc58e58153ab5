package potluck.tally;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import potluck.data.Csv;
import potluck.tally.Cell.Kind;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** A "row" or a "column" of a sheet, with its number as a spreadsheet shows it. */
record Line(String kind, int number, List<Cell> cells) {
    static final Line NONE = new Line("row", 0, List.of());

    /** Numbers that the separator has not parted. */
    private static final Pattern JAMMED =
            Pattern.compile("\\d[,;\t| ]{1,3}\\d{1,9}[,;\t| ]{1,3}\\d|[;\t|]\\d{1,9}[;\t|]\\d");

    Cell cell(int place) {
        return place >= 0 && place < cells.size() ? cells.get(place) : Cell.BLANK;
    }

    Line at(List<Integer> places) {
        return new Line(kind, number, places.stream().map(this::cell).toList());
    }

    List<Integer> places(Predicate<Cell> test) {
        return IntStream.range(0, cells.size())
                .filter(place -> test.test(cell(place)))
                .boxed()
                .toList();
    }

    /** Or -1. */
    int lastPlace(Predicate<Cell> test) {
        return places(test).stream().reduce(-1, Math::max);
    }

    Line only(Predicate<Cell> test) {
        return at(places(test));
    }

    int count(Predicate<Cell> test) {
        return places(test).size();
    }

    boolean has(Predicate<Cell> test) {
        return cells.stream().anyMatch(test);
    }

    long sum() {
        return cells.stream().mapToLong(Cell::count).sum();
    }

    /** Whether the cells run 1, 2, 3 and so on. */
    boolean countsUp() {
        return cells.size() > 1 && IntStream.range(0, cells.size()).allMatch(i -> cell(i).count() == i + 1);
    }

    Cell label() {
        return only(Cell::isText).cell(0);
    }

    /** Such as "Period" and "3". */
    boolean isTitle() {
        return label().is(Kind.TITLE) && count(Cell::isValue) == 1;
    }

    String text() {
        return only(cell -> !cell.isBlank()).joined(" ");
    }

    String joined(String separator) {
        return String.join(separator, cells.stream().map(Cell::text).toList());
    }

    String name() {
        refuseIf(text().length() > Cell.LONGEST, "The name is over " + Cell.LONGEST + " characters long.");
        return oneLine(text());
    }

    /** A line that is about to be passed over as a note must not be somebody's numbers. */
    void checkIsNote() {
        boolean jammed = has(cell -> JAMMED.matcher(cell.text()).find());
        refuseIf(jammed, "Its numbers are not separated as those of the other rows are.");
    }

    /** The cells that hold something, but no outcome. */
    Line strays() {
        return only(cell -> !cell.isBlank() && cell.outcome() < 0);
    }

    void checkAreOutcomes() {
        String stray = strays().cell(0).text();
        refuseIf(!stray.isEmpty(), UserText.quote(stray) + " is not an outcome of this spinner or these dice.");
    }

    void checkStudents(int soFar) {
        refuseIf(soFar > Tally.MOST_STUDENTS, "There are more than " + Tally.MOST_STUDENTS + " students.");
    }

    Tally.LeftOut leftOut(String text) {
        return new Tally.LeftOut(kind, number, oneLine(text.substring(0, Math.min(text.length(), Cell.LONGEST))));
    }

    /** With nothing that could steer a terminal. */
    private static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        text.codePoints().forEach(c -> line.appendCodePoint(UserText.isControl(c) ? ' ' : c));
        return Csv.unguarded(UserText.trim(line.toString()));
    }

    void refuseIf(boolean wrong, String reason) {
        if (wrong) {
            throw new BadInputException(Words.capitalised(kind) + " " + number + ": " + reason);
        }
    }
}
