package potluck.report;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.engine.Game;
import potluck.engine.Turn;
import potluck.odds.Solver;
import potluck.odds.WinChances;
import potluck.text.BadInputException;
import potluck.text.Words;

/**
 * A game as one row for each turn. Seats count from 0 in JSON and from 1 in CSV.
 *
 * @param withOdds adds everybody's chances as they stood after each turn
 */
public record Scoresheet(Game game, boolean withOdds) implements Report {
    /** The rows are all in memory at once. This many of the widest fit in 256 MB. */
    private static final int MOST_ROWS = 30_000;

    @Override
    public List<Fields> json() {
        return rows(rowMaker(0, WinChances::json));
    }

    @Override
    public Csv csv() {
        Function<Turn, Fields> row = rowMaker(1, WinChances::columns);
        // Even a game with no turns yet has its header, so the columns come from a turn that could be.
        Fields any = row.apply(Game.start(game.rules(), game.seats()).play(0).lastTurn());
        return new Csv(List.copyOf(any.values().keySet()), rows(row));
    }

    private List<Fields> rows(Function<Turn, Fields> row) {
        if (game.position().turns() > MOST_ROWS) {
            throw new BadInputException("This game is too long for rows, which stop at "
                    + Words.count(MOST_ROWS, "turn") + ". Replay it as text.");
        }
        return game.turns().stream().map(row).toList();
    }

    private Function<Turn, Fields> rowMaker(int firstSeat, Function<WinChances, Map<String, ?>> chances) {
        if (!withOdds) {
            return turn -> row(turn, firstSeat);
        }
        Solver solver = Solver.of(game.rules());
        return turn -> row(turn, firstSeat).putAll(chances.apply(solver.chances(turn.to())));
    }

    private Fields row(Turn turn, int firstSeat) {
        return new Fields()
                .put("turn", turn.to().turns())
                .put("round", turn.round())
                .put("seat", firstSeat + turn.seat())
                .put("name", game.name(turn.seat()))
                .put("outcome", game.rules().device().label(turn.outcome()))
                .put("before", turn.before())
                .put("after", turn.after())
                .putAll(game.rules().details(turn));
    }
}
