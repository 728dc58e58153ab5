package potluck.games.chicago;

import java.util.function.Function;
import potluck.engine.Game;
import potluck.engine.Turn;
import potluck.experiment.DiceSet;
import potluck.setup.Setup;
import potluck.terminal.Columns;
import potluck.terminal.Dialog;
import potluck.terminal.GameView;
import potluck.terminal.Screen;
import potluck.text.UserText;
import potluck.text.Words;

/** Chicago in the terminal. Every number stands in a column as wide as its largest possible value. */
public final class ChicagoView implements GameView {
    private static final int MOST_PLAYERS_ASKED = 5;

    private final ChicagoRules rules;
    private final Dice dice;

    public ChicagoView(Setup setup) {
        rules = new ChicagoRules(setup);
        dice = setup.get(Chicago.DICE);
    }

    @Override
    public Setup askRules(Setup given, Dialog dialog) {
        Setup setup = given;
        if (setup.chosenPlayers().isEmpty()) {
            Function<String, Integer> reader = answer -> UserText.number(answer, 1, MOST_PLAYERS_ASKED);
            setup = setup.withPlayers(ask(dialog, "players (1-" + MOST_PLAYERS_ASKED + ")", setup.players(), reader));
        }
        if (!setup.has(Chicago.DICE)) {
            int first = askSides(dialog, "first", dice.first());
            setup = setup.with(Chicago.DICE, new Dice(first, askSides(dialog, "second", dice.second())));
        }
        return setup;
    }

    private static int askSides(Dialog dialog, String which, int usual) {
        return ask(dialog, "sides on the " + which + " die (1-" + Dice.MOST_SIDES + ")", usual, DiceSet::parseSides);
    }

    private static int ask(Dialog dialog, String what, int usual, Function<String, Integer> reader) {
        return dialog.ask(
                "Enter the number of " + what + " [" + usual + "] => ",
                answer -> UserText.trim(answer).isEmpty() ? usual : reader.apply(answer));
    }

    @Override
    public void introduce(Game game, Screen screen) {

        screen.gap();
        screen.say(Words.count(rules.players(), "player") + (rules.players() == 1 ? " is" : " are") + " using a d"
                + dice.first() + " and a d" + dice.second() + ". Targets are from " + rules.target(1) + " to "
                + lastTarget() + ".");
    }

    @Override
    public String heading(Game game) {
        int round = game.position().round();
        return "Round " + Columns.number(round, rules.rounds()) + ", aiming for a target of "
                + Columns.number(rules.target(round), lastTarget());
    }

    @Override
    public void tell(Game game, Screen screen) {
        Turn turn = game.lastTurn();

        Dice.Roll roll = dice.roll(turn.outcome());
        screen.say((turn.gain() > 0 ? "* " : "  ") + name(game, turn.seat(), screen) + " rolls "
                + Columns.number(roll.first(), dice.first())
                + " and " + Columns.number(roll.second(), dice.second()) + " for a total of "
                + Columns.number(roll.total(), lastTarget()) + ", "
                + (turn.gain() > 0 ? screen.bold("score!") : "no score."));
    }

    @Override
    public void standings(Game game, Screen screen) {
        int highest = rules.highestScore();
        String prize = ", " + screen.marked(game.winners().size() > 1 ? "tied winner!" : "winner!");
        screen.gap();
        for (int seat = 0; seat < game.seats().size(); seat++) {
            String score = Columns.number(game.position().score(seat), highest);
            screen.say(name(game, seat, screen) + " scores " + score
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

    private int lastTarget() {
        return rules.target(rules.rounds());
    }
}
