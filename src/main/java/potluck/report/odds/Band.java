package potluck.report.odds;

import java.util.ArrayList;
import java.util.List;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/** Some neighbouring values, which a chart or a table shows as one. */
public record Band(int low, int high) {
    /** Equal bands from the least value up to a percentile, and one more for all the rest. */
    public static List<Band> across(Distribution exact, int least, int percentile, int mostBands) {
        int usual = exact.percentile(percentile);
        int width = (usual - least) / mostBands + 1;
        List<Band> bands = new ArrayList<>();
        int low = least;
        for (; low <= usual; low += width) {
            bands.add(new Band(low, low + width - 1));
        }
        if (exact.probabilityBetween(low, Integer.MAX_VALUE) > 0) {
            bands.add(new Band(low, Integer.MAX_VALUE));
        }
        return bands;
    }

    public String label() {
        if (high == Integer.MAX_VALUE) {
            return low + "+";
        }
        return low == high ? Integer.toString(low) : low + "-" + high;
    }

    /** Of the measure that is charted. */
    public double share(Odds odds) {
        return odds.headline().distribution().probabilityBetween(low, high);
    }
}
