package potluck.api;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.JsonValue;
import potluck.data.SetupJson;
import potluck.engine.Seed;
import potluck.report.Format;
import potluck.setup.Catalog;
import potluck.setup.Setup;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.UserText;

/** The parts that requests have in common. */
public final class RequestFields {
    private RequestFields() {}

    public static JsonValue parse(String body) {
        JsonValue json = BadInputException.about("body", () -> Json.read(body));
        if (!json.isObject()) {
            throw new BadInputException("It must be a JSON object.").about("body");
        }
        return json;
    }

    /** The answer to a request that was refused. The page takes the reason, which it can translate. */
    public static String refusal(BadInputException refusal) {
        Fields error = new Fields().put("error", refusal.describe());
        refusal.field().ifPresent(field -> error.put("field", field));
        return Json.forPage(error.put("reason", refusal.sentence()));
    }

    /** The answer to a request that failed for a reason that is no one field's. */
    public static String failure(Sentence reason) {
        return Json.forPage(new Fields().put("error", reason.toString()).put("reason", reason));
    }

    public static Format format(String typed) {
        return BadInputException.about("format", () -> UserText.choice(typed, Format.OF_REQUESTS));
    }

    /** Refuses any field but those that choose the rules, and the given ones. */
    static JsonValue rulesAnd(JsonValue request, String... others) {
        return request.only(Stream.concat(Stream.of("game", "players", "rules", "typed"), Stream.of(others))
                .toList());
    }

    static Setup setup(JsonValue request, Catalog catalog) {
        return withChoices(Setup.of(request.get("game").text(catalog::find)), request);
    }

    /**
     * Settings come as JSON values under "rules", or as text under "typed". Unlike a saved game, a request may not hold
     * one that Potluck does not know: it is probably a slip.
     */
    static Setup withChoices(Setup start, JsonValue request) {
        List<String> known = SetupJson.settingKeys(start);
        Setup seated = request.find("players")
                .map(players -> players.number(start::withPlayers))
                .orElse(start);
        Setup setup = request.find("rules")
                .map(rules -> SetupJson.withRules(seated, rules.only(known)))
                .orElse(seated);
        Optional<JsonValue> typed = request.find("typed").map(fields -> fields.only(known));
        return setup.withAll(
                setting -> typed.flatMap(fields -> fields.find(setting.key())).map(value -> value.text(text -> text)));
    }

    static Seed seed(JsonValue request) {
        return request.find("seed").map(seed -> seed.textOrNumber(Seed::parse)).orElseGet(Seed::unpredictable);
    }

    static boolean isOn(JsonValue request, String key) {
        return request.find(key).map(JsonValue::truth).orElse(false);
    }
}
