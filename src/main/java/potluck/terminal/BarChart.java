package potluck.terminal;

import java.util.Collections;
import java.util.List;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.report.Rows;
import potluck.report.odds.Band;
import potluck.text.Decimals;
import potluck.text.Words;

/** A distribution as a few bars, with the figures of others beside it. */
final class BarChart {
    private static final int MOST_BARS = 11;
    private static final int LONGEST_BAR = 40;

    /** One set of figures, under its name. The bars are drawn for the first. */
    record Series(String name, Odds odds) {}

    private BarChart() {}

    /** The bands come from the exact distribution, so that they do not move with the luck of a simulation. */
    static List<String> lines(Odds.Measure exact, List<Series> series) {
        Distribution spread = exact.distribution();
        List<Band> bands = Band.across(spread, spread.min(), 95, MOST_BARS);
        List<List<String>> rows = Rows.under(
                Rows.row(Words.capitalised(exact.name()), series, Series::name),
                bands,
                band -> Rows.row(band.label(), series, each -> Decimals.percent(band.share(each.odds()))));
        Odds first = series.get(0).odds();
        return withBars(rows, bands.stream().map(band -> band.share(first)).toList());
    }

    /** A table with a bar after each row but its heading. */
    static List<String> withBars(List<? extends List<?>> rows, List<Double> sizes) {
        double most = Collections.max(sizes);
        List<String> lines = Columns.lines(rows);
        int room = Math.min(LONGEST_BAR, Screen.WIDTH - 2 - Columns.widest(lines));
        for (int i = 0; i < sizes.size(); i++) {
            int length = (int) Math.round(Math.max(0, room) * sizes.get(i) / most);
            lines.set(i + 1, (lines.get(i + 1) + "  " + "#".repeat(length)).stripTrailing());
        }
        return lines;
    }
}
