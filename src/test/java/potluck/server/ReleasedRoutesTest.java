package potluck.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import potluck.Client;
import potluck.Pinned;
import potluck.Tree;
import potluck.data.Json;

class ReleasedRoutesTest extends ServerTest {
    /** The requests go in order, and {id} is the table that was made last. */
    @Test
    void everyRouteAnswersAsItDidInTheFirstRelease() throws IOException {
        String id = "";
        for (Pinned pinned : Pinned.in("routes.jsonl")) {
            Tree entry = pinned.entry();
            String path = entry.text("path").replace("{id}", id);
            if (path.endsWith("/events")) {
                try (Client.Events events = client.listen(path.replace("/events", ""))) {
                    pinned.assertKeptBy(Json.onOneLine(events.next().node().value()));
                }
                continue;
            }
            Client.Answer answer =
                    client.send(entry.text("method"), path, entry.text("body")).expect(pinned.status());
            entry.node()
                    .find("type")
                    .ifPresent(type -> assertThat(answer.header("Content-Type")).startsWith(entry.text("type")));
            pinned.assertKeptBy(answer.body());
            id = answer.status() == 201 ? answer.json().text("id") : id;
        }
    }
}
