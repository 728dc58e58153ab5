package potluck.server;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import potluck.Client;
import potluck.Pinned;
import potluck.data.Json;

class ReleasedRoutesTest extends ServerTest {
    @Test
    void everyRouteAnswersAsItDidInEveryRelease() throws IOException {
        Pinned.assertRoutesKeptBy(entry -> true, (method, path, body) -> {
            if (!path.endsWith("/events")) {
                return client.send(method, path, body);
            }
            try (Client.Events events = client.listen(path.replace("/events", ""))) {
                return new Client.Answer(
                        200, Json.onOneLine(events.next().node().value()), null);
            }
        });
    }
}
