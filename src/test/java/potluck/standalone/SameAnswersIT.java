package potluck.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
import potluck.Pinned;
import potluck.Samples;
import potluck.Served;
import potluck.Tree;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.games.Games;
import potluck.setup.Setup;
import potluck.sheet.SampleSheetsTest;
import potluck.storage.Decoding;
import potluck.table.Table;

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

    private static Client.Answer own(String method, String path, String body) throws IOException {
        node.outputWriter(UTF_8)
                .append(Json.onOneLine(List.of(method, path, body)))
                .append('\n')
                .flush();
        Tree answer = Tree.of(node.inputReader(UTF_8).readLine());
        return new Client.Answer((int) answer.number("status"), answer.text("text"), null);
    }

    /** Text and whole numbers must be the same, and decimals within 1e-10. */
    private static void assertSame(Client.Answer served, Client.Answer own) {
        String expected = served.body().strip().replaceFirst(ID, "");
        String actual = own.body().strip().replaceFirst(ID, "");
        assertThat(DECIMAL.matcher(actual).replaceAll("#"))
                .isEqualTo(DECIMAL.matcher(expected).replaceAll("#"));
        assertThat(own.status()).isEqualTo(served.status());
        Iterator<MatchResult> figures = DECIMAL.matcher(expected).results().iterator();
        DECIMAL.matcher(actual)
                .results()
                .forEach(figure -> assertThat(Double.parseDouble(figure.group()))
                        .isCloseTo(Double.parseDouble(figures.next().group()), within(1e-10)));
    }

    private static void assertSameAnswer(String route, String format, String body) throws IOException {
        String path = "/api/" + route + "?format=" + format;
        assertSame(client.send("POST", path, body), own("POST", path, body));
    }

    private static void assertSameGame(String route, String body) throws IOException {
        Client.Answer served = client.send("POST", route, body);
        Client.Answer own = own("POST", route, body);
        assertSame(served, own);
        for (int turns = 0; turns < 6 && served.status() < 300; turns++) {
            assertThat(own("GET", pathOf(own) + "/file", "").body())
                    .isEqualTo(client.get(pathOf(served) + "/file").body());
            String turn = "{\"turn\": " + served.json().size("turns") + "}";
            served = client.send("POST", pathOf(served) + "/turns", turn);
            own = own("POST", pathOf(own) + "/turns", turn);
            assertSame(served, own);
        }
    }

    private static String pathOf(Client.Answer table) {
        return "/api/tables/" + table.json().text("id");
    }

    @Test
    void everyRouteThatBothHaveAnswersAsTheServerDidInEveryRelease() throws IOException {
        String routes = "/api/(games|odds|simulations|suggest|tally|tables)(?!.*/(events|link|qr)).*";
        List<Double> ofHttpItself = List.of(403.0, 405.0, 413.0);
        Pinned.assertRoutesKeptBy(
                entry -> entry.text("path").matches(routes) && !ofHttpItself.contains(entry.number("status")),
                SameAnswersIT::own);
    }

    @Test
    void whoeverAsksForARematchComesToTheSameTable() throws IOException {
        for (Pinned.Backend backend : List.<Pinned.Backend>of(client::send, SameAnswersIT::own)) {
            String table = pathOf(
                    backend.send("POST", "/api/tables", "{\"game\": \"chicago\", \"seats\": [{\"name\": \"Ann\"}]}"));
            String next = pathOf(backend.send("POST", table + "/rematch", ""));
            assertThat(pathOf(backend.send("POST", table + "/rematch?keepScore=true", "")))
                    .isNotIn(table, next);
            assertThat(pathOf(backend.send("POST", table + "/rematch", "")))
                    .isEqualTo(next)
                    .isNotEqualTo(table);
        }
    }

    @Test
    void aGameThatIsTooLongIsRefusedAlike() throws IOException {
        String game = "{\"format\": 1, \"outcomes\": [" + "0,".repeat(Table.LONGEST_GAME) + "0]}";
        assertSame(client.send("POST", "/api/page/open", game).expect(413), own("POST", "/api/page/open", game));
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
                    "/api/tables",
                    Json.onOneLine(rules.get().put("seats", seats).put("seed", seed)));
            assertSameAnswer("odds", i % 2 == 0 ? "json" : "page", Json.onOneLine(rules.get()));
            assertSameAnswer(
                    "simulations",
                    i % 2 == 0 ? "csv" : "json",
                    Json.onOneLine(rules.get().put("games", 17_000).put("seed", seed)));
            Object typed = Map.of(
                    setup.type().spinnerOrDice().key(), setup.text(setup.type().spinnerOrDice()));
            assertSameAnswer(
                    "tally",
                    "page",
                    Json.onOneLine(
                            Map.of("game", setup.type().id(), "typed", typed, "students", 1 + i % 3, "seed", seed)));
        }
    }

    @Test
    void thePinnedSavedGamesOpenAndGoOnAlike() throws IOException {
        for (String kept : List.of("format-1", "release-1.0/saved", "release-1.1/saved", "release-1.2/saved")) {
            try (Stream<Path> files = Files.list(Path.of("src/test/resources", kept))) {
                for (Path file : files.toList()) {
                    assertSameGame("/api/page/open", Files.readString(file));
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
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"dice": "3d6", "event": "9-12", "students": 28, "trials": 108, "seed": 7}
            {"dice": "d4+d6", "by": "product", "event": "prime", "seed": 7}
            {"spinner": "1,2,561,1000001,1000003,2147483659", "event": "prime", "seed": 7}
            {"spinner": "Red,red,grün,=1", "event": "RED", "students": 3, "seed": 7}
            {"spinner": "10,2,2", "event": "even", "seed": 7}
            {"dice": "5d20", "seed": 7}
            {"steps": "Bag grün: 9, white:3, THEN spinner a:40,b:60 ×2", "howMany": "A", "event": "1-2", "seed": 7}
            {"steps": "spinner -3,4000000000 x4", "by": "product", "students": 2, "seed": 7}
            {"steps": "spinner red,blue then coin", "event": "red heads", "seed": 7}
            {"steps": "bag a:100,b:100 x10"}
            {"steps": "bag a:1000,b:999 x4 without replacement", "event": "same", "students": 2, "seed": 7}
            {"steps": "d10 x15", "by": "lowest", "event": "1", "seed": 7}
            {"steps": "spinner grün 12,5%; b 7/8 and then bag of 3 red, blue=2 twice", "seed": 7}
            {"steps": "bag 1 to 4 then spinner a:1 b:2 then spinner é,\\"now then\\":2", "seed": 7}
            {"spinner": "3 cats and 2 dogs, red blue"}
            {"outcomes": "side,up,down", "event": "up", "counts": "side,up,down\\n30,2,4"}
            {"dice": "6", "event": "7", "seed": 7}
            """)
    void experimentsGetTheSameAnswers(String body) throws IOException {
        assertSameAnswer("tally", "page", body);
    }

    @Test
    void teachersSheetsAreReadAlike() throws IOException {
        List<String> sheets = new ArrayList<>(
                List.of("Bo 4 6 5 7 3 5", "1;2;3;4;5;6\n'4;6,0;5;7;3;5\n1/6;1/6", "3 + 4\n6+6", "dog : 1"));
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/counts"))) {
            for (Path file : files.toList()) {
                sheets.add(Decoding.spreadsheet(Files.readAllBytes(file)));
            }
        }
        for (String sheet : sheets) {
            for (String field : List.of("counts", "results")) {
                assertSameAnswer("tally", "page", Json.onOneLine(Map.of("dice", "6", field, sheet)));
                assertSameAnswer("tally", "json", Json.onOneLine(Map.of("dice", "6,6", field, sheet)));
            }
        }
        for (SampleSheetsTest.Sample sample : SampleSheetsTest.samples()) {
            assertSameAnswer("page/sheet", "json", Json.onOneLine(sample.request()));
        }
        assertSameAnswer("tally", "json", """
                {"dice": 2, "counts": "N,a,b\\nAl,3,4\\nBo,5,6", "cells": "$b$3:C3"}""");
        assertSameAnswer("tally", "page", "{\"dice\": \"2\", \"grid\": [[], [\"\", \"3\", \"4\"]]}");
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
                "/api/tables",
                "{\"game\": \"chicago\", \"seed\": 1, \"seats\": [{\"name\": \"O'Neil\"}, {\"name\": \"Işık\"}, {\"name\": \"νικοσ\"}, {\"name\": \""
                        + name + "\"}]}");
    }
}
