package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads and writes the names that a spreadsheet gives to cells, such as B2:G9,B11:G29. */
final class Ranges {
    private static final int LETTERS = 26;
    private static final Pattern RANGE =
            Pattern.compile("([a-z]{1,5})([1-9]\\d{0,7})(?::([a-z]{1,5})([1-9]\\d{0,7}))?");

    private Ranges() {}

    /** Cells that are named row by row, or column by column, where one range would do, are read that way. */
    static Block parse(String text, Sheet sheet) {
        BitSet rows = new BitSet();
        BitSet columns = new BitSet();
        BitSet named = new BitSet();
        List<String> ranges = UserText.words(text.replace("$", ""));
        int width = sheet.written(true);
        long area = 0;
        for (String typed : ranges) {
            Matcher range = RANGE.matcher(typed);
            String shown = UserText.quote(typed.toUpperCase(Locale.ROOT));
            if (!range.matches()) {
                throw new BadInputException(say("{typed} is not a cell or a range, such as B2 or B2:G9.", shown));
            }
            int last = range.group(3) == null ? 1 : 3;
            Span across = Span.between(column(range.group(1)), column(range.group(last)));
            Span down = Span.between(Integer.parseInt(range.group(2)), Integer.parseInt(range.group(last + 1)));
            if (down.end > sheet.written(false) || across.end > width) {
                String end = name(sheet.written(false) - 1, width - 1);
                throw new BadInputException(say("{typed} goes past the end of the sheet, which is {end}.", shown, end));
            }
            area += (long) (down.end - down.start) * (across.end - across.start);
            if (Math.max(area, (long) down.end * width) > Sheet.MOST_CELLS) {
                throw new BadInputException(say("These ranges name over 4 million cells."));
            }
            rows.set(down.start, down.end);
            columns.set(across.start, across.end);
            for (int row = down.start; row < down.end; row++) {
                named.set(row * width + across.start, row * width + across.end);
            }
        }
        Block block =
                new Block(sheet, rows, columns, (row, column) -> named.get(row * width + column), Optional.empty());
        String tidy = String.join(",", ranges);
        return Stream.of(false, true)
                .filter(byColumn -> ranges.size() > 1 && !tidy.equalsIgnoreCase(write(block)))
                .map(block::by)
                .filter(each -> tidy.equalsIgnoreCase(writeLineByLine(each)))
                .findFirst()
                .orElse(block);
    }

    /** In as few ranges as may be. */
    static String write(Block block) {
        return write(Span.runs(block.rows()), Span.runs(block.columns()));
    }

    static String writeLineByLine(Block block) {
        return block.byColumn().orElse(false)
                ? write(Span.runs(block.rows()), Span.singles(block.columns()))
                : write(Span.singles(block.rows()), Span.runs(block.columns()));
    }

    private static String write(List<Span> downs, List<Span> acrosses) {
        List<String> ranges = new ArrayList<>();
        for (Span down : downs) {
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

        static List<Span> singles(BitSet lines) {
            return lines.stream().mapToObj(line -> new Span(line, line + 1)).toList();
        }

        static List<Span> runs(BitSet lines) {
            return lines.stream()
                    .filter(line -> line == 0 || !lines.get(line - 1))
                    .mapToObj(start -> new Span(start, lines.nextClearBit(start)))
                    .toList();
        }
    }
}
