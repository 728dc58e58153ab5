package potluck.terminal;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.odds.Odds;

/** A contest's targets, as many as fit across the screen, evenly spread from the first to the last. */
final class TargetRows {
    private static final int MOST_TARGETS = 12;

    /** One figure for each target. */
    record Row(String label, List<String> cells) {
        static Row of(String label, Odds odds, Function<Odds.Target, String> cell) {
            return new Row(label, odds.targets().stream().map(cell).toList());
        }
    }

    private TargetRows() {}

    /** Prints nothing for a game that has no targets. */
    static void print(Odds odds, List<Row> figures, Screen screen) {
        int all = odds.targets().size();
        if (all == 0) {
            return;
        }
        Row heading = Row.of("Target", odds, target -> Integer.toString(target.target()));
        List<Row> rows = Stream.concat(Stream.of(heading), figures.stream()).toList();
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

    private static List<String> lines(List<Row> rows, int shown) {
        return Columns.lines(rows.stream().map(row -> spread(row, shown)).toList());
    }

    private static List<String> spread(Row row, int shown) {
        int last = row.cells().size() - 1;
        Stream<String> cells =
                IntStream.range(0, shown).mapToObj(i -> row.cells().get(i * last / Math.max(1, shown - 1)));
        return Stream.concat(Stream.of(row.label()), cells).toList();
    }
}
