package potluck.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import potluck.api.TableView;
import potluck.storage.GameFile;

/**
 * A table in memory: its file, and the view of what that holds.
 *
 * @param event the view as a server-sent event. Answers are cut from it, so that a long game's JSON is held once
 */
@SuppressWarnings("ArrayRecordComponent") // Open tables are never compared.
record OpenTable(String id, GameFile file, TableView view, byte[] event) {
    private static final String EVENT_START = "data: ";

    static OpenTable of(String id, GameFile file, TableView view, List<String> warnings) {
        return new OpenTable(id, file, view, (EVENT_START + view.json(id, warnings) + "\n\n").getBytes(UTF_8));
    }

    InputStream json() {
        return new ByteArrayInputStream(event, EVENT_START.length(), event.length - EVENT_START.length() - 1);
    }

    int bytes() {
        return file.size() + event.length;
    }
}
