package potluck.data;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A table for a spreadsheet, in which text is never taken for a formula. A field that a row lacks is left empty. */
public record Csv(List<String> columns, List<Fields> rows) {
    private static final String FORMULA_STARTS = "=+-@\t\r＝＋－＠";

    /** Both separators always, since spreadsheets guess which is meant. */
    private static final String NEEDS_QUOTES = "\",;\r\n";

    /** With a column for every field that any row has. */
    public static Csv of(List<Fields> rows) {
        Set<String> keys = new LinkedHashSet<>();
        rows.forEach(row -> keys.addAll(row.values().keySet()));
        return new Csv(List.copyOf(keys), rows);
    }

    /** As programs expect it. */
    public String plain() {
        return write(',', '.', "\n");
    }

    /** As Excel opens it with a double click. Where the decimal mark is a comma, semicolons separate the cells. */
    public String forExcel(char decimalMark) {
        return "\uFEFF" + write(decimalMark == ',' ? ';' : ',', decimalMark, "\r\n");
    }

    /** Text as it was before a cell was made of it. */
    public static String unguarded(String cell) {
        return cell.length() > 1 && cell.charAt(0) == '\'' && FORMULA_STARTS.indexOf(cell.charAt(1)) >= 0
                ? cell.substring(1)
                : cell;
    }

    private String write(char separator, char decimalMark, String lineEnding) {
        StringBuilder lines = new StringBuilder(columns.stream()
                .map(column -> cell(column, decimalMark))
                .collect(Collectors.joining(String.valueOf(separator))));
        for (Fields row : rows) {
            for (int i = 0; i < columns.size(); i++) {
                lines.append(i == 0 ? lineEnding : separator);
                lines.append(cell(row.values().get(columns.get(i)), decimalMark));
            }
        }
        return lines.append(lineEnding).toString();
    }

    private static String cell(@Nullable Object value, char decimalMark) {
        if (value instanceof Double number) {
            return number == Math.rint(number)
                    ? Long.toString(number.longValue())
                    : Json.number(number).replace('.', decimalMark);
        }
        if (value instanceof String text && !text.isEmpty()) {
            String safe = FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
            boolean quoted = text.chars().anyMatch(c -> NEEDS_QUOTES.indexOf(c) >= 0);
            return quoted ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
        }
        return Objects.toString(value, "");
    }
}
