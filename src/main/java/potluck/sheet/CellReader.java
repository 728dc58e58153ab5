package potluck.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.data.CsvParser;
import potluck.text.UserText;

/** Makes a sheet's cells. Equal texts share one, since a large sheet has half a million. */
final class CellReader {
    private static final int MOST_WORDS = 30;
    private static final int MOST_DIGITS = 9;
    private static final Set<String> BLANKS = Set.of("", "-", "--", "---", "\u2013", "\u2014");

    /** Perhaps with a spreadsheet's mark for text, marks between its thousands, or empty decimals. */
    private static final Pattern WHOLE = Pattern.compile("'?(\\d++|\\d{1,3}+([, ']\\d{3}){1,2})([.,]00?)?");

    private static final Pattern DATE = Pattern.compile("\\d+[-/.]\\d+[-/.]\\d.*|\\d\\d?:\\d\\d.*");
    private static final Pattern SHARE = Pattern.compile("(?![1-9]\\d{0,2}[.,]\\d{3}$)-?\\d*[.,/]\\d+|.*\\d ?%");
    private static final Pattern FIGURE = Pattern.compile("[-+]?\\d[\\d.,' ]*");

    private final Map<String, Cell> cells = new HashMap<>();
    private final Function<String, Cell> read = this::read;
    private final Outcomes outcomes;
    private final char separator;

    CellReader(Outcomes outcomes, char separator) {
        this.outcomes = outcomes;
        this.separator = separator;
    }

    Cell cell(String text) {
        return cells.computeIfAbsent(text, read);
    }

    List<Cell[]> rows(String text) {
        return CsvParser.rows(text, separator, this::cell, Cell[]::new);
    }

    Cell[] cells(Stream<String> texts) {
        return texts.map(this::cell).toArray(Cell[]::new);
    }

    private Cell read(String text) {
        String typed = areDigits(text) ? text : UserText.word(text);
        long count = count(typed);
        Cell.Kind kind = kind(typed, count);
        String word = kind == Cell.Kind.COUNT && !areDigits(typed) ? String.valueOf(count) : typed;
        List<String> words = kind == Cell.Kind.TEXT ? words(word.replace("e.g", "eg")) : List.of();
        return new Cell(
                text,
                kind,
                words,
                // An address may hold any word.
                text.contains("@") ? Set.of() : Word.among(words),
                count,
                outcomes.namedBy(word, words),
                outcomes.listedIn(text, word, kind),
                outcomes.isLabel(word));
    }

    private static Cell.Kind kind(String word, long count) {
        if (count >= 0) {
            return BLANKS.contains(word) ? Cell.Kind.BLANK : Cell.Kind.COUNT;
        }
        if (Character.isLetter(word.charAt(0))) {
            return Cell.Kind.TEXT;
        }
        if (DATE.matcher(word).matches()) {
            return Cell.Kind.DATE;
        }
        if (SHARE.matcher(word).matches()) {
            return Cell.Kind.SHARE;
        }
        return FIGURE.matcher(word).matches() ? Cell.Kind.ODD_FIGURE : Cell.Kind.TEXT;
    }

    private long count(String word) {
        if (BLANKS.contains(word)) {
            return 0;
        }
        String digits = areDigits(word) || Character.isLetter(word.charAt(0)) ? word : withoutMarks(word);
        return areDigits(digits) ? Long.parseLong(digits) : -1;
    }

    private String withoutMarks(String number) {
        Matcher whole = WHOLE.matcher(number);
        if (!whole.matches()) {
            return number;
        }
        String digits = whole.group(1);
        // Among semicolons a comma is a decimal mark. Among tabs it may be either, so 1,000 may be 1.
        boolean commaGroups = separator == ',' || (separator == '\t' && !digits.endsWith(",000"));
        return (commaGroups ? digits.replace(",", "") : digits).replace(" ", "").replace("'", "");
    }

    private static boolean areDigits(String text) {
        boolean are = !text.isEmpty() && text.length() <= MOST_DIGITS;
        for (int at = 0; are && at < text.length(); at++) {
            are = text.charAt(at) >= '0' && text.charAt(at) <= '9';
        }
        return are;
    }

    /** Each run of letters or of digits, and each % or #. */
    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= text.length() && words.size() < MOST_WORDS; end++) {
            char first = text.charAt(start);
            if (end == text.length() || !isLike(first, text.charAt(end))) {
                if (Character.isLetterOrDigit(first) || first == '%' || first == '#') {
                    words.add(text.substring(start, end));
                }
                start = end;
            }
        }
        return words;
    }

    private static boolean isLike(char one, char other) {
        return Character.isDigit(one) ? Character.isDigit(other) : Character.isLetter(one) && Character.isLetter(other);
    }
}
