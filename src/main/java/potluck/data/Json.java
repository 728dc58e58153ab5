package potluck.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import potluck.engine.Refusal;
import potluck.engine.Typed;

/**
 * JSON to and from plain maps, lists, strings, numbers and truth values. Jackson's streaming layer is enough for that,
 * and starts far sooner than its data binding.
 */
public final class Json {
    private static final int DEEPEST = 32;

    /** Jackson's own way of writing a double gives the same digits on every JDK. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    /** A number as it was written, so that reading it can neither round it nor take long. */
    record Numeral(String digits) {}

    private Json() {}

    /** Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. */
    public static Node read(byte[] bytes) {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            if (parser.nextToken() == null) {
                throw new Refusal("It is empty.");
            }
            Object value = readValue(parser, 0);
            if (parser.nextToken() != null) {
                throw new Refusal("There is more text after the end of its JSON.");
            }
            return new Node("", value);
        } catch (IOException bad) {
            throw new Refusal(explain(bad));
        }
    }

    private static String explain(IOException bad) {
        String message = String.valueOf(bad.getMessage());
        if (bad instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "It is cut short: its JSON does not end.";
        }
        if (bad instanceof StreamConstraintsException) {
            return "It holds a number or a key that is too long.";
        }
        if (bad instanceof JsonParseException broken && !message.startsWith("Invalid UTF")) {
            return "It is not valid JSON at line " + broken.getLocation().getLineNr() + ", column "
                    + broken.getLocation().getColumnNr() + ".";
        }
        return "It is not JSON text in UTF-8 or UTF-16.";
    }

    private static @Nullable Object readValue(JsonParser parser, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new Refusal("It is nested more than " + DEEPEST + " levels deep.");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> readObject(parser, depth);
            case START_ARRAY -> readList(parser, depth);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Numeral(parser.getText());
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_STRING -> parser.getText();
            default -> null;
        };
    }

    private static Map<String, @Nullable Object> readObject(JsonParser parser, int depth) throws IOException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            if (fields.containsKey(key)) {
                throw new Refusal("The key " + Typed.quote(key) + " is there twice.");
            }
            parser.nextToken();
            fields.put(key, readValue(parser, depth + 1));
        }
        return fields;
    }

    private static List<@Nullable Object> readList(JsonParser parser, int depth) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(readValue(parser, depth + 1));
        }
        return items;
    }

    /** For people and editors. */
    public static String indented(Object value) {
        return write(value, true);
    }

    public static String onOneLine(Object value) {
        return write(value, false);
    }

    private static String write(Object value, boolean indented) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            json.setPrettyPrinter(indented ? new Layout() : null);
            writeValue(json, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void writeValue(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Fields fields) {
            writeValue(json, fields.values());
        } else if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName((String) field.getKey());
                writeValue(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                writeValue(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Numeral number) {
            json.writeNumber(number.digits());
        } else {
            json.writeObject(value);
        }
    }
}
