package potluck.games.beatthebird;

import potluck.engine.Game;
import potluck.engine.TeamRace;
import potluck.games.spinner.SpinnerGameView;
import potluck.setup.Setup;
import potluck.terminal.Screen;
import potluck.text.Words;

/** Beat the Bird in the terminal. */
public final class BeatTheBirdView extends SpinnerGameView {
    private final BeatTheBirdRules rules;

    public BeatTheBirdView(Setup setup) {
        rules = new BeatTheBirdRules(setup);
    }

    @Override
    public void tell(Game game, Screen screen) {
        screen.say(rules.tell(game.lastTurn(), screen.name(game, game.lastTurn().seat())));
    }

    @Override
    public void standings(Game game, Screen screen) {
        TeamRace.Standing now = TeamRace.Standing.of(game.position());
        TeamRace.Standing goal = rules.goal();
        screen.gap();
        screen.say("Basket: " + now.score() + " of " + Words.count(goal.score(), "cherry"));
        screen.say(cherries(now.score(), goal.score(), screen));
        screen.say("Bird: " + now.rival() + " of " + Words.count(goal.rival(), "hop"));
        screen.say("_ ".repeat(now.rival()) + screen.bold("v") + " .".repeat(goal.rival() - now.rival()) + " tree");
    }

    @Override
    public void celebrate(Game game, Screen screen) {
        screen.gap();
        if (game.winners().isEmpty()) {
            screen.say("The bird gets its supper. Together you picked "
                    + Words.count(game.position().score(0), "cherry") + ".");
        } else {
            screen.say(screen.marked("Everybody cries \"Hi Ho Cherry-O!\""));
            screen.say("You beat the bird in " + Words.count(game.position().turns(), "spin") + ".");
        }
    }
}
