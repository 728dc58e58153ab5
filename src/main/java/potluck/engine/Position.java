package potluck.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a game stands: how many turns have been played, and each seat's score.
 *
 * @param rival how far a team's rival has come. It is 0 where players play for themselves
 */
public record Position(int turns, List<Integer> scores, int rival) {
    public Position {
        scores = List.copyOf(scores);
    }

    public Position(int turns, List<Integer> scores) {
        this(turns, scores, 0);
    }

    /** The round of the next turn, counted from 1. */
    public int round() {
        return turns / scores.size() + 1;
    }

    /** The seat to play next, counted from 0. */
    public int seat() {
        return turns % scores.size();
    }

    public int score(int seat) {
        return scores.get(seat);
    }

    /** The position once the seat to play has reached the given score. */
    Position after(int score) {
        List<Integer> next = new ArrayList<>(scores);
        next.set(seat(), score);
        return new Position(turns + 1, next);
    }

    public int best() {
        return Collections.max(scores);
    }

    /** The seats that have the highest score. */
    public List<Integer> leaders() {
        int best = best();
        return IntStream.range(0, scores.size())
                .filter(seat -> score(seat) == best)
                .boxed()
                .toList();
    }
}
