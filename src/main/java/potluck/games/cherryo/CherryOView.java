package potluck.games.cherryo;

import java.util.List;
import java.util.stream.IntStream;
import potluck.engine.Game;
import potluck.engine.Turn;
import potluck.games.spinner.Section;
import potluck.games.spinner.SpinnerGameView;
import potluck.setup.Setup;
import potluck.terminal.Columns;
import potluck.terminal.Screen;
import potluck.text.UserText;
import potluck.text.Words;

/** Hi Ho! Cherry-O in the terminal. */
public final class CherryOView extends SpinnerGameView {
    private final CherryORules rules;

    public CherryOView(Setup setup) {
        rules = new CherryORules(setup);
    }

    @Override
    public void announce(Game game, Screen screen) {
        int seat = game.position().seat();
        String name = screen.name(game, seat);
        screen.say(game.next().human() ? name + ", it is your turn." : "Player " + (seat + 1) + ", " + name);
    }

    @Override
    public String prompt(Game game) {
        return "Press Enter to spin";
    }

    @Override
    public void tell(Game game, Screen screen) {
        Turn turn = game.lastTurn();
        screen.say(toPlayer(turn) + " You now have " + Words.count(turn.after(), "cherry") + ".");
    }

    private String toPlayer(Turn turn) {
        Section.Action action = rules.section(turn).action();
        return switch (action) {
            case PICK -> rules.tell(turn, "You").toString();
            case BIRD, DOG ->
                "The " + UserText.name(action)
                        + (turn.gain() == 0
                                ? " found your basket empty."
                                : " put " + Words.count(-turn.gain(), "cherry") + " back on your tree.");
            case SPILL -> "You spilled your basket.";
        };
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
