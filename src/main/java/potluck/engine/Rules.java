package potluck.engine;

import java.util.List;
import java.util.Map;
import potluck.text.Sentence;

/**
 * A game of pure chance: nobody decides anything, and a turn is one of several equally likely outcomes. A game extends
 * one of the shapes and writes one small function. The shape derives play from that function, as the solvers and the
 * simulator do, and its methods are final so that they cannot come to disagree.
 */
public abstract sealed class Rules permits Race, Contest, TeamRace {
    private final Position start;
    private final Device device;

    // The solvers ask for these in their innermost loops.
    private final int players;
    private final int outcomes;

    /** There is one starting score for each seat. */
    Rules(List<Integer> starts, Device device) {
        this.start = new Position(0, starts);
        this.device = device;
        this.players = starts.size();
        this.outcomes = device.outcomes();
    }

    public final int players() {
        return players;
    }

    public final Device device() {
        return device;
    }

    public final int outcomes() {
        return outcomes;
    }

    public final String action() {
        return device.action();
    }

    public final Position start() {
        return start;
    }

    abstract Position after(Position position, int outcome);

    public abstract boolean isOver(Position position);

    /** The seats that have won, once the game is over. */
    abstract List<Integer> winners(Position end);

    /** Whether first place can be shared. */
    public final boolean canTie() {
        return this instanceof Contest && players() > 1;
    }

    /** What happened on a turn, as a sentence about the named player. */
    public abstract Sentence tell(Turn turn, String name);

    /** Figures that a scoresheet shows for a turn, beside its outcome and scores. */
    public Map<String, Integer> details(Turn turn) {
        return Map.of();
    }

    /** What the page needs in order to draw the board, beyond the settings and the scores. */
    public Map<String, Object> boardDetails() {
        return Map.of();
    }
}
