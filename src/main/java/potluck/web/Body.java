package potluck.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import potluck.data.Json;
import potluck.data.Node;
import potluck.engine.Refusal;
import potluck.table.SavedGame;

/** The start of a request's body: all of it, unless it is larger than anything but a saved game may be. */
final class Body {
    private static final int MOST_BYTES = 16 << 10;

    private final byte[] start;
    private final InputStream rest;

    Body(Context request) throws IOException {
        rest = request.req().getInputStream();
        start = read(rest, MOST_BYTES + 1);
    }

    boolean isLarge() {
        return start.length > MOST_BYTES;
    }

    Node json() {
        if (isLarge()) {
            throw tooLarge();
        }
        return parse(start);
    }

    Node savedGame() {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.writeBytes(start);
        whole.writeBytes(read(rest, SavedGame.MOST_BYTES + 1 - start.length));
        if (whole.size() > SavedGame.MOST_BYTES) {
            throw tooLarge();
        }
        return Optional.of(parse(whole.toByteArray()))
                .filter(SavedGame::isClaimedBy)
                .orElseThrow(Body::tooLarge);
    }

    private static byte[] read(InputStream in, int most) {
        try {
            return in.readNBytes(most);
        } catch (IOException broken) {
            throw new Refusal("The request's body did not arrive whole.");
        }
    }

    private static Node parse(byte[] bytes) {
        Node json = Refusal.about("body", () -> Json.read(bytes));
        if (!json.isObject()) {
            throw new Refusal("It must be a JSON object.").about("body");
        }
        return json;
    }

    private static Rejection tooLarge() {
        return new Rejection(
                HttpStatus.CONTENT_TOO_LARGE,
                "The request is too large. A body is at most " + (MOST_BYTES >> 10) + " KB, or "
                        + (SavedGame.MOST_BYTES >> 20) + " MB if it is a saved game.");
    }
}
