package potluck.engine;

/** One spin or roll, with the player's score before and after it. Rounds count from 1 and seats from 0. */
public record Turn(int round, int seat, int outcome, int before, int after) {
    public int gain() {
        return after - before;
    }
}
