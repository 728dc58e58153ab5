package potluck.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.data.Fields;

/** Tables of text, for the terminal and the page. The first row is the heading, and each row starts with its label. */
public final class Rows {
    private Rows() {}

    /** A label, and then a cell for each item. */
    public static <T, C> List<C> row(C label, List<T> items, Function<T, C> cell) {
        return Stream.concat(Stream.of(label), items.stream().map(cell)).toList();
    }

    /** A heading, and then a row for each item. */
    public static <T, C> List<List<C>> under(List<C> heading, List<T> items, Function<T, List<C>> row) {
        return Stream.concat(Stream.of(heading), items.stream().map(row)).toList();
    }

    /** As the page takes them. */
    public static Fields captioned(Object caption, List<? extends List<?>> rows) {
        return new Fields().put("caption", caption).put("rows", rows);
    }
}
