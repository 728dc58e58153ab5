package potluck.games.cherryo;

import java.util.List;
import java.util.stream.IntStream;
import potluck.engine.Game;
import potluck.engine.Seat;
import potluck.engine.Turn;
import potluck.setup.Seating;
import potluck.setup.Setup;
import potluck.terminal.io.Columns;
import potluck.terminal.io.Dialog;
import potluck.terminal.io.Screen;
import potluck.terminal.play.GameView;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** Hi Ho! Cherry-O in the terminal. */
public final class CherryOView implements GameView {
    private final CherryORules rules;

    public CherryOView(Setup setup) {
        rules = new CherryORules(setup);
    }

    @Override
    public List<Seat> askSeats(int players, Dialog dialog) {
        return askForSeats(players, dialog);
    }

    public static List<Seat> askForSeats(int players, Dialog dialog) {
        Seating seating = Seating.forNewGame();
        for (int player = 1; player <= players; player++) {
            if (dialog.ask("Is player " + player + " a human or a computer? [h/c] ", CherryOView::isHuman)) {
                dialog.ask("What is player " + player + "'s name? ", name -> seating.add(name, true));
            } else {
                seating.addUnnamed(false);
            }
        }
        return seating.seats();
    }

    private static boolean isHuman(String answer) {
        return Seating.saysHuman(answer)
                .orElseThrow(() -> new BadInputException(
                        UserText.quote(answer) + " is neither. Type h for a human or c for a computer."));
    }

    @Override
    public List<Seat> computers(int players) {
        return Seating.namedComputers(players);
    }

    @Override
    public boolean pausesBetweenRounds() {
        return true;
    }

    @Override
    public void announce(Game game, Screen screen) {
        int seat = game.position().seat();
        String name = screen.name(game, seat);
        screen.say(game.next().human() ? name + ", it is your turn." : "Player " + (seat + 1) + ", " + name);
    }

    @Override
    public void tell(Game game, Screen screen) {
        Turn turn = game.lastTurn();
        screen.say(rules.tell(turn, SpinSentence.YOU) + " You now have " + Words.count(turn.after(), "cherry") + ".");
    }

    @Override
    public void standings(Game game, Screen screen) {
        int players = game.seats().size();

        List<String> labels = IntStream.range(0, players)
                .mapToObj(seat -> label(game, seat, screen))
                .toList();
        int rowAt = Columns.widest(labels) + 2;
        screen.gap();
        for (int seat = 0; seat < players; seat++) {
            String row = cherries(game.position().score(seat), rules.goal(), screen);
            if (rowAt + Columns.width(row) <= Screen.WIDTH) {
                screen.say(Columns.left(labels.get(seat), rowAt) + row);
            } else {
                screen.say(labels.get(seat));
                screen.say(row);
            }
        }
    }

    /** A star for each cherry in the basket, and a ring for each still on the tree. */
    public static String cherries(int basket, int all, Screen screen) {
        return (screen.red("* ".repeat(basket).strip()) + " O".repeat(all - basket)).strip();
    }

    private static String label(Game game, int seat, Screen screen) {
        String name = Columns.left(screen.name(game, seat) + ",", Columns.widest(game.names()) + 1);
        String count = Columns.right(
                "(" + game.position().score(seat) + ")", ("(" + game.position().best() + ")").length());
        return "Player " + Columns.number(seat + 1, game.seats().size()) + ", " + name + " " + count
                + (game.seats().get(seat).human() ? " is a human." : " is a computer.");
    }

    @Override
    public void celebrate(Game game, Screen screen) {
        Turn last = game.lastTurn();
        screen.gap();
        screen.say(screen.marked(game.name(last.seat()) + " cries \"Hi Ho Cherry-O!\""));
        screen.say(screen.name(game, last.seat()) + " wins in " + Words.count(last.round(), "turn") + " ("
                + Words.count(game.position().turns(), "spin") + " in all).");
    }
}
