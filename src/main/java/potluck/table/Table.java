package potluck.table;

import java.util.List;
import potluck.engine.Chance;
import potluck.engine.Game;

/**
 * A game in progress, with the source of its turns to come.
 *
 * @param keepScore true if the players use a real spinner or real dice, so that nothing is drawn for them
 * @param pending listed outcomes, to be used before any other
 */
public record Table(Game game, Chance chance, boolean keepScore, List<Integer> pending) {
    /** Far more turns than any real game has. Only endless input, or a made-up file, goes past this. */
    public static final int LONGEST_GAME = 20_000;

    /** True if only the players can say what the next turn brings. */
    public boolean needsOutcome() {
        return keepScore && pending.isEmpty();
    }

    /** Plays the next listed outcome, or else the seed's draw. */
    public Table playNext() {
        if (needsOutcome()) {
            throw new IllegalStateException("Nothing is drawn in a scorekeeping game");
        }
        return pending.isEmpty()
                ? new Table(game.play(draw()), chance, keepScore, pending)
                : new Table(game, chance, keepScore, pending.subList(1, pending.size())).play(pending.get(0));
    }

    /** Plays on until a person has to do something, or the game is over. */
    public Table playComputers() {
        Table table = this;
        while (!table.game.isOver() && !table.game.next().human() && !table.needsOutcome()) {
            table = table.playNext();
        }
        return table;
    }

    /**
     * Plays an outcome that was typed or saved. Twin sections of a spinner are spelled alike, so the seed says which of
     * them it was, and the arrow points the same way when the game is opened again.
     */
    public Table play(int outcome) {
        int drawn = draw();
        boolean twins = game.rules().spell(drawn).equals(game.rules().spell(outcome));
        return new Table(game.play(twins ? drawn : outcome), chance, keepScore, pending);
    }

    /** Takes back the last turn. Any listed outcomes go too, or the next would be played at once. */
    public Table undo() {
        return new Table(game.undo(), chance, keepScore, List.of());
    }

    /** A new game for the same seats and rules. */
    public Table rematch(boolean keepingScore) {
        return new Table(Game.start(game.rules(), game.seats()), Chance.unpredictable(), keepingScore, List.of());
    }

    private int draw() {
        return chance.draw(game.position().turns(), game.rules().outcomes());
    }
}
