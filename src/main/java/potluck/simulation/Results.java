package potluck.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import potluck.engine.Chance;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/**
 * What a simulation saw, beside what the exact odds expect.
 *
 * @param observed odds whose weights are counts of games
 * @param partial true if it was stopped before all its games were played
 */
public record Results(Odds observed, Odds expected, long games, boolean partial, Chance chance) {
    /** A fair simulation is called unfair no more often than once in this many runs. */
    public static final int FALSE_ALARM_ODDS = 1_000;

    private static final List<Integer> PERCENTILES = List.of(10, 20, 30, 40, 50, 60, 70, 80, 90, 99);

    public List<Share> wins() {
        return IntStream.range(0, observed.rules().players())
                .mapToObj(this::winner)
                .toList();
    }

    public Share ties() {
        return winner(observed.rules().players());
    }

    private Share winner(int seat) {
        return new Share((long) observed.chances().winner().weight(seat), games);
    }

    /**
     * Whether luck would give differences like these. It compares who won, and how many games fell below each of
     * several percentiles. The more comparisons there are, the stranger one of them has to be.
     */
    public boolean isWithinLuck() {
        List<Double> luck = new ArrayList<>();
        for (int seat = 0; seat <= observed.rules().players(); seat++) {
            luck.add(winner(seat).luck(expected.chances().winner().probability(seat)));
        }
        Distribution exact = expected.headline().distribution();
        Distribution seen = observed.headline().distribution();
        for (int percent : PERCENTILES) {
            int cut = exact.percentile(percent);
            luck.add(new Share((long) seen.weightBetween(0, cut), games).luck(exact.probabilityBetween(0, cut)));
        }
        return Collections.min(luck) * luck.size() * FALSE_ALARM_ODDS >= 1;
    }
}
