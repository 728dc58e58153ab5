package potluck.tally;

import java.util.List;

/**
 * As much of a sheet as the page shows.
 *
 * @param rows the text of each cell
 * @param counted for each of those rows, the columns that are counted, from 0
 * @param isCut whether the sheet goes on
 */
public record SheetView(List<List<String>> rows, List<List<Integer>> counted, boolean isCut) {
    private static final int MOST_COLUMNS = 250;
    private static final int MOST_CELLS = 10_000;

    static SheetView of(Cells cells) {
        Sheet sheet = cells.sheet();
        int lastUsed = sheet.columns().stream().mapToInt(Line::number).max().orElse(0);
        int wanted = Math.max(lastUsed, cells.used(true).stream().reduce(0, Math::max) + 1);
        List<Integer> columns = Line.range(0, Math.min(wanted, MOST_COLUMNS));
        List<Line> rows = Line.range(0, Math.min(sheet.usedHeight(), MOST_CELLS / columns.size())).stream()
                .map(row -> sheet.line(false, row))
                .toList();
        return new SheetView(
                rows.stream()
                        .map(row -> row.at(columns).stream()
                                .map(cell -> Line.name(cell.text()))
                                .toList())
                        .toList(),
                rows.stream()
                        .map(row -> columns.stream()
                                .filter(column -> cells.has(row, column))
                                .toList())
                        .toList(),
                columns.size() < wanted || rows.size() < sheet.usedHeight());
    }
}
