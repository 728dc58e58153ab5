package potluck.server;

import static potluck.text.Sentence.say;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import potluck.api.RequestException;
import potluck.api.RequestFields;
import potluck.data.JsonValue;
import potluck.storage.Decoding;
import potluck.table.SavedGame;
import potluck.text.BadInputException;

/** The start of a request's body: all of it, unless it is larger than anything but an upload may be. */
final class RequestBody {
    private static final int MOST_BYTES = 16 << 10;

    private final byte[] start;
    private final InputStream rest;

    RequestBody(Context request) throws IOException {
        rest = request.req().getInputStream();
        start = read();
    }

    boolean isLarge() {
        return start.length > MOST_BYTES;
    }

    JsonValue json() {
        if (isLarge()) {
            throw tooLarge();
        }
        return parse(start);
    }

    static JsonValue parse(byte[] body) {
        return RequestFields.parse(BadInputException.about("body", () -> Decoding.json(body)));
    }

    /** A large body goes to disk as it arrives, so a slow sender holds neither memory nor anybody else's turn. */
    <T> T upload(JobLimiter uploads, Reader<T> reader) throws IOException {
        return uploads.admit(() -> {
            Path file = Files.createTempFile("potluck", ".upload");
            try {
                copyTo(file);
                return uploads.step(() -> reader.read(Files.readAllBytes(file)));
            } finally {
                Files.delete(file);
            }
        });
    }

    /** What to make of a whole body. */
    interface Reader<T> {
        T read(byte[] bytes) throws IOException;
    }

    private void copyTo(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            int size = 0;
            for (byte[] piece = start; piece.length > 0; piece = read()) {
                size += piece.length;
                if (size > SavedGame.MOST_BYTES) {
                    throw tooLarge();
                }
                out.write(piece);
            }
        }
    }

    private byte[] read() {
        try {
            return rest.readNBytes(MOST_BYTES + 1);
        } catch (IOException broken) {
            throw new BadInputException(say("The request's body did not arrive whole."));
        }
    }

    static RequestException tooLarge() {
        return new RequestException(
                RequestException.TOO_LARGE,
                say(
                        "The request is too large. A body is at most {small} KB, or {large} MB if it is a saved game"
                                + " or has counts to tally.",
                        MOST_BYTES >> 10,
                        SavedGame.MOST_BYTES >> 20));
    }
}
