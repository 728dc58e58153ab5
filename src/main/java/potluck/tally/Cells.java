package potluck.tally;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Some cells of a sheet, which a spreadsheet would name as B2:G9,B11:G29. */
public final class Cells {
    private static final int LETTERS = 26;
    private static final Pattern RANGE =
            Pattern.compile("([a-z]{1,5})([1-9]\\d{0,7})(?::([a-z]{1,5})([1-9]\\d{0,7}))?");

    private final Sheet sheet;

    /** Row after row. */
    private final BitSet chosen = new BitSet();

    /** None yet. */
    Cells(Sheet sheet) {
        this.sheet = sheet;
    }

    static Cells parse(String text, Sheet sheet) {
        Cells cells = new Cells(sheet);
        long named = 0;
        for (String typed : UserText.words(text.replace("$", ""))) {
            named += cells.addRange(typed.toUpperCase(Locale.ROOT), RANGE.matcher(typed));
            if (named > Sheet.MOST_CELLS) {
                throw new BadInputException("These ranges name over 4 million cells.");
            }
        }
        return cells;
    }

    /** Returns how many cells it names. */
    private long addRange(String typed, Matcher range) {
        if (!range.matches()) {
            throw UserText.refusal(typed, "is not a cell or a range, such as B2 or B2:G9.");
        }
        int last = range.group(3) == null ? 1 : 3;
        int top = Math.min(Integer.parseInt(range.group(2)), Integer.parseInt(range.group(last + 1)));
        int bottom = Math.max(Integer.parseInt(range.group(2)), Integer.parseInt(range.group(last + 1)));
        int left = Math.min(column(range.group(1)), column(range.group(last)));
        int right = Math.max(column(range.group(1)), column(range.group(last)));
        if (bottom > sheet.height() || right > sheet.width()) {
            String end = name(Math.max(0, sheet.height() - 1), Math.max(0, sheet.width() - 1));
            throw UserText.refusal(typed, "goes past the end of the sheet, which is " + end + ".");
        }
        for (int row = top - 1; row < Math.min(bottom, sheet.usedHeight()); row++) {
            chosen.set(row * sheet.width() + left - 1, row * sheet.width() + right);
        }
        return (bottom - top + 1L) * (right - left + 1);
    }

    /** Column A is 1. */
    private static int column(String letters) {
        return letters.chars().reduce(0, (number, letter) -> number * LETTERS + letter - 'a' + 1);
    }

    private static String letters(int number) {
        return number == 0 ? "" : letters((number - 1) / LETTERS) + (char) ('A' + (number - 1) % LETTERS);
    }

    /** What a spreadsheet calls the "row" or the "column" with this number. */
    public static String name(String kind, int number) {
        return kind.equals("row") ? String.valueOf(number) : letters(number);
    }

    static String name(int row, int column) {
        return letters(column + 1) + (row + 1);
    }

    Sheet sheet() {
        return sheet;
    }

    boolean isEmpty() {
        return chosen.isEmpty();
    }

    private int bit(Line line, int place) {
        return line.isColumn() ? place * sheet.width() + line.index() : line.index() * sheet.width() + place;
    }

    private int end(Line line) {
        return line.isColumn() ? sheet.usedHeight() : sheet.width();
    }

    boolean has(Line line, int place) {
        return chosen.get(bit(line, place));
    }

    void add(Line line, List<Integer> places) {
        for (int place : places) {
            chosen.set(bit(line, place));
        }
    }

    /** The chosen places of one line. */
    List<Integer> places(Line line) {
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < end(line); place++) {
            if (has(line, place)) {
                places.add(place);
            }
        }
        return places;
    }

    /** The indexes of the columns, or the rows, that have a chosen cell. */
    List<Integer> used(boolean ofColumns) {
        BitSet used = new BitSet();
        for (int bit = chosen.nextSetBit(0); bit >= 0; bit = chosen.nextSetBit(bit + 1)) {
            used.set(ofColumns ? bit % sheet.width() : bit / sheet.width());
        }
        List<Integer> indexes = new ArrayList<>();
        for (int index = used.nextSetBit(0); index >= 0; index = used.nextSetBit(index + 1)) {
            indexes.add(index);
        }
        return indexes;
    }

    /**
     * With some lines that run the same way counted or left out. A line is counted where the others are.
     *
     * @param mayStart the cells of a line that are taken when there are no others to go by
     */
    Cells with(List<Line> lines, boolean counted, Predicate<Cell> mayStart) {
        Cells changed = new Cells(sheet);
        changed.chosen.or(chosen);
        List<Integer> usual = lines.isEmpty() ? List.of() : used(!lines.get(0).isColumn());
        for (Line line : lines) {
            List<Integer> own = places(line);
            if (!counted) {
                own.forEach(place -> changed.chosen.clear(bit(line, place)));
            } else if (own.isEmpty()) {
                changed.add(line, usual.isEmpty() ? line.places(mayStart) : usual);
            }
        }
        return changed;
    }

    /** Rows that have the same cells chosen make one range. */
    @Override
    public String toString() {
        List<String> ranges = new ArrayList<>();
        List<Integer> above = List.of();
        int top = 0;
        for (int row = 0; row <= sheet.usedHeight(); row++) {
            List<Integer> places = places(sheet.line(false, row));
            if (!places.equals(above)) {
                addRanges(ranges, top, row - 1, above);
                above = places;
                top = row;
            }
        }
        return String.join(",", ranges);
    }

    private static void addRanges(List<String> ranges, int top, int bottom, List<Integer> columns) {
        int start = 0;
        for (int i = 0; i < columns.size(); i++) {
            if (i + 1 == columns.size() || columns.get(i + 1) > columns.get(i) + 1) {
                String first = name(top, columns.get(start));
                ranges.add(start == i && top == bottom ? first : first + ":" + name(bottom, columns.get(i)));
                start = i + 1;
            }
        }
    }
}
