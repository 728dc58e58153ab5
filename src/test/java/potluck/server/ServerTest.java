package potluck.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import potluck.Client;
import potluck.games.Games;
import potluck.setup.Catalog;
import potluck.storage.SaveFolder;

/** A server on loopback for each test. */
abstract class ServerTest {
    static final String TWO_HUMANS = "{'game': 'chicago', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': '1'}";

    @TempDir
    Path home;

    Client client;
    final List<String> log = new CopyOnWriteArrayList<>();
    Server server;

    @BeforeEach
    void start() throws IOException {
        restart(Caps.USUAL);
    }

    void restart(Caps caps) throws IOException {
        restart(caps, Games.ALL);
    }

    void restart(Caps caps, Catalog catalog) throws IOException {
        if (server != null) {
            server.close();
        }
        server = new Server("127.0.0.1", 0, catalog, new SaveFolder(home, catalog), caps, log::add);
        client = new Client(server.address());
    }

    String origin() {
        return server.address().replaceFirst("/$", "");
    }

    Path fileOf(String table) {
        return home.resolve(Path.of(table).getFileName() + ".json");
    }

    @AfterEach
    void stop() {
        server.close();
        assertThat(log).noneMatch(line -> line.contains("fault"));
    }
}
