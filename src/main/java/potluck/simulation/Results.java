package potluck.simulation;

import java.util.ArrayList;
import java.util.List;
import potluck.engine.Seed;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.setup.Setup;

/**
 * What a simulation saw, beside what the exact odds expect.
 *
 * @param observed odds whose weights are counts of games
 * @param partial true if it was stopped before all its games were played
 */
public record Results(Setup setup, Odds observed, Odds expected, long games, boolean partial, Seed seed) {

    private static final List<Integer> PERCENTILES = List.of(10, 20, 30, 40, 50, 60, 70, 80, 90, 99);

    /** The games with one ending, numbered as in {@link potluck.odds.WinChances}. */
    public Proportion winner(int seat) {
        return new Proportion((long) observed.chances().winner().weight(seat), games);
    }

    /**
     * Whether luck would give differences like these. It compares who won, and how many games fell below each of
     * several percentiles.
     */
    public boolean isWithinLuck() {
        List<Double> pValues = new ArrayList<>();
        for (int seat = 0; seat <= observed.chances().wins().size(); seat++) {
            pValues.add(winner(seat).pValue(expected.chances().winner().probability(seat)));
        }
        Distribution exact = expected.headline().distribution();
        Distribution seen = observed.headline().distribution();
        for (int percent : PERCENTILES) {
            int cut = exact.percentile(percent);
            pValues.add(
                    new Proportion((long) seen.weightBetween(0, cut), games).pValue(exact.probabilityBetween(0, cut)));
        }
        return Proportion.areWithinLuck(pValues);
    }
}
