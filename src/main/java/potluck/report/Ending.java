package potluck.report;

import java.util.ArrayList;
import java.util.List;
import potluck.engine.Rules;
import potluck.engine.TeamRace;
import potluck.odds.Odds;
import potluck.odds.TeamMoves;

/**
 * One way in which a game can end.
 *
 * @param index its place in {@link potluck.odds.WinChances}
 * @param name such as "Seat 1"
 * @param result such as "Seat 1 wins"
 */
public record Ending(int index, String name, String result) {
    /** Empty where there is only one. */
    public static List<Ending> all(Rules rules) {
        if (rules instanceof TeamRace team) {
            return List.of(wonBy(TeamMoves.WON, "Team"), wonBy(TeamMoves.LOST, team.rivalName()));
        }
        List<Ending> endings = new ArrayList<>();
        for (int seat = 0; seat < rules.players() && rules.players() > 1; seat++) {
            endings.add(wonBy(seat, "Seat " + (seat + 1)));
        }
        if (rules.canTie()) {
            endings.add(new Ending(rules.players(), "Tie", "Tie"));
        }
        return endings;
    }

    private static Ending wonBy(int index, String name) {
        return new Ending(index, name, name + " wins");
    }

    public double chance(Odds odds) {
        return odds.chances().winner().probability(index);
    }
}
