package potluck.odds;

import potluck.engine.Contest;
import potluck.engine.Position;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.engine.TeamRace;

/** Calculates odds from a game's rules, with no sampling. A solver keeps what depends on the rules alone. */
public interface Solver {
    static Solver of(Rules rules) {
        if (rules instanceof TeamRace team) {
            return new TeamSolver(team);
        }
        return rules instanceof Race race ? new RaceSolver(race) : new ContestSolver((Contest) rules);
    }

    /** The odds before the first turn. */
    Odds odds();

    /** Who will win from here. */
    WinChances chances(Position position);
}
