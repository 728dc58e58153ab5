package potluck.data;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import potluck.engine.Catalog;
import potluck.engine.Refusal;
import potluck.engine.Seat;
import potluck.engine.Seating;
import potluck.engine.Setting;
import potluck.engine.Setup;
import potluck.engine.Typed;

/** Reads who is playing and by what rules, as saved games and HTTP requests both say it. */
public final class SetupJson {
    private SetupJson() {}

    /** Takes the settings that the game knows from a "rules" object, and passes over any others. */
    public static Setup withRules(Setup start, Node rules) {
        Setup setup = start;
        for (Setting setting : start.kind().settings()) {
            Optional<Node> value = rules.find(setting.key());
            if (value.isPresent()) {
                setup = setup.with(setting, typed(setting.shape(), value.get()));
            }
        }
        return setup;
    }

    /** The value as it would be typed in a command, so that there is one reader for both. */
    private static String typed(Setting.Shape shape, Node value) {
        return switch (shape) {
            case SWITCH -> Boolean.toString(value.truth());
            case CHOICE -> value.text(Typed::trim);
            case NUMBER -> value.number(Typed::trim);
            case NUMBERS, SEATS -> joined(value, item -> item.number(Typed::trim));
            case WORDS -> joined(value, item -> item.textOrNumber(SetupJson::oneItem));
        };
    }

    private static String joined(Node list, Function<Node, String> item) {
        if (list.items().findAny().isEmpty()) {
            throw list.refusal("This list is empty.");
        }
        return list.items().map(item).collect(Collectors.joining(","));
    }

    private static String oneItem(String text) {
        if (text.contains(",")) {
            throw new Refusal(Typed.quote(text) + " has a comma. Give each item its own place in the list.");
        }
        return text;
    }

    /** The game of the "game" field, with as many players as the "seats" field has. */
    public static Setup forSeats(Node json, Catalog catalog) {
        Setup setup = Setup.of(json.get("game").text(catalog::find));
        int players = (int) json.get("seats").items().count();
        return Refusal.about("seats", () -> setup.withPlayers(players));
    }

    /** A seat that does not say otherwise is a human's if it has a name, and a computer's if it has none. */
    public static List<Seat> seats(Node list) {
        Seating seating = new Seating();
        for (Node seat : list.items().toList()) {
            Optional<Node> name = seat.find("name");
            boolean human = seat.find("human").map(Node::truth).orElse(name.isPresent());
            if (name.isPresent()) {
                name.get().text(text -> seating.add(text, human));
            } else {
                seating.addUnnamed(human);
            }
        }
        return seating.seats();
    }

    public static List<Fields> write(List<Seat> seats) {
        return seats.stream()
                .map(seat -> new Fields().put("name", seat.name()).put("human", seat.human()))
                .toList();
    }
}
