package potluck.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.engine.Words;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/** A distribution as a few bars, with the figures of others beside it. */
final class BarChart {
    private static final int MOST_BARS = 10;
    private static final int LONGEST_BAR = 40;

    /** One column of figures. The bars are drawn for the first. */
    record Series(String name, Distribution distribution) {}

    private record Band(int low, int high, String label) {}

    private BarChart() {}

    /** The bands come from the exact distribution, so that they do not move with the luck of a simulation. */
    static List<String> lines(Odds.Measure exact, List<Series> series) {
        List<Band> bands = bands(exact.distribution());
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(Words.capitalised(exact.name()), series, Series::name));
        for (Band band : bands) {
            rows.add(row(band.label(), series, each -> Figures.percent(share(each, band))));
        }
        double most = bands.stream()
                .mapToDouble(band -> share(series.get(0), band))
                .max()
                .orElseThrow();
        List<String> lines = Columns.table(rows);
        for (int i = 0; i < bands.size(); i++) {
            int length = (int) Math.round(LONGEST_BAR * share(series.get(0), bands.get(i)) / most);
            lines.set(i + 1, (lines.get(i + 1) + "  " + "#".repeat(length)).stripTrailing());
        }
        return lines;
    }

    private static List<String> row(String label, List<Series> series, Function<Series, String> cell) {
        return Stream.concat(Stream.of(label), series.stream().map(cell)).toList();
    }

    private static double share(Series series, Band band) {
        return series.distribution().probabilityBetween(band.low(), band.high());
    }

    /** Equal bands up to about the 95th percentile, and one more for all the rest. */
    private static List<Band> bands(Distribution exact) {
        int min = exact.min();
        int usual = exact.percentile(95);
        int width = (usual - min) / (MOST_BARS + 1) + 1;
        List<Band> bands = new ArrayList<>();
        int low = min;
        for (; low <= usual; low += width) {
            int high = low + width - 1;
            bands.add(new Band(low, high, width == 1 ? Integer.toString(low) : low + "-" + high));
        }
        if (exact.weightBetween(low, Integer.MAX_VALUE) > 0) {
            bands.add(new Band(low, Integer.MAX_VALUE, low + "+"));
        }
        return bands;
    }
}
