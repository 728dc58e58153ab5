package potluck.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.odds.Odds;
import potluck.report.Rows;
import potluck.terminal.BarChart.Series;

/** A contest's targets, as many as fit across the screen, evenly spread from the first to the last. */
final class TargetRows {
    private static final int MOST_TARGETS = 12;

    private TargetRows() {}

    /** A row for each series, under the first one's targets. Prints nothing for a game that has none. */
    static void print(List<Series> series, Function<Odds.Target, String> cell, Screen screen) {
        List<Odds.Target> targets = series.get(0).odds().targets();
        int all = targets.size();
        if (all == 0) {
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(Rows.row("Target", targets, target -> Integer.toString(target.target())));
        series.forEach(each -> rows.add(Rows.row(each.name(), each.odds().targets(), cell)));
        int shown = Math.min(all, MOST_TARGETS);
        while (Columns.widest(lines(rows, shown)) > Screen.WIDTH) {
            shown--;
        }
        screen.gap();
        lines(rows, shown).forEach(screen::say);
        if (shown < all) {
            screen.say("That is " + shown + " of the " + all + " targets. --format json lists them all.");
        }
    }

    private static List<String> lines(List<List<String>> rows, int shown) {
        return Columns.lines(rows.stream().map(row -> spread(row, shown)).toList());
    }

    private static List<String> spread(List<String> row, int shown) {
        int gaps = row.size() - 2;
        Stream<String> cells = IntStream.range(0, shown).mapToObj(i -> row.get(1 + i * gaps / Math.max(1, shown - 1)));
        return Stream.concat(Stream.of(row.get(0)), cells).toList();
    }
}
