package potluck.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.engine.Turn;
import potluck.odds.Chances;
import potluck.odds.Solver;

/**
 * A game as one row for each turn. Seats count from 0 in JSON and from 1 in CSV.
 *
 * @param withOdds adds everybody's chances as they stood after each turn
 */
public record Scoresheet(Game game, boolean withOdds) implements Report {
    @Override
    public List<Fields> json() {
        return rows(0, (row, chances) -> row.put("wins", chances.wins()).put("tie", chances.tie()));
    }

    @Override
    public String csv() {
        List<String> wins = IntStream.rangeClosed(1, game.seats().size())
                .mapToObj(seat -> "win" + seat)
                .toList();
        List<String> columns = new ArrayList<>(List.of("turn", "round", "seat", "name", "outcome", "before", "after"));
        // Even a game with no turns yet has its header, so the names of the details come from a turn that could be.
        Turn any = Game.start(game.rules(), game.seats()).play(0).lastTurn();
        columns.addAll(game.rules().details(any).keySet());
        if (withOdds) {
            columns.addAll(wins);
            columns.add("tie");
        }
        return Csv.table(columns, rows(1, (row, chances) -> {
            IntStream.range(0, wins.size())
                    .forEach(seat -> row.put(wins.get(seat), chances.wins().get(seat)));
            row.put("tie", chances.tie());
        }));
    }

    private List<Fields> rows(int firstSeat, BiConsumer<Fields, Chances> addChances) {
        Rules rules = game.rules();
        Solver solver = Solver.of(rules);
        List<Fields> rows = new ArrayList<>();
        game.history().stream().filter(Game::hasBegun).forEach(then -> {
            Turn turn = then.lastTurn();
            Fields row = new Fields()
                    .put("turn", then.position().turns())
                    .put("round", turn.round())
                    .put("seat", firstSeat + turn.seat())
                    .put("name", game.name(turn.seat()))
                    .put("outcome", rules.spell(turn.outcome()))
                    .put("before", turn.before())
                    .put("after", turn.after())
                    .putAll(rules.details(turn));
            if (withOdds) {
                addChances.accept(row, solver.chances(then.position()));
            }
            rows.add(row);
        });
        return rows;
    }
}
