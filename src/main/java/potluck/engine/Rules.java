package potluck.engine;

import java.util.List;
import java.util.Map;

/**
 * A game of pure chance: nobody decides anything, and a turn is one of several equally likely outcomes. A game extends
 * one of the shapes and writes one small function. The shape derives play from that function, as the solvers and the
 * simulator do, and its methods are final so that they cannot come to disagree.
 */
public abstract sealed class Rules permits Race, Contest, TeamRace {
    private final Position start;
    private final int players;
    private final int outcomes;

    /** There is one starting score for each seat. */
    Rules(List<Integer> starts, int outcomes) {
        this.start = new Position(0, starts);
        this.players = starts.size();
        this.outcomes = outcomes;
    }

    public final int players() {
        return players;
    }

    /** How many equally likely outcomes a turn has. They are numbered from 0. */
    public final int outcomes() {
        return outcomes;
    }

    public final Position start() {
        return start;
    }

    abstract Position after(Position position, int outcome);

    public abstract boolean isOver(Position position);

    /** The seats that have won, once the game is over. */
    public abstract List<Integer> winners(Position end);

    /** Whether first place can be shared. */
    public final boolean canTie() {
        return this instanceof Contest && players > 1;
    }

    /** What a player does on a turn, as both noun and verb: "spin" or "roll". */
    public abstract String action();

    /** An outcome as it is typed and saved. Outcomes that are written alike act alike. */
    public abstract String formatOutcome(int outcome);

    /** The first outcome that the text names. */
    public abstract int parseOutcome(String typed);

    /** What happened on a turn, as a sentence about the named player. */
    public abstract String tell(Turn turn, String name);

    /** Figures that a scoresheet shows for a turn, beside its outcome and scores. */
    public Map<String, Integer> details(Turn turn) {
        return Map.of();
    }

    /** What the page needs in order to draw the board, beyond the settings and the scores. */
    public Map<String, Object> boardDetails() {
        return Map.of();
    }
}
