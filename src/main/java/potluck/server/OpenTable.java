package potluck.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import potluck.api.TableState;
import potluck.storage.GameFile;
import potluck.text.Sentence;

/**
 * A table in memory: its file, and the state of what that holds.
 *
 * @param event the state as a server-sent event. Answers are cut from it, so that a long game's JSON is held once
 */
@SuppressWarnings("ArrayRecordComponent") // Open tables are never compared.
record OpenTable(String id, GameFile file, TableState state, byte[] event) {
    private static final String EVENT_START = "data: ";
    private static final int BYTES_A_NOTE = 200;

    static OpenTable of(String id, GameFile file, TableState state, List<Sentence> warnings) {
        return new OpenTable(id, file, state, (EVENT_START + state.json(id, warnings) + "\n\n").getBytes(UTF_8));
    }

    InputStream json() {
        return new ByteArrayInputStream(event, EVENT_START.length(), event.length - EVENT_START.length() - 1);
    }

    int bytes() {
        return file.size() + event.length + BYTES_A_NOTE * file.saved().notes().size();
    }
}
