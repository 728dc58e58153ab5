package potluck.web;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.SetupJson;
import potluck.engine.Contest;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.engine.Turn;
import potluck.odds.Chances;
import potluck.odds.Solver;
import potluck.table.Table;

/**
 * A table as its visitors see it.
 *
 * @param chances one entry for the start, for each finished round and for the end
 */
record TableView(String id, Table table, List<Fields> chances, String json) {
    static TableView of(String id, Table table) {
        return of(id, table, List.of());
    }

    /** The view after more turns. The chances so far still hold, so only the new ones are calculated. */
    TableView after(Table later) {
        return of(id, later, chances);
    }

    private static TableView of(String id, Table table, List<Fields> known) {
        Solver solver = Solver.of(table.game().rules());
        Stream<Fields> later = table.game().history().stream()
                .filter(Game::isBetweenRounds)
                .skip(known.size())
                .map(then -> chances(then, solver));
        List<Fields> chances = Stream.concat(known.stream(), later).toList();
        Game game = table.game();
        Fields now = game.isBetweenRounds() ? chances.get(chances.size() - 1) : chances(game, solver);
        return new TableView(
                id, table, chances, Json.onOneLine(fields(id, table, chances).put("chancesNow", now)));
    }

    int turns() {
        return table.game().position().turns();
    }

    private static Fields fields(String id, Table table, List<Fields> chances) {
        Game game = table.game();
        Rules rules = game.rules();
        Fields json = new Fields()
                .put("id", id)
                .put("game", rules.kind().id())
                .put("title", rules.kind().title())
                .put("action", rules.kind().action())
                .put("rules", rules.settings())
                .put("houseRules", rules.houseRules())
                .put("seats", SetupJson.write(game.seats()))
                .put("keepScore", table.keepScore())
                .put(
                        "turns",
                        game.turns().stream().map(turn -> turn(game, turn)).toList())
                .put("scores", game.position().scores())
                .put(
                        "round",
                        game.isOver()
                                ? game.lastTurn().round()
                                : game.position().round())
                .put("next", game.isOver() ? null : game.position().seat())
                .put("winners", game.winners())
                .put("chances", chances);
        if (rules instanceof Contest contest) {
            json.put(
                    "targets",
                    IntStream.rangeClosed(1, contest.rounds())
                            .map(contest::target)
                            .boxed()
                            .toList());
        }
        // Until the end, the seed would give the ending away.
        return game.isOver() ? json.put("seed", Long.toString(table.chance().seed())) : json;
    }

    private static Fields turn(Game game, Turn turn) {
        Rules rules = game.rules();
        return new Fields()
                .put("round", turn.round())
                .put("seat", turn.seat())
                .put("outcome", rules.spell(turn.outcome()))
                .put("index", turn.outcome())
                .put("before", turn.before())
                .put("after", turn.after())
                .put("text", rules.tell(turn, game.name(turn.seat())))
                .putAll(rules.details(turn));
    }

    private static Fields chances(Game game, Solver solver) {
        Chances chances = solver.chances(game.position());
        return new Fields()
                .put("round", game.hasBegun() ? game.lastTurn().round() : 0)
                .put("turns", game.position().turns())
                .put("wins", chances.wins())
                .put("tie", chances.tie());
    }
}
