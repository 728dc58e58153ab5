package potluck;

import java.util.List;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.JsonValue;
import potluck.text.Sentence;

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
        return inEnglish(at(path)) instanceof Sentence sentence ? sentence.toString() : at(path).text(text -> text);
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
        return Json.onOneLine(inEnglish(at(path))).replace('"', '\'');
    }

    /** With each sentence that was sent to the page made a sentence again, so that it prints as English. */
    private static Object inEnglish(JsonValue json) {
        if (json.value() instanceof List) {
            return json.items().map(Tree::inEnglish).toList();
        }
        if (!json.isObject()) {
            return json.value();
        }
        if (json.find("english").isPresent()) {
            JsonValue values = json.get("values");
            return new Sentence(
                    new Tree(json).text("english"),
                    values.keys().stream().map(values::get).map(Tree::placed).toList());
        }
        Fields fields = new Fields();
        json.keys()
                .forEach(key ->
                        fields.put(key, json.find(key).map(Tree::inEnglish).orElse(null)));
        return fields;
    }

    private static Object placed(JsonValue value) {
        if (value.value() instanceof List) {
            return value.items().map(Tree::placed).toList();
        }
        return value.isObject() || value.value() instanceof String ? inEnglish(value) : value.number(Double::valueOf);
    }
}
