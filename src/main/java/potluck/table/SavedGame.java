package potluck.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.Node;
import potluck.data.SetupJson;
import potluck.engine.Catalog;
import potluck.engine.Chance;
import potluck.engine.Game;
import potluck.engine.Refusal;
import potluck.engine.Rules;
import potluck.engine.Typed;

/**
 * A table as JSON. The outcomes are the record, and everything else is played again from them.
 *
 * @param notes fields that somebody else added to the file, kept so that saving does not lose them
 */
public record SavedGame(Table table, Map<String, @Nullable Object> notes) {
    public static final int MOST_BYTES = 4 << 20;

    private static final int FORMAT = 1;

    private static final List<String> KEYS =
            List.of("format", "game", "rules", "seats", "seed", "keepScore", "outcomes", "pending");

    public static SavedGame of(Table table) {
        return new SavedGame(table, Map.of());
    }

    public static boolean isClaimedBy(Node json) {
        return json.isObject() && json.find("format").isPresent();
    }

    public static SavedGame read(Node json, Catalog catalog) {
        if (!isClaimedBy(json)) {
            throw new Refusal("It is not a saved game: it has no \"format\" field.");
        }
        long format = json.get("format").number(Typed::wholeNumber).orElse(0);
        if (format < 1) {
            throw new Refusal("There is no such format. This Potluck reads format " + FORMAT + ".").about("format");
        }
        if (format > FORMAT) {
            throw new Refusal("It is in format " + format + ", from a newer Potluck. This one reads format " + FORMAT
                    + ", so update it to open the game.");
        }
        Rules rules = SetupJson.withRules(SetupJson.forSeats(json, catalog), json.get("rules"))
                .rules();
        Table table = new Table(
                Game.start(rules, SetupJson.seats(json.get("seats"))),
                json.get("seed").textOrNumber(Chance::read),
                json.find("keepScore").map(Node::truth).orElse(false),
                json.find("pending").map(list -> outcomes(list, rules)).orElse(List.of()));
        return new SavedGame(replay(table, json.get("outcomes")), json.others(KEYS));
    }

    private static Table replay(Table start, Node record) {
        List<Integer> outcomes = outcomes(record, start.game().rules());
        Table table = start;
        for (int outcome : outcomes) {
            if (table.game().isOver()) {
                throw record.refusal("There are turns after the end: the game is over after "
                        + table.game().position().turns() + " of these " + outcomes.size() + ".");
            }
            table = table.play(outcome);
        }
        return table;
    }

    private static List<Integer> outcomes(Node list, Rules rules) {
        Map<String, Integer> known = new HashMap<>();
        return list.items()
                .map(item -> item.textOrNumber(text -> known.computeIfAbsent(text, rules::read)))
                .toList();
    }

    /** How many turns a file lists, played or pending, without the cost of playing them. */
    public static long turnsIn(Node json) {
        return Stream.of("outcomes", "pending")
                .flatMap(key -> json.find(key).stream())
                .mapToLong(list -> list.items().count())
                .sum();
    }

    public byte[] bytes() {
        Game game = table.game();
        Rules rules = game.rules();
        Fields json = new Fields()
                .put("format", FORMAT)
                .put("game", rules.kind().id())
                .put("rules", rules.settings())
                .put("seats", SetupJson.write(game.seats()))
                .put("seed", Long.toString(table.chance().seed()))
                .put("keepScore", table.keepScore())
                .put(
                        "outcomes",
                        game.turns().stream()
                                .map(turn -> rules.spell(turn.outcome()))
                                .toList())
                .put("pending", table.pending().stream().map(rules::spell).toList())
                .putAll(notes);
        byte[] readable = (Json.indented(json) + "\n").getBytes(UTF_8);
        return readable.length <= MOST_BYTES ? readable : Json.onOneLine(json).getBytes(UTF_8);
    }
}
