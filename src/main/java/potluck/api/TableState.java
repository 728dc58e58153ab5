package potluck.api;

import java.util.ArrayList;
import java.util.List;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.SetupJson;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.engine.Turn;
import potluck.odds.Solver;
import potluck.setup.Setup;
import potluck.table.Table;
import potluck.text.Sentence;

/**
 * A table as its visitors see it.
 *
 * @param chances at the start, after each finished round and at the end
 * @param now the chances at present, even in the middle of a round
 */
public record TableState(Table table, List<Fields> chances, Fields now) {
    public static TableState of(Table table, Solver solver) {
        return of(table, List.of(), solver);
    }

    /** The state after more turns, or after an undo. Only the chances that are new are calculated. */
    public TableState after(Table later, Solver solver) {
        return of(later, chances, solver);
    }

    private static TableState of(Table table, List<Fields> known, Solver solver) {
        Game game = table.game();
        List<Fields> chances = new ArrayList<>();
        for (Game then : game.history()) {
            if (then.isBetweenRounds()) {
                chances.add(chances.size() < known.size() ? known.get(chances.size()) : chances(then, solver));
            }
        }
        return new TableState(
                table, chances, game.isBetweenRounds() ? chances.get(chances.size() - 1) : chances(game, solver));
    }

    private static Fields chances(Game game, Solver solver) {
        return new Fields()
                .put("round", game.hasBegun() ? game.lastTurn().round() : 0)
                .put("turns", game.position().turns())
                .putAll(solver.chances(game.position()).json());
    }

    public String json(String id, List<Sentence> warnings) {
        Game game = table.game();
        Setup setup = table.setup();
        int round = game.isOver() ? game.lastTurn().round() : game.position().round();
        Sentence houseRules = setup.houseRulesInWords().orElse(Sentence.of(""));
        // Programs read the English. The page takes the same sentences as values.
        Fields page = new Fields()
                .put("title", setup.type().title())
                .put("houseRules", houseRules)
                .put("warnings", warnings)
                .put("turns", game.turns(), this::tell);
        Fields json = new Fields()
                .put("id", id)
                .put("game", setup.type().id())
                .put("title", setup.type().title().toString())
                .put("action", game.rules().action())
                .put("rules", setup.json())
                .put("houseRules", setup.houseRules(), Sentence::toString)
                .put("houseRulesInWords", houseRules.toString())
                .put("warnings", warnings, Sentence::toString)
                .put("page", page)
                .put("seats", game.seats(), SetupJson::write)
                .put("keepScore", table.keepScore())
                .put("turns", game.turns(), this::turn)
                .put("version", table.version())
                .put("scores", game.position().scores())
                .put("round", round)
                .put("next", game.isOver() ? null : game.position().seat())
                .put("winners", game.winners())
                .put("earlierGames", table.earlier().json())
                .put("chances", chances)
                .putAll(game.rules().boardDetails());
        // Until the end, the seed would give the ending away.
        if (game.isOver()) {
            json.put("seed", table.seed().toString());
        }
        return Json.forPage(json.put("chancesNow", now));
    }

    private Sentence tell(Turn turn) {
        return table.game().rules().tell(turn, table.game().name(turn.seat()));
    }

    private Fields turn(Turn turn) {
        Rules rules = table.game().rules();
        return new Fields()
                .put("round", turn.round())
                .put("seat", turn.seat())
                .put("outcome", rules.device().label(turn.outcome()))
                .put("index", turn.outcome())
                .put("before", turn.before())
                .put("after", turn.after())
                .put("text", tell(turn).toString())
                .putAll(rules.details(turn));
    }
}
