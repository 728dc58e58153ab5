package potluck.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Client;
import potluck.Samples;
import potluck.api.QrDrawing;

class SafetyTest extends ServerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tables      | ``                                                        | body: It is empty
            tables      | {'game':                                                  | cut short
            tables      | []                                                        | must be a JSON object
            tables      | {'game': 'chicago'}                                       | seats: This is missing
            tables      | {'game': 'chicago', 'seats': []}                          | 1 to 12 players, not 0
            tables      | {'game': 'chicago', 'seats': [null]}                      | seats[0]: This must be an object
            tables      | {'game': 'chicago', 'seats': [{'name': 7}]}               | seats[0].name: This must be text
            tables      | {'game': 'chicago', 'seats': [{}], 'seed': 1e99}          | seed: '1e99' is not a whole number
            tables      | {'game': 'chicago', 'seats': [{}], 'players': 2}          | players: This is for 2 players
            tables      | {'game': 'chicago', 'seats': [{}], 'rules': {'die': 6}}   | 'die' is not a field here. Did you mean dice?
            tables      | {'format': 2}                                             | newer Potluck
            odds        | {'game': 'chicago', 'rules': {'cherries': 5}}             | 'cherries' is not a field here
            odds        | {'game': 'chicago', 'rules': []}                          | rules: This must be an object
            odds        | {'game': 'chicago', 'players': 13}                        | players: '13' is not a whole number
            odds        | {'game': 'chicago', 'players': '2'}                       | players: This must be a number
            odds        | {'game': 'cherry-o', 'rules': {'spinner': ['bird']}}      | spinner: This game might never end
            simulations | {'game': 'chicago', 'games': 10000001}                    | from 1 to 10,000,000
            """)
    void aBadRequestNamesItsCause(String route, String body, String cause) {
        assertThat(client.post("/api/" + route, body).expect(400).json().text("error"))
                .contains(cause);
    }

    @Test
    void aWrongMethodIsToldTheRightOne() {
        assertThat(client.get("/api/odds").expect(405).header("Allow")).isEqualTo("POST");
        assertThat(client.get("/api/odds", "Accept", "text/html").expect(405).body())
                .contains("takes only POST");
    }

    @Test
    void bodiesHaveLimits() {
        client.post("/api/odds", "{'game': 'chicago'}" + " ".repeat(16 << 10)).expect(413);
        client.post("/api/tables", TWO_HUMANS + " ".repeat(16 << 10)).expect(413);
        client.post("/api/tables", "{'format': 1}" + " ".repeat(4 << 20)).expect(413);
        client.post("/api/tables", "{'format': 1, 'outcomes': [" + "0,".repeat(20_000) + "0]}")
                .expect(413);
        client.post("/api/tables", "{'format': 1, 'pending': [" + "0,".repeat(20_000) + "0]}")
                .expect(413);
        client.post(client.create(TWO_HUMANS) + "/turns", "{'turn': -1}").expect(400);
    }

    @Test
    void anotherSitesPageIsRefused() {
        client.post("/api/tables", TWO_HUMANS, "Origin", "http://other.example").expect(403);
        client.post("/api/tables", TWO_HUMANS, "Origin", "null").expect(403);
        client.post("/api/tables", TWO_HUMANS, "Origin", "http://127.0.0.1:1").expect(403);
        client.get("/api/games", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")
                .expect(403);
        client.get("/", "Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "iframe")
                .expect(403);
        assertThat(home).isEmptyDirectory();
        client.post("/api/tables", TWO_HUMANS, "Origin", origin(), "Sec-Fetch-Site", "same-origin")
                .expect(201);
        client.get("/odds", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")
                .expect(200);
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:8080,200",
        "[::1],200",
        "other.example,403",
        "localhost.other.example,403",
        "198.51.100.7,403"
    })
    void aForeignHostHeaderIsRefused(String host, int status) throws IOException {
        assertThat(client.raw("GET /", host)).startsWith("HTTP/1.1 " + status);
    }

    @Test
    void aServerOnANetworkPassesOnAnAddressThatWorks() throws IOException {
        Addresses everywhere = Addresses.of("0.0.0.0");
        assertThat(everywhere.answersTo("198.51.100.7:8080")).isTrue();
        assertThat(everywhere.answersTo("other.example")).isFalse();
        assertThat(everywhere.local(80)).isEqualTo("http://127.0.0.1:80/");
        assertThat(everywhere.shared(80, "198.51.100.7:8080")).contains("http://198.51.100.7:8080/");
        assertThat(Addresses.of("198.51.100.7").shared(80, "localhost")).contains("http://198.51.100.7:80/");
        assertThat(client.get(client.create(TWO_HUMANS) + "/link").body()).isEqualTo("{\"link\":null}\n");
    }

    @Test
    void theHomeNetworkComesBeforeAVpnOrABridge() throws IOException {
        List<Addresses.Card> cards = new ArrayList<>();
        for (String card : List.of(
                "tun0 10.8.0.2", "podman0 192.168.9.1", "eth1 172.20.0.5", "wlan0 192.168.1.7", "eth0 169.254.1.1")) {
            cards.add(new Addresses.Card(card.split(" ")[0], InetAddress.getByName(card.split(" ")[1])));
        }

        assertThat(Addresses.likeliestFirst(cards))
                .containsExactly("192.168.1.7", "172.20.0.5", "192.168.9.1", "10.8.0.2");
    }

    @Test
    void thisComputersOwnNameWorksAndAnyOtherGetsAdviceThatDoes() throws IOException {
        assertThat(Addresses.namesOf("Den.example")).contains("den.example", "den", "den.local");
        assertThat(client.raw("GET /", Addresses.computerName().split("\\.")[0] + ".local:8080"))
                .startsWith("HTTP/1.1 200");
        assertThat(client.raw("GET /", "other.local")).contains("text/plain", "in numbers, " + server.address());
    }

    @Test
    void aMissingTableIsToldFromAFolderThatCannotBeRead() throws IOException {
        String table = client.create(TWO_HUMANS);
        client.send("HEAD", table, "").expect(200);
        Files.delete(fileOf(table));
        client.send("HEAD", table, "").expect(404);
        client.send("HEAD", table + "/file", "").expect(404);

        Files.delete(home);
        Files.createFile(home);
        client.get(table).expect(503);
        Files.delete(home);
    }

    @Test
    void aQrCodeHasItsMarginAndItsFinderSquare() {
        assertThat(QrDrawing.svg("hello"))
                .contains("viewBox='0 0 29 29'", "d='M4 4h1v1h-1zM5 4h1v1h-1z")
                .doesNotContain("M5 5h");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/api/tables/secret",
                "/api/tables/..%2Fsecret/file",
                "/api/tables/%00",
                "/api/tables/%zz",
                "/api/tables",
                "/page/../potluck/cli/Main.class",
                "/page/%2e%2e/META-INF/MANIFEST.MF",
                "/page/none.js",
                "/nowhere"
            })
    void noPathReachesBeyondTheTablesAndThePage(String path) throws IOException {
        Files.writeString(home.resolve("secret.json"), Samples.resource("format-1/chicago.json"));
        assertThat(client.raw("GET " + path, "localhost"))
                .startsWith("HTTP/1.1 4")
                .contains("{\"error\":");
    }

    @Test
    void pagesRunOnlyTheirOwnFiles() {
        assertThat(client.get("/").header("Content-Security-Policy"))
                .startsWith("default-src 'self';")
                .doesNotContain("unsafe");
        assertThat(client.get("/lib/chart.js").expect(200).header("Content-Type"))
                .startsWith("text/javascript");
    }

    @Test
    void aDamagedTableIsExplainedWithoutItsPath() throws IOException {
        String table = client.create(TWO_HUMANS);
        Files.writeString(fileOf(table), "");
        assertThat(client.get(table).expect(422).json().text("error"))
                .isEqualTo("This table's file cannot be opened. It is empty.");
    }

    @Test
    void capsSayHowToMakeRoom() throws IOException {
        restart(new Caps(99, 1 << 20, 1, 1, 0));
        String table = client.create(TWO_HUMANS);
        assertThat(client.post("/api/tables", TWO_HUMANS).expect(429).body()).contains("Delete unfinished games");
        assertThat(client.post("/api/simulations", "{'game': 'chicago'}")
                        .expect(429)
                        .body())
                .contains("Try again");
        try (Client.Events only = client.listen(table)) {
            assertThat(only.next()).isNotNull();
            assertThat(client.get(table + "/events").expect(429).body()).contains("Close some");
            client.send("DELETE", table, "").expect(204);
        }
        try (Client.Events again = client.listen(client.create(TWO_HUMANS))) {
            assertThat(again.next().size("turns")).isZero();
        }
    }
}
