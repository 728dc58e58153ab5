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
    private final int turnsInLeap;
    private final Draws runs;
    private final int[][] scores;

    /** For each game, how many of this leap's turns go by before somebody finishes. */
    private final int[] turnsShort = new int[BATCH];

    /** Where the games that are still going stood among the scores at the last leap. */
    private final int[] unfinished = new int[BATCH];

    private long[] byTurns = {};

    RaceKernel(Race race, Leaps leaps) {
        this.race = race;
        this.leaps = leaps;
        turnsInLeap = leaps.length() * race.players();
        runs = new Draws(leaps.runs());
        scores = new int[race.players()][BATCH];
    }

    @Override
    public void play(int games, UniformRandomProvider random) {
        Arrays.setAll(unfinished, game -> game);
        for (int seat = 0; seat < scores.length; seat++) {
            Arrays.fill(scores[seat], race.start(seat));
        }
        for (int played = 0, going = games; going > 0; played += turnsInLeap) {
            Arrays.fill(turnsShort, 0, going, turnsInLeap);
            for (int seat = 0; seat < scores.length; seat++) {
                leap(seat, going, runs.next(going, random));
            }
            going = countFinished(going, played);
        }
    }

    /** Moves one seat in every game that is still going, and closes the gaps that finished games left in its scores. */
    private void leap(int seat, int going, int[] drawn) {
        int[] own = scores[seat];
        for (int game = 0; game < going; game++) {
            own[game] = leaps.leap(own[unfinished[game]], drawn[game]);
        }
        // Apart from the look-ups, this is arithmetic that the processor can do for several games at once.
        int players = scores.length;
        for (int game = 0; game < going; game++) {
            int leap = own[game];
            own[game] = Leaps.scoreAfter(leap);
            turnsShort[game] = Math.min(turnsShort[game], Leaps.turnsShort(leap) * players + seat);
        }
    }

    /** Lists the other games as unfinished, and returns how many they are. */
    private int countFinished(int going, int played) {
        if (byTurns.length <= played + turnsInLeap + 1) {
            byTurns = Arrays.copyOf(byTurns, 2 * (played + turnsInLeap + 1));
        }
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
    public Kernel twin() {
        return new RaceKernel(race, leaps);
    }

    @Override
    public long[] counts() {
        return byTurns;
    }

    @Override
    public Odds observed(long[] counts, long games) {
        long turns = IntStream.range(0, counts.length)
                .mapToLong(length -> length * counts[length])
                .sum();
        return Odds.ofRace(race, Distribution.ofCounts(counts), () -> BigFraction.of(turns, games));
    }
}
