package potluck.simulation;

import potluck.engine.Contest;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.engine.TeamRace;
import potluck.odds.Odds;
import potluck.odds.TeamMoves;

/**
 * Plays games fast, from tables that it derives from the rules, and counts what happens. A kernel is for one thread,
 * and uses the same arrays for every batch, so a long run needs no more memory than a short one.
 */
interface Kernel {
    /** The most games that are played side by side. Their scores should fit the processor's nearest cache. */
    int BATCH = 1024;

    static Kernel of(Rules rules) {
        if (rules instanceof TeamRace team) {
            return new TeamKernel(team, new TeamMoves(team));
        }
        return rules instanceof Race race
                ? new RaceKernel(race, new RunLookup(race))
                : new ContestKernel((Contest) rules, RoundGroup.all((Contest) rules));
    }

    /** A fresh kernel for another thread, sharing this one's tables. */
    Kernel copy();

    void play(int games, Draws draws);

    /** What has happened since the caller last cleared this array. Copies' counts are added place by place. */
    int[] counts();

    /** What such counts say. */
    Odds observed(long[] counts, long games);
}
