package potluck.engine;

/** Rules under which the first player to reach a goal wins, there and then. */
public non-sealed interface Race extends Rules {
    int goal();

    /** Where an outcome takes a player: somewhere from 0 to the goal. */
    int move(int score, int outcome);

    @Override
    default int scoreAfter(int round, int score, int outcome) {
        return move(score, outcome);
    }

    @Override
    default boolean isOver(Position position) {
        return position.scores().contains(goal());
    }
}
