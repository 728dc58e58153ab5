package potluck.table;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Optional;
import potluck.engine.Device;
import potluck.engine.Game;
import potluck.engine.Seat;
import potluck.engine.Seed;
import potluck.engine.Turn;
import potluck.setup.Setup;
import potluck.text.Sentence;

/**
 * A game in progress, with the source of its turns to come.
 *
 * @param keepScore true if the players use a real spinner or real dice, so that nothing is drawn for them
 * @param pending listed outcomes, to be used before any other
 */
public record Table(Setup setup, Game game, Seed seed, boolean keepScore, List<String> pending, EarlierGames earlier) {
    /** Far more turns than any real game has. Only endless input, or a made-up file, goes past this. */
    public static final int LONGEST_GAME = 20_000;

    public static Table start(Setup setup, List<Seat> seats, Seed seed, boolean keepScore) {
        return new Table(
                setup, Game.start(setup.rules(), seats), seed, keepScore, List.of(), EarlierGames.none(seats.size()));
    }

    Table after(EarlierGames games) {
        return new Table(setup, game, seed, keepScore, pending, games);
    }

    public Table withPending(List<String> outcomes) {
        return new Table(setup, game, seed, keepScore, outcomes, earlier);
    }

    public int turns() {
        return game.position().turns();
    }

    /** A checksum of the turns. Their number alone does not tell a corrected turn from the one that it replaced. */
    public String version() {
        long sum = turns();
        for (Turn turn : game.turns()) {
            sum = sum * 1_000_003 + turn.outcome();
        }
        return Long.toHexString(sum);
    }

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
                ? play(draw())
                : play(outcomeNamed(pending.get(0))).withPending(pending.subList(1, pending.size()));
    }

    /** Plays on until a person has to do something, or the game is over or at its longest. */
    public Table playComputers() {
        Table table = this;
        while (!table.game.isOver()
                && !table.game.next().human()
                && !table.needsOutcome()
                && table.turns() < LONGEST_GAME) {
            table = table.playNext();
        }
        return table;
    }

    public Table play(int outcome) {
        return new Table(setup, game.play(outcome), seed, keepScore, pending, earlier);
    }

    /**
     * The outcome that some text stands for on the next turn. Twin sections of a spinner are written alike, so the seed
     * says which of them is meant, and the arrow points the same way when the game is opened again.
     */
    public int outcomeNamed(String typed) {
        Device device = game.rules().device();
        int first = device.find(typed);
        int drawn = draw();
        return device.label(drawn).equals(device.label(first)) ? drawn : first;
    }

    /** Why no turn can be taken back, if none can. */
    public Optional<Sentence> whyNoUndo() {
        if (!keepScore) {
            return Optional.of(say("Only a scorekeeping game can take back a turn."));
        }
        return game.hasBegun() ? Optional.empty() : Optional.of(say("There is no turn to undo yet."));
    }

    /** Takes back the last turn. Any listed outcomes go too, or the next would be played at once. */
    public Table undo() {
        return new Table(setup, game.undo(), seed, keepScore, List.of(), earlier);
    }

    /** A new game for the same seats and rules. */
    public Table rematch(boolean keepingScore) {
        return start(setup, game.seats(), Seed.unpredictable(), keepingScore).after(earlier.and(game));
    }

    /** From the start, with the first player last and the others moved up. */
    public Table rotated() {
        return start(setup, EarlierGames.firstLast(game.seats()), seed, keepScore)
                .after(earlier.rotated());
    }

    private int draw() {
        return seed.draw(turns(), game.rules().outcomes());
    }
}
