package potluck.engine;

import static potluck.text.Sentence.say;

import java.util.List;
import potluck.text.Sentence;

/** Rules under which the first player to reach a goal wins, there and then. */
public abstract non-sealed class Race extends Rules {
    private final int goal;

    protected Race(List<Integer> starts, int goal, Device device) {
        super(starts, device);
        this.goal = goal;
    }

    /** Where an outcome takes a player: somewhere from 0 to the goal. */
    public abstract int move(int score, int outcome);

    /** A score in the game's own words, for an error message. */
    public Sentence describeScore(int score) {
        return say("a score of {score}", score);
    }

    /** That the goal cannot be reached from a score, likewise. */
    public Sentence describeDeadEnd(int score) {
        return say(
                "This game might never end: from a score of {score}, no run of turns can reach {goal}.", score, goal);
    }

    public final int goal() {
        return goal;
    }

    @Override
    final Position after(Position position, int outcome) {
        return position.after(move(position.score(position.seat()), outcome));
    }

    @Override
    public final boolean isOver(Position position) {
        return position.scores().contains(goal);
    }

    @Override
    final List<Integer> winners(Position end) {
        return end.leaders();
    }
}
