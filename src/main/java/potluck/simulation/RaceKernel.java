package potluck.simulation;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import potluck.engine.Race;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/**
 * Plays many races side by side, a run of several rounds at a time. Side by side, the processor need not guess when a
 * game will end. The counts are of games by their number of turns.
 */
final class RaceKernel implements Kernel {
    private final Race race;
    private final RunLookup lookup;
    private final int turnsInRun;
    private final int[][] scores;

    /** For each game, how many of this run's turns go by before somebody finishes. */
    private final int[] turnsShort = new int[BATCH];

    /** Where the games that are still going stood among the scores after the last run. */
    private final int[] unfinished = new int[BATCH];

    private int[] byTurns = {};

    RaceKernel(Race race, RunLookup lookup) {
        this.race = race;
        this.lookup = lookup;
        turnsInRun = lookup.length() * race.players();
        scores = new int[race.players()][BATCH];
    }

    @Override
    public void play(int games, Draws draws) {
        Arrays.setAll(unfinished, game -> game);
        for (int seat = 0; seat < scores.length; seat++) {
            Arrays.fill(scores[seat], race.start().score(seat));
        }
        for (int played = 0, going = games; going > 0; played += turnsInRun) {
            Arrays.fill(turnsShort, 0, going, turnsInRun);
            for (int seat = 0; seat < scores.length; seat++) {
                playRun(seat, going, draws.next(going, lookup.runs()));
            }
            going = countFinished(going, played);
        }
    }

    /** Moves one seat in every game that is still going, and closes the gaps that finished games left in its scores. */
    private void playRun(int seat, int going, int[] drawn) {
        int[] own = scores[seat];
        for (int game = 0; game < going; game++) {
            own[game] = lookup.entry(own[unfinished[game]], drawn[game]);
        }
        // Apart from the look-ups, this is arithmetic that the processor can do for several games at once.
        int players = scores.length;
        for (int game = 0; game < going; game++) {
            int entry = own[game];
            own[game] = RunLookup.scoreAfter(entry);
            int sooner = RunLookup.turnsShort(entry) * players + seat - turnsShort[game];
            turnsShort[game] += sooner & (sooner >> (Integer.SIZE - 1));
        }
    }

    /** Lists the other games as unfinished, and returns how many they are. */
    private int countFinished(int going, int played) {
        if (byTurns.length <= played + turnsInRun + 1) {
            byTurns = Arrays.copyOf(byTurns, 2 * (played + turnsInRun + 1));
        }
        int left = 0;
        for (int game = 0; game < going; game++) {
            // 1 or 0. An "if" here would be a toss-up that the processor often guesses wrong.
            int finished = (turnsShort[game] - turnsInRun) >>> (Integer.SIZE - 1);
            byTurns[played + turnsShort[game] + 1] += finished;
            unfinished[left] = game;
            left += 1 - finished;
        }
        return left;
    }

    @Override
    public int[] counts() {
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
