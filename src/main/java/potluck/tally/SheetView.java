package potluck.tally;

import java.util.ArrayList;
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
        int width = sheet.lines(false).stream()
                .map(Line::size)
                .reduce(Math.max(1, cells.columns().length()), Math::max);
        List<Integer> columns = Line.range(0, Math.min(width, MOST_COLUMNS));
        List<Integer> lit = columns.stream().filter(cells.columns()::get).toList();
        List<List<String>> rows = new ArrayList<>();
        List<List<Integer>> counted = new ArrayList<>();
        for (int row = 0; row < Math.min(sheet.usedHeight(), MOST_CELLS / columns.size()); row++) {
            rows.add(sheet.line(false, row).at(columns).stream()
                    .map(Cell::text)
                    .map(Line::printable)
                    .toList());
            counted.add(cells.rows().get(row) ? lit : List.of());
        }
        return new SheetView(rows, counted, columns.size() < width || rows.size() < sheet.usedHeight());
    }
}
