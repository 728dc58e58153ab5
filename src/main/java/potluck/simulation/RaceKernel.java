package potluck.simulation;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.rng.UniformRandomProvider;
import potluck.engine.Race;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/**
 * Plays many races side by side, a leap of several rounds at a time. Side by side, the processor need not guess when a
 * game will end. The counts are of games by their number of turns.
 */
final class RaceKernel implements Kernel {
    private final Race race;
    private final Leaps leaps;
    private final int players;
    private final int turnsInLeap;

    RaceKernel(Race race) {
        this.race = race;
        leaps = new Leaps(race);
        players = race.players();
        turnsInLeap = leaps.length() * players;
    }

    @Override
    public long[] play(int games, UniformRandomProvider random) {
        Draws runs = new Draws(random, leaps.runs(), games);
        int[][] scores = new int[players][games];
        IntStream.range(0, players).forEach(seat -> Arrays.fill(scores[seat], race.start(seat)));
        int[] unfinished = IntStream.range(0, games).toArray();
        int[] turnsShort = new int[games];
        long[] byTurns = {};
        for (int played = 0, going = games; going > 0; played += turnsInLeap) {
            Arrays.fill(turnsShort, 0, going, turnsInLeap);
            for (int seat = 0; seat < players; seat++) {
                leap(seat, going, runs.next(going), unfinished, scores[seat], turnsShort);
            }
            if (byTurns.length <= played + turnsInLeap + 1) {
                byTurns = Arrays.copyOf(byTurns, 4 * (played + turnsInLeap));
            }
            going = countFinished(going, turnsShort, played, byTurns, unfinished);
        }
        return byTurns;
    }

    /** Moves one seat in every game that is still going, and closes the gaps that finished games left in its scores. */
    private void leap(int seat, int going, int[] runs, int[] unfinished, int[] scores, int[] turnsShort) {
        for (int game = 0; game < going; game++) {
            int leap = leaps.leap(scores[unfinished[game]], runs[game]);
            scores[game] = Leaps.scoreAfter(leap);
            turnsShort[game] = Math.min(turnsShort[game], Leaps.turnsShort(leap) * players + seat);
        }
    }

    /** Lists the other games as unfinished, and returns how many they are. */
    private int countFinished(int going, int[] turnsShort, int played, long[] byTurns, int[] unfinished) {
        int left = 0;
        for (int game = 0; game < going; game++) {
            // 1 or 0. An "if" here would be a toss-up that the processor often guesses wrong.
            int finished = (turnsShort[game] - turnsInLeap) >>> (Integer.SIZE - 1);
            byTurns[played + turnsShort[game] + 1] += finished;
            unfinished[left] = game;
            left += 1 - finished;
        }
        return left;
    }

    @Override
    public Odds observed(long[] byTurns, long games) {
        long turns = IntStream.range(0, byTurns.length)
                .mapToLong(count -> count * byTurns[count])
                .sum();
        return Odds.ofRace(race, Distribution.ofCounts(byTurns), () -> BigFraction.of(turns, games));
    }
}
