package potluck.terminal;

import java.util.function.Function;
import potluck.chicago.Chicago;
import potluck.chicago.Dice;
import potluck.engine.Contest;
import potluck.engine.Game;
import potluck.engine.Kind;
import potluck.engine.Setup;
import potluck.engine.Turn;
import potluck.engine.Typed;
import potluck.engine.Words;

/** Chicago in the terminal. Every number stands in a column as wide as its largest possible value. */
public final class ChicagoPicture implements Picture {
    private static final int MOST_PLAYERS_ASKED = 5;

    @Override
    public Kind kind() {
        return Chicago.KIND;
    }

    @Override
    public Setup askRules(Setup given, Dialog dialog) {
        Setup setup = given;
        if (setup.chosenPlayers().isEmpty()) {
            setup = setup.withPlayers(ask(
                    dialog,
                    "players (1-" + MOST_PLAYERS_ASKED + ")",
                    setup.players(),
                    answer -> Typed.number(answer, 1, MOST_PLAYERS_ASKED)));
        }
        if (!setup.has(Chicago.DICE)) {
            Dice usual = Chicago.dice(setup.rules());
            int first = askSides(dialog, "first", usual.first());
            setup = setup.with(Chicago.DICE, first + "," + askSides(dialog, "second", usual.second()));
        }
        return setup;
    }

    private static int askSides(Dialog dialog, String which, int usual) {
        return ask(dialog, "sides on the " + which + " die (1-" + Dice.MOST_SIDES + ")", usual, Dice::sides);
    }

    private static int ask(Dialog dialog, String what, int usual, Function<String, Integer> reader) {
        return dialog.ask(
                "Enter the number of " + what + " [" + usual + "] => ",
                answer -> Typed.trim(answer).isEmpty() ? usual : reader.apply(answer));
    }

    @Override
    public void introduce(Game game, Screen screen) {
        Contest contest = (Contest) game.rules();
        Dice dice = Chicago.dice(contest);
        screen.gap();
        screen.say(Words.count(contest.players(), "player") + (contest.players() == 1 ? " is" : " are") + " using a d"
                + dice.first() + " and a d" + dice.second() + ". Targets are from " + contest.target(1) + " to "
                + lastTarget(contest) + ".");
    }

    @Override
    public String heading(Game game) {
        Contest contest = (Contest) game.rules();
        int round = game.position().round();
        return "Round " + Columns.number(round, contest.rounds()) + ", aiming for a target of "
                + Columns.number(contest.target(round), lastTarget(contest));
    }

    @Override
    public String prompt(Game game) {
        return Picture.super.prompt(game) + ", " + game.next().name();
    }

    @Override
    public void tell(Game game, Screen screen) {
        Turn turn = game.lastTurn();
        Dice dice = Chicago.dice(game.rules());
        Dice.Roll roll = dice.roll(turn.outcome());
        screen.say("  " + name(game, turn.seat(), screen) + " rolls " + Columns.number(roll.first(), dice.first())
                + " and " + Columns.number(roll.second(), dice.second()) + " for a total of "
                + Columns.number(roll.total(), lastTarget((Contest) game.rules())) + ", "
                + (turn.gain() > 0 ? screen.bold("score!") : "no score."));
    }

    @Override
    public void standings(Game game, Screen screen) {
        int highest = ((Contest) game.rules()).highestScore();
        String prize = ", " + screen.marked(game.winners().size() > 1 ? "tied winner!" : "winner!");
        screen.gap();
        for (int seat = 0; seat < game.seats().size(); seat++) {
            screen.say(name(game, seat, screen) + " scores "
                    + Columns.number(game.position().score(seat), highest)
                    + (game.winners().contains(seat) ? prize : ""));
        }
    }

    @Override
    public void celebrate(Game game, Screen screen) {
        if (game.winners().size() > 1) {
            screen.paragraph("It is a tie: " + game.winners().size() + " players share the win.");
        }
    }

    private static String name(Game game, int seat, Screen screen) {
        return Columns.left(screen.name(game, seat), Columns.widest(game.names()));
    }

    private static int lastTarget(Contest contest) {
        return contest.target(contest.rounds());
    }
}
