package potluck.data;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Indents JSON so that it reads like a table: a list of plain values takes one line, and so does each object in a list. */
final class Layout extends MinimalPrettyPrinter {
    private boolean afterObject;

    @Override
    public void writeStartObject(JsonGenerator json) throws IOException {
        JsonStreamContext outer = json.getOutputContext().getParent();
        if (outer.inArray()) {
            afterObject = true;
            newLine(json, outer.getNestingDepth());
        }
        json.writeRaw('{');
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
        if (!isRow(json)) {
            newLine(json, depth(json));
        }
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
        json.writeRaw(isRow(json) ? ", " : ",");
        beforeObjectEntries(json);
    }

    @Override
    public void writeEndObject(JsonGenerator json, int entries) throws IOException {
        afterObject = isRow(json);
        if (!isRow(json)) {
            newLine(json, depth(json) - 1);
        }
        json.writeRaw('}');
    }

    @Override
    public void writeStartArray(JsonGenerator json) throws IOException {
        afterObject = false;
        json.writeRaw('[');
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(afterObject ? "," : ", ");
    }

    @Override
    public void writeEndArray(JsonGenerator json, int items) throws IOException {
        if (afterObject) {
            newLine(json, depth(json) - 1);
        }
        json.writeRaw(']');
    }

    private static boolean isRow(JsonGenerator json) {
        return json.getOutputContext().getParent().inArray();
    }

    private static int depth(JsonGenerator json) {
        return json.getOutputContext().getNestingDepth();
    }

    private static void newLine(JsonGenerator json, int depth) throws IOException {
        json.writeRaw("\n" + "  ".repeat(depth));
    }
}
