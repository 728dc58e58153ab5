package potluck.engine;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Rules under which players aim at a target in each of a fixed number of rounds, and the highest total wins. */
public abstract non-sealed class Contest extends Rules {
    private final int rounds;

    protected Contest(int players, int rounds, Device device) {
        super(Collections.nCopies(players, 0), device);
        this.rounds = rounds;
    }

    /** What an outcome adds to a score. Anything above 0 is a hit. */
    public abstract int points(int round, int outcome);

    /** Rounds count from 1. */
    public abstract int target(int round);

    public final int rounds() {
        return rounds;
    }

    /** The most that a player could score in a whole game. */
    public final int highestScore() {
        return IntStream.rangeClosed(1, rounds).map(this::mostPoints).sum();
    }

    private int mostPoints(int round) {
        return IntStream.range(0, outcomes()).map(each -> points(round, each)).reduce(0, Math::max);
    }

    @Override
    final Position after(Position position, int outcome) {
        return position.after(position.score(position.seat()) + points(position.round(), outcome));
    }

    @Override
    public final boolean isOver(Position position) {
        return position.round() > rounds;
    }

    @Override
    final List<Integer> winners(Position end) {
        return end.leaders();
    }

    @Override
    public final Map<String, Object> boardDetails() {
        IntStream targets = IntStream.rangeClosed(1, rounds).map(this::target);
        return Map.of("targets", targets.boxed().toList());
    }
}
