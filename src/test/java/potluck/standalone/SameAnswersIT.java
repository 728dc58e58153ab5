package potluck.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Client;
import potluck.Samples;
import potluck.Served;
import potluck.Tree;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.games.Games;
import potluck.setup.Setup;

/** Asks the same of the server and of the engine that is compiled for the browser, which runs here in Node. */
@Tag("standalone")
class SameAnswersIT {
    private static final Pattern DECIMAL = Pattern.compile("(?<![\\w.\"])-?\\d+\\.\\d+(E-?\\d+)?(?![\\w.%])");
    private static final String ID = "\"id\":\"\\w*\"";

    @TempDir
    private static Path folder;

    private static Served server;
    private static Client client;
    private static Process node;

    @BeforeAll
    static void start() throws IOException {
        server = new Served(folder, 0);
        client = new Client(server.address());
        node = new ProcessBuilder("node", "src/test/page/call-engine.js")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    @AfterAll
    static void stop() {
        node.destroy();
        server.close();
    }

    /** The last argument is the body. The answer is a status, a body and perhaps a saved game. */
    private static List<String> call(String... nameAndArguments) throws IOException {
        node.outputWriter(UTF_8)
                .append(Json.onOneLine(List.of(nameAndArguments)))
                .append('\n')
                .flush();
        return Tree.of(node.inputReader(UTF_8).readLine())
                .node()
                .items()
                .map(item -> item.text(text -> text))
                .toList();
    }

    /** Text and whole numbers must be the same, and decimals within 1e-10. */
    private static void assertSame(Client.Answer served, List<String> own) {
        String expected = served.body().strip().replaceFirst(ID, "");
        String actual = own.get(1).strip().replaceFirst(ID, "");
        assertThat(DECIMAL.matcher(actual).replaceAll("#"))
                .isEqualTo(DECIMAL.matcher(expected).replaceAll("#"));
        assertThat(own.get(0)).isEqualTo(String.valueOf(served.status()));
        Iterator<MatchResult> figures = DECIMAL.matcher(expected).results().iterator();
        DECIMAL.matcher(actual)
                .results()
                .forEach(figure -> assertThat(Double.parseDouble(figure.group()))
                        .isCloseTo(Double.parseDouble(figures.next().group()), within(1e-10)));
    }

    private static void assertSameAnswer(String route, String format, String body) throws IOException {
        assertSame(
                client.send("POST", "/api/" + route + "?format=" + format, body),
                route.equals("simulations") ? call("simulate", format, body) : call("ask", route, format, body));
    }

    private static void assertSameGame(String function, String route, String body) throws IOException {
        Client.Answer served = client.send("POST", route, body);
        List<String> own = call(function, "id", body);
        assertSame(served, own);
        String table = served.header("Location");
        for (int turns = 0; turns < 6 && served.status() < 300; turns++) {
            assertThat(own.get(2)).isEqualTo(client.get(table + "/file").body());
            String turn = "{\"turn\": " + served.json().size("turns") + "}";
            served = client.send("POST", table + "/turns", turn);
            own = call("table", "id", own.get(2), "turns", turn);
            assertSame(served, own);
        }
    }

    @Test
    void generatedRulesAndSeedsGiveTheSameGamesOddsAndCounts() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 30; i++) {
            Setup setup = Samples.anySetup(Games.ALL, random);
            Supplier<Fields> rules = () -> new Fields()
                    .put("game", setup.type().id())
                    .put("players", setup.players())
                    .put("rules", setup.json());
            // As a number, which JavaScript's own JSON would round.
            long seed = random.nextLong();
            List<Fields> seats = Stream.generate(() -> new Fields().put("human", random.nextInt(3) == 0))
                    .limit(setup.players())
                    .toList();

            assertSameGame(
                    "create",
                    "/api/tables",
                    Json.onOneLine(rules.get().put("seats", seats).put("seed", seed)));
            assertSameAnswer("odds", i % 2 == 0 ? "json" : "view", Json.onOneLine(rules.get()));
            assertSameAnswer(
                    "simulations",
                    i % 2 == 0 ? "csv" : "json",
                    Json.onOneLine(rules.get().put("games", 17_000).put("seed", seed)));
            Object typed = Map.of(
                    setup.type().spinnerOrDice().key(), setup.text(setup.type().spinnerOrDice()));
            assertSameAnswer(
                    "tally",
                    "view",
                    Json.onOneLine(
                            Map.of("game", setup.type().id(), "typed", typed, "students", 1 + i % 3, "seed", seed)));
        }
    }

    @Test
    void thePinnedSavedGamesOpenAndGoOnAlike() throws IOException {
        for (String kept : List.of("format-1", "release-1.0/saved")) {
            try (Stream<Path> files = Files.list(Path.of("src/test/resources", kept))) {
                for (Path file : files.toList()) {
                    assertSameGame("openFile", "/api/page/open", Files.readString(file));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            suggest      | {"game": "cherry-o", "players": 3, "minutes": 2}
            suggest      | {"game": "beat-the-bird", "minutes": 2}
            page/link    | {"Game": "CHICAGO", "dice": "２ d ٦", "games": "1e3", "seed": "9223372036854775808"}
            page/qr      | {"text": "https://example.test/#/lesson?seed=7"}
            odds         | {"game": "cherry-o", "chain": true, "typed": {"cherries": "٨"}}
            odds         | {"game": "cherry-o", "typed": {"spinner": "1,spill", "cherries": "30"}}
            odds         | {"game": "chicgo"}
            odds         | {"game": "chicago", "game": "chicago"}
            odds         | {"game": "chicago", "players": 2.0, "rules": {"dice": [1e1, 2]}}
            odds         | {"game": "chicago",]
            simulations  | {"game": "chicago", "games": 1.5}
            tally        | {"game": "chicago", "typed": {"dice": "2"}, "counts": "Name;1;2;Sum\\nZoë;1 000;3,0;1003\\nTotal;1000;3"}
            tally        | {"game": "chicago", "typed": {"dice": "2"}, "counts": "1,2\\n3,x"}
            """)
    void otherQuestionsAndBadInputGetTheSameAnswers(String route, String body) throws IOException {
        assertSameAnswer(route, "json", body);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "O’Neil",
                "IŞIK",
                "ΝΙΚΟΣ",
                "Işık\u200B",
                "\u3164",
                "\\u001b",
                "\\ud800",
                "👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧",
                "ééééééééééééééééééééééééé",
                "\u00A0李明"
            })
    void namesAreJudgedAlike(String name) throws IOException {
        assertSameGame(
                "create",
                "/api/tables",
                "{\"game\": \"chicago\", \"seed\": 1, \"seats\": [{\"name\": \"O'Neil\"}, {\"name\": \"Işık\"}, {\"name\": \"νικοσ\"}, {\"name\": \""
                        + name + "\"}]}");
    }
}
