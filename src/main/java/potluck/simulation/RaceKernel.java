package potluck.simulation;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.rng.UniformRandomProvider;
import potluck.engine.Race;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/**
 * Plays a race several rounds at a time. One random number stands for a player's next few outcomes, and a table says
 * where that run of outcomes leads. The counts are of games by their number of turns.
 */
final class RaceKernel implements Kernel {
    /** A larger table would fall out of the processor's cache. */
    private static final int MOST_LEAPS = 1 << 18;

    private static final int LONGEST_RUN = 8;

    /** A leap holds a score in its high bits, and in these low ones the turns played without finishing. */
    private static final int TURN_BITS = 4;

    private static final int TURN_MASK = (1 << TURN_BITS) - 1;

    private final Race race;
    private final int[] starts;
    private final int runLength;
    private final int runs;
    private final char[] leaps;

    RaceKernel(Race race) {
        this.race = race;
        starts = IntStream.range(0, race.players()).map(race::start).toArray();
        int length = 1;
        int count = race.outcomes();
        while (length < LONGEST_RUN && (long) count * race.outcomes() * race.goal() <= MOST_LEAPS) {
            length++;
            count *= race.outcomes();
        }
        runLength = length;
        runs = count;
        leaps = new char[race.goal() * runs];
        for (int i = 0; i < leaps.length; i++) {
            leaps[i] = leap(i / runs, i % runs);
        }
    }

    /** Plays a run, whose digits in base "outcomes" are its outcomes. */
    private char leap(int from, int run) {
        int score = from;
        int turns = 0;
        for (int rest = run; turns < runLength; rest /= race.outcomes(), turns++) {
            score = race.move(score, rest % race.outcomes());
            if (score == race.goal()) {
                break;
            }
        }
        return (char) (score << TURN_BITS | turns);
    }

    @Override
    public long[] play(int games, UniformRandomProvider random) {
        long[] byTurns = new long[0];
        int[] scores = new int[starts.length];
        for (int game = 0; game < games; game++) {
            int turns = playOne(scores, random);
            if (turns >= byTurns.length) {
                byTurns = Arrays.copyOf(byTurns, 2 * turns);
            }
            byTurns[turns]++;
        }
        return byTurns;
    }

    /** Returns the number of turns that the game took. */
    private int playOne(int[] scores, UniformRandomProvider random) {
        int players = scores.length;
        int turnsInLeap = runLength * players;
        int[] from = starts;
        for (int played = 0; ; played += turnsInLeap) {
            int firstFinish = turnsInLeap;
            for (int seat = 0; seat < players; seat++) {
                int leap = leaps[from[seat] * runs + random.nextInt(runs)];
                scores[seat] = leap >> TURN_BITS;
                firstFinish = Math.min(firstFinish, (leap & TURN_MASK) * players + seat);
            }
            if (firstFinish < turnsInLeap) {
                return played + firstFinish + 1;
            }
            from = scores;
        }
    }

    @Override
    public Odds observed(long[] byTurns, long games) {
        long turns = IntStream.range(0, byTurns.length)
                .mapToLong(count -> count * byTurns[count])
                .sum();
        return Odds.ofRace(race, Distribution.ofCounts(byTurns), () -> BigFraction.of(turns, games));
    }
}
