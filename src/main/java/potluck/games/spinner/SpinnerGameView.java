package potluck.games.spinner;

import java.util.List;
import potluck.engine.Seat;
import potluck.setup.Seating;
import potluck.terminal.Dialog;
import potluck.terminal.GameView;
import potluck.terminal.Screen;
import potluck.text.UserText;

/** What Cherry-O and Beat the Bird share in the terminal: their seats, their pauses and their row of cherries. */
public abstract class SpinnerGameView implements GameView {
    @Override
    public List<Seat> askSeats(int players, Dialog dialog) {
        Seating seating = Seating.forNewGame();
        for (int player = 1; player <= players; player++) {
            if (dialog.ask("Is player " + player + " a human or a computer? [h/c] ", SpinnerGameView::isHuman)) {
                dialog.ask("What is player " + player + "'s name? ", name -> seating.add(name, true));
            } else {
                seating.addUnnamed(false);
            }
        }
        return seating.seats();
    }

    private static boolean isHuman(String answer) {
        return Seating.saysHuman(answer)
                .orElseThrow(() -> UserText.refusal(answer, "is neither. Type h for a human or c for a computer."));
    }

    @Override
    public List<Seat> computers(int players) {
        return Seating.namedComputers(players);
    }

    @Override
    public boolean pausesBetweenRounds() {
        return true;
    }

    /** A star for each cherry in the basket, and a ring for each still on the tree. */
    protected static String cherries(int basket, int all, Screen screen) {
        return (screen.red("* ".repeat(basket).strip()) + " O".repeat(all - basket)).strip();
    }
}
