package potluck.data;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import potluck.engine.Seat;
import potluck.setup.Catalog;
import potluck.setup.Seating;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads who is playing and by what rules, as saved games and HTTP requests both say it. */
public final class SetupJson {
    private SetupJson() {}

    /** Takes the settings that the game knows from a "rules" object, and passes over any others. */
    public static Setup withRules(Setup start, JsonValue rules) {
        return start.withAll(setting ->
                rules.find(setting.key()).map(value -> typed(setting.type().shape(), value)));
    }

    public static List<String> settingKeys(Setup setup) {
        return setup.type().settings().stream().map(Setting::key).toList();
    }

    /** The value as it would be typed in a command, so that there is one reader for both. */
    public static String typed(ValueType.Shape shape, JsonValue value) {
        return switch (shape) {
            case SWITCH -> Boolean.toString(value.truth());
            case CHOICE -> value.text(UserText::trim);
            case NUMBER -> value.number(UserText::trim);
            case NUMBERS, SEATS -> joined(value, item -> item.number(UserText::trim));
            case WORDS -> joined(value, item -> item.textOrNumber(SetupJson::oneItem));
        };
    }

    private static String joined(JsonValue list, Function<JsonValue, String> item) {
        if (list.items().findAny().isEmpty()) {
            throw list.refusal(say("This list is empty."));
        }
        return list.items().map(item).collect(Collectors.joining(","));
    }

    private static String oneItem(String text) {
        if (text.contains(",") || UserText.words(text).size() > 1) {
            throw new BadInputException(say(
                    "{typed} has a comma or a space. Give each item its own place in the list.", UserText.quote(text)));
        }
        if (UserText.trim(text).isEmpty()) {
            throw new BadInputException(say("This is empty."));
        }
        return text;
    }

    /** The game of the "game" field, with as many players as the "seats" field has. */
    public static Setup forSeats(JsonValue json, Catalog catalog) {
        Setup setup = Setup.of(json.get("game").text(catalog::find));
        int players = (int) json.get("seats").items().count();
        return BadInputException.about("seats", () -> setup.withPlayers(players));
    }

    /** A seat that does not say otherwise is a human's if it has a name, and a computer's if it has none. */
    public static List<Seat> seats(JsonValue list, Seating seating) {
        List<JsonValue> given = list.items().toList();
        for (JsonValue seat : given) {
            Optional<JsonValue> name = seat.find("name");
            boolean human = seat.find("human").map(JsonValue::truth).orElse(name.isPresent());
            if (name.isPresent()) {
                name.get().text(text -> seating.add(text, human));
            } else {
                seating.addUnnamed(human);
            }
        }
        List<Seat> seats = seating.seats();
        return IntStream.range(0, seats.size())
                .mapToObj(i -> withFace(seats.get(i), given.get(i)))
                .toList();
    }

    /** Earlier releases opened a file whatever stood under "face", so anything but text is passed over. */
    private static Seat withFace(Seat seat, JsonValue json) {
        Optional<String> face = json.find("face").map(found -> found.value() instanceof String text ? text : null);
        return new Seat(seat.name(), seat.human(), face);
    }

    public static Fields write(Seat seat) {
        Fields json = new Fields().put("name", seat.name()).put("human", seat.human());
        seat.face().ifPresent(face -> json.put("face", face));
        return json;
    }
}
