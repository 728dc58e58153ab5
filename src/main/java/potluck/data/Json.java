package potluck.data;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import potluck.text.Sentence;

/**
 * JSON to and from plain maps, lists, strings, numbers and truth values. Jackson's parser and generator do not compile
 * for the browser, which has to read and write exactly as the terminal does, so only its numbers and escapes are used.
 */
public final class Json {
    /** A number as it was written, so that reading it can neither round it nor take long. */
    record Numeral(String digits) {
        @Override
        public String toString() {
            return digits;
        }
    }

    /** An object or a list that stays as text until it is asked for, which a saved game's notes never are. */
    record Unread(String text) {}

    private final StringBuilder text = new StringBuilder();
    private final boolean indented;
    private final boolean forPage;

    private Json(boolean indented, boolean forPage) {
        this.indented = indented;
        this.forPage = forPage;
    }

    public static JsonValue read(String text) {
        return new JsonValue("", new JsonParser(text).document());
    }

    /** Reads like a table: a list of plain values takes one line, and so does each object in a list. */
    public static String indented(Object value) {
        return new Json(true, false).write(value, 0, false).toString();
    }

    public static String onOneLine(Object value) {
        return new Json(false, false).write(value, 0, false).toString();
    }

    /** A sentence stays a value, for the page to translate. In all other JSON it is its English. */
    public static String forPage(Object value) {
        return new Json(false, true).write(value, 0, false).toString();
    }

    /** The same digits on every JDK. */
    static String number(double number) {
        return NumberOutput.toString(number, true);
    }

    private StringBuilder write(@Nullable Object value, int depth, boolean inList) {
        if (value instanceof Fields fields) {
            return writeObject(fields.values(), depth, !inList);
        }
        if (value instanceof Map<?, ?> fields) {
            return writeObject(fields, depth, !inList);
        }
        if (value instanceof List<?> items) {
            return writeList(items, depth);
        }
        if (value instanceof Unread unread) {
            return text.append(unread.text());
        }
        if (forPage && value instanceof Sentence sentence) {
            return write(
                    new Fields().put("english", sentence.english()).put("values", sentence.valuesByName()),
                    depth,
                    inList);
        }
        if (value instanceof String || value instanceof Sentence) {
            JsonStringEncoder.getInstance().quoteAsString(value.toString(), text.append('"'));
            return text.append('"');
        }
        return text.append(value instanceof Double number ? number(number) : String.valueOf(value));
    }

    private StringBuilder writeObject(Map<?, ?> fields, int depth, boolean onOwnLines) {
        text.append('{');
        int written = 0;
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            separate(written++ > 0, onOwnLines, depth + 1);
            write(field.getKey(), depth, false).append(indented ? ": " : ":");
            write(field.getValue(), depth + 1, false);
        }
        separate(false, onOwnLines, depth);
        return text.append('}');
    }

    private StringBuilder writeList(List<?> items, int depth) {
        boolean onOwnLines = !items.isEmpty() && (items.get(0) instanceof Fields || items.get(0) instanceof Map);
        text.append('[');
        for (int i = 0; i < items.size(); i++) {
            separate(i > 0, onOwnLines, depth + 1);
            write(items.get(i), depth + 1, true);
        }
        separate(false, onOwnLines, depth);
        return text.append(']');
    }

    private void separate(boolean comma, boolean newLine, int depth) {
        text.append(comma ? "," : "");
        if (indented && newLine) {
            text.append('\n').append("  ".repeat(depth));
        } else if (indented && comma) {
            text.append(' ');
        }
    }
}
