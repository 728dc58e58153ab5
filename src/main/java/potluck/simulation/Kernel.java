package potluck.simulation;

import org.apache.commons.rng.UniformRandomProvider;
import potluck.engine.Contest;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.odds.Odds;

/** Plays games fast, from tables that it derives from the rules. Any number of threads may share one. */
interface Kernel {
    static Kernel of(Rules rules) {
        return rules instanceof Race race ? new RaceKernel(race) : new ContestKernel((Contest) rules);
    }

    /** Plays the games and counts what happened. Counts from several calls are added place by place. */
    long[] play(int games, UniformRandomProvider random);

    /** What the counts say. */
    Odds observed(long[] counts, long games);
}
