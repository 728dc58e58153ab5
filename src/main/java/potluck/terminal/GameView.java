package potluck.terminal;

import java.util.List;
import potluck.engine.Game;
import potluck.engine.Seat;
import potluck.setup.Seating;
import potluck.setup.Setup;

/** How one game looks in the terminal: what it asks at the start, and what it prints along the way. */
public interface GameView {

    /** Asks for the rules that the classic game asks for, where the options have left them open. */
    default Setup askRules(Setup setup, Dialog dialog) {
        return setup;
    }

    default List<Seat> askSeats(int players, Dialog dialog) {
        return computers(players);
    }

    /** The seats when nobody is asked. */
    default List<Seat> computers(int players) {
        return Seating.numbered(players);
    }

    default boolean pausesBetweenRounds() {
        return false;
    }

    /** Before the first round. */
    default void introduce(Game game, Screen screen) {}

    /** The heading of the round to come. */
    default String heading(Game game) {
        return "Round " + game.position().round();
    }

    /** Before a turn. */
    default void announce(Game game, Screen screen) {}

    /** What a human is asked before their turn. */
    default String prompt(Game game) {
        return "Press Enter to " + game.rules().action() + ", " + game.next().name();
    }

    /** The last turn. */
    void tell(Game game, Screen screen);

    /** Everybody's scores. */
    void standings(Game game, Screen screen);

    /** Who won, after the final standings. */
    void celebrate(Game game, Screen screen);
}
