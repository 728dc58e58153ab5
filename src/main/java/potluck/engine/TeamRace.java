package potluck.engine;

import java.util.Collections;
import java.util.List;
import potluck.text.Sentence;

/** Rules under which everybody shares one score, and they win together if it reaches its goal before a rival does. */
public abstract non-sealed class TeamRace extends Rules {
    /** How far the team and its rival have come. */
    public record Standing(int score, int rival) {
        public static Standing of(Position position) {
            return new Standing(position.score(0), position.rival());
        }
    }

    private final Standing goal;

    protected TeamRace(int players, Standing goal, Device device) {
        super(Collections.nCopies(players, 0), device);
        this.goal = goal;
    }

    /** Where an outcome takes the game. The rival never goes back, and some outcome always moves it on. */
    public abstract Standing move(Standing standing, int outcome);

    /** Such as "Bird". */
    public abstract Sentence rivalName();

    public final Standing goal() {
        return goal;
    }

    @Override
    final Position after(Position position, int outcome) {
        Standing next = move(Standing.of(position), outcome);
        return new Position(position.turns() + 1, Collections.nCopies(players(), next.score()), next.rival());
    }

    @Override
    public final boolean isOver(Position position) {
        return position.score(0) == goal.score() || position.rival() == goal.rival();
    }

    /** Everybody, since all share one score, or else nobody. */
    @Override
    final List<Integer> winners(Position end) {
        return end.score(0) == goal.score() ? end.leaders() : List.of();
    }
}
