package potluck.games.ladder;

import potluck.engine.Game;
import potluck.setup.Setup;
import potluck.terminal.GameView;
import potluck.terminal.Screen;
import potluck.text.Words;

/** The least that a game's view in the terminal can be. */
public record LadderView(Setup setup) implements GameView {
    @Override
    public void tell(Game game, Screen screen) {
        screen.say(game.rules().tell(game.lastTurn(), game.name(game.lastTurn().seat())));
    }

    @Override
    public void standings(Game game, Screen screen) {
        screen.say("Rungs: " + Words.and(game.position().scores()));
    }

    @Override
    public void celebrate(Game game, Screen screen) {
        screen.say(game.name(game.winners().get(0)) + " wins.");
    }
}
