package potluck.terminal.play;

import java.util.List;
import potluck.engine.Game;
import potluck.engine.Seat;
import potluck.setup.Seating;
import potluck.setup.Setup;
import potluck.terminal.io.Dialog;
import potluck.terminal.io.Screen;

/**
 * How one game looks in the terminal: what it asks at the start, and what it prints along the way. A game's view stands
 * beside it and is named after it, as ChicagoView is after Chicago. It is found by that name, so that the browser's
 * build of a game never reaches the terminal.
 */
public interface GameView {
    static GameView of(Setup setup) {
        String name = setup.type().getClass().getName() + "View";
        try {
            return Class.forName(name)
                    .asSubclass(GameView.class)
                    .getConstructor(Setup.class)
                    .newInstance(setup);
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException("A game needs a public " + name + "(Setup)", missing);
        }
    }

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
        return "Press Enter to " + game.rules().action();
    }

    /** The last turn. */
    void tell(Game game, Screen screen);

    /** Everybody's scores. */
    void standings(Game game, Screen screen);

    /** Who won, after the final standings. */
    void celebrate(Game game, Screen screen);
}
