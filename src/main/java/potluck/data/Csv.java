package potluck.data;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes a table that any spreadsheet reads in the same way, and in which text is never taken for a formula. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("^[=+\\-@\\t\\r＝＋－＠]");

    /** Semicolons too, since some spreadsheets split on them. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\r\\n]");

    private Csv() {}

    /** A header, and a line for each row. A field that a row lacks is left empty. */
    public static String table(List<String> columns, List<Fields> rows) {
        StringBuilder lines = new StringBuilder(String.join(",", columns));
        for (Fields row : rows) {
            for (int i = 0; i < columns.size(); i++) {
                lines.append(i == 0 ? '\n' : ',').append(cell(row.values().get(columns.get(i))));
            }
        }
        return lines.toString();
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof Double number) {
            return number == Math.rint(number)
                    ? Long.toString(number.longValue())
                    : NumberOutput.toString(number, true);
        }
        if (value instanceof String text) {
            String safe = FORMULA.matcher(text).find() ? "'" + text : text;
            return NEEDS_QUOTES.matcher(safe).find() ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
        }
        return Objects.toString(value, "");
    }
}
