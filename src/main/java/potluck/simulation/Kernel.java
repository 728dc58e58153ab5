package potluck.simulation;

import java.util.List;
import java.util.function.Supplier;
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

    /** Makes a fresh kernel for each thread. They all share one set of tables. */
    static Supplier<Kernel> supplier(Rules rules) {
        if (rules instanceof TeamRace team) {
            TeamMoves moves = new TeamMoves(team);
            return () -> new TeamKernel(team, moves);
        }
        if (rules instanceof Race race) {
            RunLookup lookup = new RunLookup(race);
            return () -> new RaceKernel(race, lookup);
        }
        List<RoundGroup> groups = RoundGroup.all((Contest) rules);
        return () -> new ContestKernel((Contest) rules, groups);
    }

    void play(int games, Draws draws);

    /** What has happened since the caller last cleared this array. Kernels' counts are added place by place. */
    int[] counts();

    /** What such counts say. */
    Odds observed(long[] counts, long games);
}
