package potluck.simulation;

import potluck.engine.Race;

/** Where every possible run of a few outcomes takes a player from every score, so that one look-up plays several turns. */
final class Leaps {
    /** A larger table would fall out of the processor's cache. */
    private static final int MOST_LEAPS = 1 << 18;

    private static final int LONGEST_RUN = 8;
    private static final int TURN_BITS = 4;

    private final int length;
    private final int runs;
    private final char[] table;

    Leaps(Race race) {
        if (race.goal() > Character.MAX_VALUE >> TURN_BITS) {
            throw new IllegalArgumentException("A goal of " + race.goal() + " does not fit in a leap");
        }
        int turns = 1;
        int count = race.outcomes();
        while (turns < LONGEST_RUN && (long) count * race.outcomes() * race.goal() <= MOST_LEAPS) {
            turns++;
            count *= race.outcomes();
        }
        length = turns;
        runs = count;
        table = new char[race.goal() * runs];
        for (int i = 0; i < table.length; i++) {
            table[i] = play(race, i / runs, i % runs);
        }
    }

    /** A run's digits, in the base of the number of outcomes, are its outcomes. */
    private char play(Race race, int from, int run) {
        int score = from;
        int turns = 0;
        for (int rest = run; turns < length; rest /= race.outcomes(), turns++) {
            score = race.move(score, rest % race.outcomes());
            if (score == race.goal()) {
                break;
            }
        }
        return (char) (score << TURN_BITS | turns);
    }

    /** The number of turns in a run. */
    int length() {
        return length;
    }

    /** The number of equally likely runs. */
    int runs() {
        return runs;
    }

    int leap(int score, int run) {
        return table[score * runs + run];
    }

    static int scoreAfter(int leap) {
        return leap >> TURN_BITS;
    }

    /** The turns that went by without reaching the goal: the whole run, unless the player finished. */
    static int turnsShort(int leap) {
        return leap & ((1 << TURN_BITS) - 1);
    }
}
