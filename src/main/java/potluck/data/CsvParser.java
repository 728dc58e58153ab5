package potluck.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import potluck.text.UserText;

/** Splits a spreadsheet's text into rows of cells. */
public final class CsvParser {
    private CsvParser() {}

    /** Quotation marks may hold separators and line breaks. Empty rows are kept, so that rows keep their numbers. */
    public static <T> List<T[]> rows(String text, char separator, Function<String, T> cell, IntFunction<T[]> newRow) {
        String lines = text.replace("\r\n", "\n").replace('\r', '\n');
        if (!lines.endsWith("\n")) {
            lines += "\n";
        }
        List<T[]> rows = new ArrayList<>();
        List<T> row = new ArrayList<>();
        StringBuilder quoted = new StringBuilder();
        for (int at = 0; at < lines.length(); at++) {
            quoted.setLength(0);
            int start = readQuoted(lines, at, quoted);
            at = start;
            while (lines.charAt(at) != separator && lines.charAt(at) != '\n') {
                at++;
            }
            String rest = lines.substring(start, at);
            row.add(cell.apply(UserText.trim(quoted.length() == 0 ? rest : quoted + rest)));
            if (lines.charAt(at) == '\n') {
                rows.add(row.toArray(newRow.apply(row.size())));
                row.clear();
            }
        }
        return rows;
    }

    /** Returns where the rest of the cell starts. A quotation mark that is never closed is an ordinary character. */
    private static int readQuoted(String text, int start, StringBuilder cell) {
        int open = start;
        while (text.charAt(open) == ' ' || text.charAt(open) == '\uFEFF') {
            open++;
        }
        if (text.charAt(open) != '"') {
            return start;
        }
        int close = text.indexOf('"', open + 1);
        while (close >= 0 && text.charAt(close + 1) == '"') {
            close = text.indexOf('"', close + 2);
        }
        if (close < 0) {
            return start;
        }
        String quoted = text.substring(open + 1, close);
        // Two stray marks must not swallow the rows between them.
        if (quoted.contains("\n") && ",;\t| \n".indexOf(text.charAt(close + 1)) < 0) {
            return start;
        }
        cell.append(quoted.replace("\"\"", "\""));
        return close + 1;
    }
}
