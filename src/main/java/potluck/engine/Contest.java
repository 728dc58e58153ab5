package potluck.engine;

/** Rules under which players aim at a target in each of a fixed number of rounds, and the highest total wins. */
public non-sealed interface Contest extends Rules {
    int rounds();

    /** Rounds count from 1. */
    int target(int round);

    /** What an outcome adds to a score. Anything above 0 is a hit. */
    int points(int round, int outcome);

    /** The most that a player could score in a whole game. */
    default int highestScore() {
        int highest = 0;
        for (int round = 1; round <= rounds(); round++) {
            int best = 0;
            for (int outcome = 0; outcome < outcomes(); outcome++) {
                best = Math.max(best, points(round, outcome));
            }
            highest += best;
        }
        return highest;
    }

    @Override
    default int start(int seat) {
        return 0;
    }

    @Override
    default int scoreAfter(int round, int score, int outcome) {
        return score + points(round, outcome);
    }

    @Override
    default boolean isOver(Position position) {
        return position.round() > rounds();
    }
}
