package potluck.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A JSON object or a CSV row in the making. Its fields keep their order. */
public final class Fields {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    public Fields put(String key, @Nullable Object value) {
        values.put(key, value);
        return this;
    }

    /** A list, with each item as the mapper writes it. */
    public <T> Fields put(String key, List<T> items, Function<T, ?> mapper) {
        return put(key, items.stream().map(mapper).toList());
    }

    /** A field for each item, named for its place. */
    public Fields putEach(IntFunction<String> key, List<?> items) {
        IntStream.range(0, items.size()).forEach(place -> put(key.apply(place), items.get(place)));
        return this;
    }

    public Fields putAll(Map<String, ?> more) {
        values.putAll(more);
        return this;
    }

    public Map<String, @Nullable Object> values() {
        return values;
    }
}
