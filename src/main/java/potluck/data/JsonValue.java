package potluck.data;

import static potluck.text.Sentence.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.Spelling;
import potluck.text.UserText;

/**
 * A value in JSON that came from outside. Asking for what is not there gives a refusal that says where it should be.
 *
 * @param path the way here, such as "seats[0].name"
 */
public record JsonValue(String path, @Nullable Object value) {
    public JsonValue {
        value = value instanceof Json.Unread unread ? new JsonParser(unread.text()).document() : value;
    }

    public boolean isObject() {
        return value instanceof Map;
    }

    public List<String> keys() {
        return fields().keySet().stream().map(String::valueOf).toList();
    }

    /** A field that may be left out. A null counts as left out. */
    public Optional<JsonValue> find(String key) {
        return Optional.of(child(key)).filter(child -> child.value != null);
    }

    public JsonValue get(String key) {
        return find(key).orElseThrow(() -> child(key).refusal(say("This is missing.")));
    }

    /** All the fields but the given ones, as they stand. */
    public Map<String, @Nullable Object> others(List<String> known) {
        Map<String, @Nullable Object> others = new LinkedHashMap<>();
        keys().stream().filter(key -> !known.contains(key)).forEach(key -> others.put(key, fields().get(key)));
        return others;
    }

    /** Refuses any field but the given ones. */
    public JsonValue only(List<String> known) {
        others(known).keySet().stream().findFirst().ifPresent(key -> {
            throw refusal(say(
                    "{typed} is not a field here.{hint} The fields are {fields}.",
                    UserText.quote(key),
                    Spelling.hint(key, known),
                    known));
        });
        return this;
    }

    private JsonValue child(String key) {
        return new JsonValue(path.isEmpty() ? key : path + "." + key, fields().get(key));
    }

    private Map<?, ?> fields() {
        return as(Map.class, say("an object"));
    }

    public Stream<JsonValue> items() {
        List<?> items = as(List.class, say("a list"));
        return IntStream.range(0, items.size()).mapToObj(i -> new JsonValue(path + "[" + i + "]", items.get(i)));
    }

    public boolean truth() {
        return as(Boolean.class, say("true or false"));
    }

    public <T> T text(Function<String, T> reader) {
        return read(as(String.class, say("text")), reader);
    }

    public <T> T number(Function<String, T> reader) {
        String digits = as(Json.Numeral.class, say("a number")).digits();
        // Some programs write every number with a decimal point.
        return read(digits.contains(".") ? digits.replaceFirst("\\.0+$", "") : digits, reader);
    }

    public <T> T textOrNumber(Function<String, T> reader) {
        return value instanceof Json.Numeral ? number(reader) : read(as(String.class, say("text or a number")), reader);
    }

    private <T> T read(String typed, Function<String, T> reader) {
        return BadInputException.about(path, () -> reader.apply(typed));
    }

    private <T> T as(Class<T> type, Sentence wanted) {
        if (value == null || !type.isInstance(value)) {
            throw refusal(say("This must be {wanted}, not {given}.", wanted, described()));
        }
        return type.cast(value);
    }

    private Sentence described() {
        if (value instanceof String text) {
            return say("the text {typed}", UserText.quote(text));
        }
        if (value instanceof Json.Numeral) {
            return say("a number");
        }
        if (value instanceof List) {
            return say("a list");
        }
        return isObject() ? say("an object") : Sentence.of(String.valueOf(value));
    }

    public BadInputException refusal(String reason) {
        return refusal(Sentence.of(reason));
    }

    public BadInputException refusal(Sentence reason) {
        return path.isEmpty() ? new BadInputException(reason) : new BadInputException(reason).about(path);
    }
}
