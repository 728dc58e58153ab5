package potluck.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;

/** Lines text up by the room that it takes in a terminal. */
public final class Columns {
    private static final Pattern STYLE = Pattern.compile("\033\\[[0-9;]*m");
    private static final Pattern LETTER = Pattern.compile("\\X");
    private static final int EMOJI_FORM = 0xFE0F;
    private static final int JOINER = 0x200D;

    private Columns() {}

    public static int width(String text) {
        String shown = text.indexOf('\033') < 0 ? text : STYLE.matcher(text).replaceAll("");
        if (shown.getBytes(UTF_8).length == shown.length()) {
            return shown.length();
        }
        return LETTER.matcher(shown)
                .results()
                .mapToInt(letter -> letterWidth(letter.group()))
                .sum();
    }

    /** JLine's own answer for flags and joined emoji differs between JDKs, so those are settled here. */
    private static int letterWidth(String letter) {
        int first = letter.codePointAt(0);
        boolean picture = Character.getType(first) == Character.OTHER_SYMBOL;
        if (WCWidth.isRegionalIndicator(first)
                || letter.indexOf(EMOJI_FORM) > 0
                || (picture && letter.indexOf(JOINER) > 0)) {
            return 2;
        }
        IntStream parts = picture ? IntStream.of(first) : letter.codePoints();
        return parts.map(part -> Math.max(0, WCWidth.wcwidth(part))).sum();
    }

    public static int widest(List<String> texts) {
        return texts.stream().mapToInt(Columns::width).max().orElse(0);
    }

    public static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    public static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    /** A number in a column that has room for the largest. */
    public static String number(int number, int largest) {
        return right(Integer.toString(number), Integer.toString(largest).length());
    }

    /** A line for each row. The first column is for labels, and the others are set to the right. */
    public static List<String> lines(List<? extends List<?>> cells) {
        List<List<String>> rows = cells.stream()
                .map(row -> row.stream().map(Object::toString).toList())
                .toList();
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> widest(rows.stream().map(row -> row.get(column)).toList()))
                .toArray();
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(left(row.get(0), widths[0]));
            for (int column = 1; column < widths.length; column++) {
                line.append("  ").append(right(row.get(column), widths[column]));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
