package potluck.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import potluck.engine.Race;

/**
 * For each score in a race, the chance that a player who starts there finishes on each later turn, if they have not
 * finished before it. This depends on the rules alone, so one table serves every position of a game.
 */
final class FinishChances {
    private static final int TURNS_IN_A_BLOCK = 256;

    private final Race race;
    private final Transitions transitions;
    private final List<double[][]> blocks = new ArrayList<>();

    /** From each score, the chance of finishing on the latest turn worked out, and of still going after it. */
    private double[] finishing;

    private double[] going;

    FinishChances(Race race) {
        this.race = race;
        this.transitions = new Transitions(race);
        finishing = new double[race.goal() + 1];
        finishing[race.goal()] = 1;
        going = new double[race.goal() + 1];
        Arrays.fill(going, 0, race.goal(), 1);
    }

    /** The player's own turns count from 0. */
    double onTurn(int score, int turn) {
        return block(turn / TURNS_IN_A_BLOCK)[score][turn % TURNS_IN_A_BLOCK];
    }

    /** A run of turns, by score and then by turn. Runs count from 0, and are worked out as they are first needed. */
    synchronized double[][] block(int index) {
        while (blocks.size() <= index) {
            blocks.add(nextBlock());
        }
        return blocks.get(index);
    }

    private double[][] nextBlock() {
        double[][] block = new double[race.goal()][TURNS_IN_A_BLOCK];
        for (int turn = 0; turn < TURNS_IN_A_BLOCK; turn++) {
            double[] goingBefore = going;
            finishing = oneTurnLater(finishing);
            going = oneTurnLater(going);
            for (int score = 0; score < race.goal(); score++) {
                block[score][turn] =
                        going[score] == 0 ? 1 : Math.min(finishing[score] / goingBefore[score], Math.nextDown(1.0));
            }
        }
        return block;
    }

    /** What is true after n + 1 turns from a score is the average of what is true after n from where it leads. */
    private double[] oneTurnLater(double[] chances) {
        double[] later = new double[chances.length];
        for (int score = 0; score < race.goal(); score++) {
            later[score] = transitions.average(score, chances);
        }
        return later;
    }
}
