package potluck.server;

import java.util.List;
import potluck.engine.Rules;
import potluck.games.Games;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.setup.Setup;
import potluck.text.Sentence;

/** Chicago under another name, for a test to make it wait or fail. */
class StandInGame extends GameType {
    private static final GameType CHICAGO = Games.ALL.find("chicago");

    StandInGame() {
        super("stand-in", Sentence.of("Stand-in"), 2, CHICAGO.size(), CHICAGO.spinnerOrDice(), CHICAGO.settings());
    }

    Catalog alone() {
        return new Catalog(List.of(this));
    }

    @Override
    public Sentence howToPlay() {
        return CHICAGO.howToPlay();
    }

    @Override
    public Rules rules(Setup setup) {
        return CHICAGO.rules(setup);
    }
}
