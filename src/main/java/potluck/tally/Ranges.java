package potluck.tally;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads and writes the names that a spreadsheet gives to cells, such as B2:G9,B11:G29. */
final class Ranges {
    private static final int LETTERS = 26;
    private static final Pattern RANGE =
            Pattern.compile("([a-z]{1,5})([1-9]\\d{0,7})(?::([a-z]{1,5})([1-9]\\d{0,7}))?");

    private Ranges() {}

    static Cells parse(String text, Sheet sheet) {
        BitSet rows = new BitSet();
        BitSet columns = new BitSet();
        BitSet named = new BitSet();
        List<String> ranges = UserText.words(text.replace("$", ""));
        long area = 0;
        for (String typed : ranges) {
            Matcher range = RANGE.matcher(typed);
            String shown = typed.toUpperCase(Locale.ROOT);
            if (!range.matches()) {
                throw UserText.refusal(shown, "is not a cell or a range, such as B2 or B2:G9.");
            }
            int last = range.group(3) == null ? 1 : 3;
            Span across = Span.between(column(range.group(1)), column(range.group(last)));
            Span down = Span.between(Integer.parseInt(range.group(2)), Integer.parseInt(range.group(last + 1)));
            if (down.end > sheet.height() || across.end > sheet.width()) {
                String end = name(sheet.height() - 1, sheet.width() - 1);
                throw UserText.refusal(shown, "goes past the end of the sheet, which is " + end + ".");
            }
            area += (long) (down.end - down.start) * (across.end - across.start);
            if (Math.max(area, (long) down.end * sheet.width()) > Sheet.MOST_CELLS) {
                throw new BadInputException("These ranges name over 4 million cells.");
            }
            rows.set(down.start, down.end);
            columns.set(across.start, across.end);
            for (int row = down.start; row < down.end; row++) {
                named.set(row * sheet.width() + across.start, row * sheet.width() + across.end);
            }
        }
        return new Cells(sheet, rows, columns, Optional.of(named));
    }

    /** Where these rows and columns cross. */
    static String write(BitSet rows, BitSet columns) {
        List<String> ranges = new ArrayList<>();
        List<Span> acrosses = Span.runs(columns);
        for (Span down : Span.runs(rows)) {
            for (Span across : acrosses) {
                String first = name(down.start, across.start);
                String last = name(down.end - 1, across.end - 1);
                ranges.add(first.equals(last) ? first : first + ":" + last);
            }
        }
        return String.join(",", ranges);
    }

    /** Column A is 1. */
    private static int column(String letters) {
        return letters.chars().reduce(0, (number, letter) -> number * LETTERS + letter - 'a' + 1);
    }

    static String letters(int number) {
        return number == 0 ? "" : letters((number - 1) / LETTERS) + (char) ('A' + (number - 1) % LETTERS);
    }

    static String name(int row, int column) {
        return letters(column + 1) + (row + 1);
    }

    /** Lines side by side, counted from 0, up to but not including the end. */
    private record Span(int start, int end) {
        static Span between(int number, int other) {
            return new Span(Math.min(number, other) - 1, Math.max(number, other));
        }

        static List<Span> runs(BitSet lines) {
            List<Span> runs = new ArrayList<>();
            int start = lines.nextSetBit(0);
            while (start >= 0) {
                int end = lines.nextClearBit(start);
                runs.add(new Span(start, end));
                start = lines.nextSetBit(end);
            }
            return runs;
        }
    }
}
