package potluck.simulation;

import java.util.Arrays;
import potluck.engine.Race;

/** Where every possible run of a few outcomes takes a player from every score, so one look-up plays several turns. */
final class RunLookup {
    /** More entries would fall out of the processor's cache. */
    private static final int MOST_ENTRIES = 1 << 18;

    private static final int LONGEST_RUN = 8;
    private static final int TURN_BITS = 4;

    private final int length;
    private final int runs;
    private final char[] entries;

    RunLookup(Race race) {
        if (race.goal() > Character.MAX_VALUE >> TURN_BITS || race.outcomes() > Draws.LARGEST_BOUND) {
            throw new IllegalArgumentException("This race is too large to simulate");
        }
        int mostRuns = Math.min(Draws.LARGEST_BOUND, MOST_ENTRIES / race.goal());
        int turns = 1;
        int count = race.outcomes();
        while (turns < LONGEST_RUN && (long) count * race.outcomes() <= mostRuns) {
            turns++;
            count *= race.outcomes();
        }
        length = turns;
        runs = count;
        entries = new char[race.goal() * runs];
        for (int score = 0; score < race.goal(); score++) {
            fill(race, score * runs, runs, score, 0);
        }
    }

    /** Fills the entries of all the runs that begin with the turns played so far. */
    private void fill(Race race, int first, int count, int score, int played) {
        if (score == race.goal() || played == length) {
            int turnsShort = score == race.goal() ? played - 1 : length;
            Arrays.fill(entries, first, first + count, (char) (score << TURN_BITS | turnsShort));
            return;
        }
        int share = count / race.outcomes();
        for (int outcome = 0; outcome < race.outcomes(); outcome++) {
            fill(race, first + outcome * share, share, race.move(score, outcome), played + 1);
        }
    }

    /** The number of turns in a run. */
    int length() {
        return length;
    }

    /** The number of equally likely runs. */
    int runs() {
        return runs;
    }

    int entry(int score, int run) {
        return entries[score * runs + run];
    }

    static int scoreAfter(int entry) {
        return entry >> TURN_BITS;
    }

    /** The turns that went by without reaching the goal: the whole run, unless the player finished. */
    static int turnsShort(int entry) {
        return entry & ((1 << TURN_BITS) - 1);
    }
}
