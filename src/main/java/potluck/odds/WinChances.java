package potluck.odds;

import java.util.List;
import java.util.stream.IntStream;
import potluck.engine.Position;

/**
 * Who wins.
 *
 * @param sides the number of seats, or 1 for a team
 * @param winner the distribution of the side that wins alone. The value after the last stands for a tie, or for a win
 *     by a team's rival
 */
public record WinChances(int sides, Distribution winner) {
    /** The chances once the game is over. */
    static WinChances settled(Position end) {
        int players = end.scores().size();
        double[] winner = new double[players + 1];
        winner[end.leaders().size() == 1 ? end.leaders().get(0) : players] = 1;
        return new WinChances(players, new Distribution(winner));
    }

    /** Each seat's chance of winning alone. */
    public List<Double> wins() {
        return IntStream.range(0, sides).mapToObj(winner::probability).toList();
    }

    /** The chance that first place is shared. */
    public double tie() {
        return winner.probability(sides);
    }
}
