package potluck.sheet;

import static potluck.sheet.Lists.where;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The top left of a sheet, and what is made of it.
 *
 * @param rows the text of each cell
 * @param counted for each of those rows, the columns that are counted, from 0
 * @param isCut whether the sheet goes on
 * @param headings the lines of counts, each labelled with the outcome that it is taken for, if any
 */
public record SheetView(List<List<String>> rows, List<List<Integer>> counted, boolean isCut, List<LineName> headings) {
    private static final int MOST_COLUMNS = 250;
    private static final int MOST_CELLS = 10_000;

    static SheetView of(Sheet sheet, Optional<Block> block, Optional<CountsCounter> counter) {
        int width = Math.max(
                sheet.used(true), block.map(cells -> cells.columns().length()).orElse(1));
        List<Integer> columns = IntStream.range(0, Math.max(1, Math.min(width, MOST_COLUMNS)))
                .boxed()
                .toList();
        List<List<String>> rows = new ArrayList<>();
        List<List<Integer>> counted = new ArrayList<>();
        for (int index = 0; index < Math.min(sheet.used(false), MOST_CELLS / columns.size()); index++) {
            Line row = sheet.line(false, index);
            rows.add(row.at(columns).stream()
                    .map(Cell::text)
                    .map(Line::printable)
                    .toList());
            counted.add(where(
                    columns,
                    column -> block.filter(cells -> cells.has(row, column)).isPresent()));
        }
        boolean isCut = columns.size() < width || rows.size() < sheet.used(false);
        return new SheetView(
                rows, counted, isCut, counter.map(SheetView::headings).orElse(List.of()));
    }

    private static List<LineName> headings(CountsCounter counter) {
        Headings headings = counter.headings();
        List<Integer> taken = counter.outcomes(headings);
        List<String> outcomes = counter.block().sheet().experiment().outcomes();
        return IntStream.range(0, Math.min(taken.size(), MOST_COLUMNS))
                .mapToObj(i -> new LineName(
                        !headings.line().isColumn(),
                        headings.places().get(i) + 1,
                        taken.get(i) < 0 ? "" : outcomes.get(taken.get(i))))
                .toList();
    }
}
