package potluck.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.JsonValue;
import potluck.data.SetupJson;
import potluck.engine.Device;
import potluck.engine.Game;
import potluck.engine.Seed;
import potluck.setup.Catalog;
import potluck.setup.Seating;
import potluck.setup.Setup;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.Spelling;
import potluck.text.UserText;

/**
 * A table as JSON. The outcomes are the record, and everything else is played again from them.
 *
 * @param notes fields that somebody else added to the file, kept so that saving does not lose them
 * @param warnings about what was passed over in reading it
 */
public record SavedGame(Table table, Map<String, @Nullable Object> notes, List<Sentence> warnings) {
    public static final int MOST_BYTES = 4 << 20;

    private static final int FORMAT = 1;
    private static final List<String> KEYS =
            List.of("format", "game", "rules", "seats", "seed", "keepScore", "outcomes", "pending", "earlierGames");

    public static SavedGame of(Table table) {
        return new SavedGame(table, Map.of(), List.of());
    }

    /** The same file, once the game has moved on. */
    public SavedGame with(Table later) {
        return new SavedGame(later, notes, List.of());
    }

    public static boolean isClaimedBy(JsonValue json) {
        return json.isObject() && json.find("format").isPresent();
    }

    public static void checkSize(int bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException(say("It is too large. A saved game is at most {size} MB.", MOST_BYTES >> 20));
        }
    }

    public static SavedGame read(JsonValue json, Catalog catalog) {
        if (!isClaimedBy(json)) {
            throw new BadInputException(say("This is not a saved game: it has no \"format\" field."));
        }
        long format = json.get("format").number(UserText::wholeNumber).orElse(0);
        if (format < 1) {
            throw json.get("format")
                    .refusal(say("There is no such format. This Potluck reads format {format}.", FORMAT));
        }
        if (format > FORMAT) {
            throw new BadInputException(say(
                    "It is in format {format}, from a newer Potluck. This one reads format {known},"
                            + " so update it to open the game.",
                    String.valueOf(format),
                    FORMAT));
        }
        Setup setup = SetupJson.withRules(SetupJson.forSeats(json, catalog), json.get("rules"));
        Table start = Table.start(
                setup,
                SetupJson.seats(json.get("seats"), Seating.forSavedGame()),
                json.get("seed").textOrNumber(Seed::parse),
                json.find("keepScore").map(JsonValue::truth).orElse(false));
        Device device = start.game().rules().device();
        List<String> pending = json.find("pending").stream()
                .flatMap(JsonValue::items)
                .map(item -> device.label(item.textOrNumber(device::find)))
                .toList();
        EarlierGames earlier = json.find("earlierGames")
                .map(games -> EarlierGames.read(games, setup.players()))
                .orElse(start.earlier());
        return new SavedGame(
                replay(start, json.get("outcomes")).withPending(pending).after(earlier),
                json.others(KEYS),
                unknownRules(json.get("rules"), SetupJson.settingKeys(setup)));
    }

    private static Table replay(Table start, JsonValue record) {
        List<JsonValue> outcomes = record.items().toList();
        Table table = start;
        for (JsonValue outcome : outcomes) {
            if (table.game().isOver()) {
                throw record.refusal(say(
                        "There are turns after the end: the game is over after {played} of these {listed}.",
                        table.turns(),
                        outcomes.size()));
            }
            table = table.play(outcome.textOrNumber(table::outcomeNamed));
        }
        return table;
    }

    private static List<Sentence> unknownRules(JsonValue rules, List<String> known) {
        return rules.others(known).keySet().stream()
                .limit(known.size())
                .map(key -> say(
                        "{typed} is not a rule of this game, and was passed over.{hint}",
                        UserText.quote(key),
                        Spelling.hint(key, known)))
                .toList();
    }

    /** How many turns a file lists, played or pending, without the cost of playing them. */
    public static long turnsIn(JsonValue json) {
        return Stream.of("outcomes", "pending")
                .flatMap(key -> json.find(key).stream())
                .mapToLong(list -> list.items().count())
                .sum();
    }

    public byte[] bytes() {
        Game game = table.game();
        Device device = game.rules().device();
        Fields json = new Fields()
                .put("format", FORMAT)
                .put("game", table.setup().type().id())
                .put("rules", table.setup().json())
                .put("seats", game.seats(), SetupJson::write)
                .put("seed", table.seed().toString())
                .put("keepScore", table.keepScore())
                .put("outcomes", game.turns(), turn -> device.label(turn.outcome()))
                .put("pending", table.pending());
        if (!table.earlier().isEmpty()) {
            json.put("earlierGames", table.earlier().json());
        }
        json.putAll(notes);
        byte[] readable = (Json.indented(json) + "\n").getBytes(UTF_8);
        return readable.length <= MOST_BYTES ? readable : Json.onOneLine(json).getBytes(UTF_8);
    }
}
