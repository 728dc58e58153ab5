package potluck;

import java.util.List;
import potluck.data.Json;
import potluck.data.JsonValue;

/** JSON to look into by paths such as "turns.0.text". */
public record Tree(JsonValue node) {
    public static Tree of(String json) {
        return new Tree(Json.read(json));
    }

    public JsonValue at(String path) {
        JsonValue here = node;
        for (String step : path.split("\\.")) {
            here = step.matches("\\d+")
                    ? here.items().toList().get(Integer.parseInt(step))
                    : here.find(step).orElse(new JsonValue(step, null));
        }
        return here;
    }

    public String text(String path) {
        return at(path).text(text -> text);
    }

    public double number(String path) {
        return at(path).number(Double::valueOf);
    }

    public List<Double> numbers(String path) {
        return at(path).items().map(item -> item.number(Double::valueOf)).toList();
    }

    public int size(String path) {
        return (int) at(path).items().count();
    }

    /** The part as compact JSON with single quotes, to compare with. */
    public String show(String path) {
        return Json.onOneLine(at(path).value()).replace('"', '\'');
    }
}
