package potluck.simulation;

import java.util.Arrays;
import potluck.engine.TeamRace;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.odds.TeamMoves;
import potluck.odds.WinChances;

/** Plays many team races side by side. The counts are of games by their number of turns: first won, then lost. */
final class TeamKernel implements Kernel {
    private final TeamRace race;
    private final TeamMoves moves;
    private final int[] standings = new int[BATCH];
    private int[] counts = {};

    TeamKernel(TeamRace race, TeamMoves moves) {
        this.race = race;
        this.moves = moves;
    }

    @Override
    public void play(int games, Draws draws) {
        Arrays.fill(standings, TeamMoves.START);
        for (int turns = 1, going = games; going > 0; turns++) {
            counts = counts.length < 2 * (turns + 1) ? Arrays.copyOf(counts, 4 * turns) : counts;
            int[] outcomes = draws.next(going, race.outcomes());
            int left = 0;
            for (int game = 0; game < going; game++) {
                int standing = moves.after(standings[game], outcomes[game]);
                if (standing >= TeamMoves.START) {
                    standings[left++] = standing;
                } else {
                    counts[2 * turns + standing]++;
                }
            }
            going = left;
        }
    }

    @Override
    public int[] counts() {
        return counts;
    }

    @Override
    public Odds observed(long[] all, long games) {
        long[] byEnd = new long[2];
        long[] byTurns = new long[all.length / 2];
        for (int place = 0; place < all.length; place++) {
            byEnd[place % 2] += all[place];
            byTurns[place / 2] += all[place];
        }
        return Odds.ofTeam(
                race, new WinChances.Team(race, Distribution.ofCounts(byEnd)), Distribution.ofCounts(byTurns));
    }
}
