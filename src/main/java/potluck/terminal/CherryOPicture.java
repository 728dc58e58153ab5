package potluck.terminal;

import java.util.List;
import java.util.stream.IntStream;
import potluck.cherryo.CherryO;
import potluck.cherryo.Voice;
import potluck.engine.Game;
import potluck.engine.Kind;
import potluck.engine.Race;
import potluck.engine.Refusal;
import potluck.engine.Seat;
import potluck.engine.Seating;
import potluck.engine.Turn;
import potluck.engine.Typed;
import potluck.engine.Words;

/** Hi Ho! Cherry-O in the terminal. */
public final class CherryOPicture implements Picture {
    @Override
    public Kind kind() {
        return CherryO.KIND;
    }

    @Override
    public List<Seat> askSeats(int players, Dialog dialog) {
        Seating seating = new Seating();
        for (int player = 1; player <= players; player++) {
            if (dialog.ask("Is player " + player + " a human or a computer? [h/c] ", CherryOPicture::isHuman)) {
                dialog.ask("What is player " + player + "'s name? ", name -> seating.add(name, true));
            } else {
                seating.addUnnamed(false);
            }
        }
        return seating.seats();
    }

    private static boolean isHuman(String answer) {
        return Seating.saysHuman(answer)
                .orElseThrow(() ->
                        new Refusal(Typed.quote(answer) + " is neither. Type h for a human or c for a computer."));
    }

    @Override
    public List<Seat> computers(int players) {
        Seating seating = new Seating();
        IntStream.range(0, players).forEach(seat -> seating.addUnnamed(false));
        return seating.seats();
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
        screen.say(Voice.YOU.tell(game.rules(), turn) + " You now have " + Words.count(turn.after(), "cherry") + ".");
    }

    @Override
    public void standings(Game game, Screen screen) {
        int players = game.seats().size();
        int cherries = ((Race) game.rules()).goal();
        List<String> labels = IntStream.range(0, players)
                .mapToObj(seat -> label(game, seat, screen))
                .toList();
        int rowAt = Columns.widest(labels) + 2;
        screen.gap();
        for (int seat = 0; seat < players; seat++) {
            int basket = game.position().score(seat);
            String row = (screen.red("* ".repeat(basket).strip()) + " O".repeat(cherries - basket)).strip();
            if (rowAt + Columns.width(row) <= Screen.WIDTH) {
                screen.say(Columns.left(labels.get(seat), rowAt) + row);
            } else {
                screen.say(labels.get(seat));
                screen.say(row);
            }
        }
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
