package potluck.engine;

/** One spin or roll, and the positions that it led from and to. */
public record Turn(Position from, int outcome, Position to) {
    /** Counted from 1. */
    public int round() {
        return from.round();
    }

    /** Counted from 0. */
    public int seat() {
        return from.seat();
    }

    /** The player's score before the turn. */
    public int before() {
        return from.score(seat());
    }

    public int after() {
        return to.score(seat());
    }

    public int gain() {
        return after() - before();
    }
}
