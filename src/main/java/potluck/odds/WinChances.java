package potluck.odds;

import java.util.List;
import java.util.stream.IntStream;
import potluck.engine.Position;

/**
 * Who wins.
 *
 * @param winner the distribution of the seat that wins alone, in which the value after the last seat stands for a tie
 */
public record WinChances(int players, Distribution winner) {
    /** The chances once the game is over. */
    static WinChances settled(Position end) {
        int players = end.scores().size();
        double[] winner = new double[players + 1];
        winner[end.leaders().size() == 1 ? end.leaders().get(0) : players] = 1;
        return new WinChances(players, new Distribution(winner));
    }

    /** Each seat's chance of winning alone. */
    public List<Double> wins() {
        return IntStream.range(0, players).mapToObj(winner::probability).toList();
    }

    /** The chance that first place is shared. */
    public double tie() {
        return winner.probability(players);
    }
}
