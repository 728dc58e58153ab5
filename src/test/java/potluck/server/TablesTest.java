package potluck.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Client;
import potluck.Samples;
import potluck.Tree;
import potluck.data.Json;
import potluck.engine.Game;
import potluck.report.Report;
import potluck.report.odds.OddsReport;
import potluck.report.odds.ResultsReport;
import potluck.setup.Setup;
import potluck.storage.GameFile;

class TablesTest extends ServerTest {
    @Test
    void aTableIsPlayedToItsEndAndOnlyThenShowsItsSeed() {
        String table = client.create(
                "{'game': 'cherry-o', 'seats': [{'human': false}, {'name': 'Ann', 'human': true}], 'seed': 42}");
        Tree now = client.get(table).json();
        assertThat(now.show("seats")).isEqualTo("[{'name':'Alphie','human':false},{'name':'Ann','human':true}]");
        assertThat(now.at("turns.0").keys())
                .containsExactly("round", "seat", "outcome", "index", "before", "after", "text");
        assertThat(now.number("chances.0.wins.0")).isCloseTo(0.518720469382, within(1e-11));
        while (now.at("next").value() != null) {
            assertThat(now.number("next")).isOne();
            assertThat(now.node().keys()).doesNotContain("seed");
            now = client.turn(table, now.size("turns")).expect(200).json();
        }
        Game expected = Samples.table(Samples.setup("cherry-o players=2"), 42)
                .playComputers()
                .game();
        assertThat(now.text("seed")).isEqualTo("42");
        assertThat(now.size("turns")).isEqualTo(expected.position().turns());
        assertThat(now.number("winners.0"))
                .isEqualTo((double) expected.winners().get(0));
        assertThat(now.size("chances")).isEqualTo(expected.lastTurn().round() + 1);
        client.turn(table, now.size("turns")).expect(409);
    }

    @Test
    void everybodyWhoAsksForARematchComesToTheSameUnfinishedTable() {
        String first = client.create("{'game': 'chicago', 'seats': [{'name': 'Ann'}], 'rules': {'dice': [1, 1]}}");
        Tree over = client.turn(first, 0).json();
        Tree second = client.post(first + "/rematch", "").expect(200).json();
        assertThat(second.size("turns")).isZero();
        assertThat(second.show("seats") + second.show("rules")).isEqualTo(over.show("seats") + over.show("rules"));
        assertThat(client.post(first + "/rematch", "").json()).isEqualTo(second);

        client.turn("/api/tables/" + second.text("id"), 0).expect(200);
        assertThat(client.post(first + "/rematch", "").json().text("id")).isNotIn(over.text("id"), second.text("id"));
    }

    @Test
    void aRotatedRematchPassesTheFirstTurnOnAndEachPlayerKeepsTheirWins() {
        String first = client.create("{'game': 'cherry-o', 'seats': [{'name': 'Ann', 'face': 'owl'}, {'name': 'Ben'},"
                + " {'name': 'Cy'}], 'rules': {'cherries': 1, 'spinner': ['1']}}");
        client.turn(first, 0).expect(200);
        assertThat(client.post(first + "/rematch", "").json().text("seats.0.name"))
                .isEqualTo("Ann");

        Tree second = client.post(first + "/rematch?rotate=true", "").json();
        assertThat(second.show("seats")).matches(".*Ben.*Cy.*Ann.*owl.*");
        assertThat(second.show("earlierGames")).isEqualTo("{'wins':[0,0,1],'rivalWins':0,'rotations':1}");
        assertThat(client.post(first + "/rematch?rotate=true", "").json()).isEqualTo(second);

        // A device that is still at the first game's ending misses nothing.
        client.turn("/api/tables/" + second.text("id"), 0).expect(200);
        Tree third = client.post(first + "/rematch?rotate=true", "").json();
        assertThat(third.show("seats")).matches(".*Cy.*Ann.*Ben.*");
        assertThat(third.show("earlierGames.wins")).isEqualTo("[0,1,1]");

        String file = client.get("/api/tables/" + third.text("id") + "/file").body();
        assertThat(client.get(client.create(file)).json().show("earlierGames")).isEqualTo(third.show("earlierGames"));
        String withAnother =
                file.replace("[0, 0, 0]", "[0, 0, 0, 0]").replace("\"seats\": [", "\"seats\": [{'name': 'Di'},");
        assertThat(client.get(client.create(withAnother)).json().show("earlierGames.wins"))
                .isEqualTo("[0,0,0,0]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            chicago       | 'dice': [1, 1] | '1+1', '1+1' | [1,1] | 0
            chicago       | 'dice': [1, 1] | '1+1'        | [0,0] | 0
            beat-the-bird | 'cherries': 1  | 1            | [1,1] | 0
            beat-the-bird | 'hops': 1      | 'bird'       | [0,0] | 1
            """)
    void aTieIsAWinForEachAndATeamWinsOrLosesTogether(String game, String rules, String turns, String wins, int lost) {
        String table = client.create("{'format': 1, 'game': '" + game + "', 'rules': {" + rules
                + "}, 'seats': [{'name': 'Ann'}, {'name': 'Ben'}], 'seed': 1, 'outcomes': [" + turns + "]}");

        Tree next = client.post(table + "/rematch", "").json();
        assertThat(next.show("earlierGames.wins")).isEqualTo(wins);
        assertThat(next.number("earlierGames.rivalWins")).isEqualTo(lost);
    }

    @Test
    void theSetUpIsToldHowOftenAPlayerOfChicagoScoresNothing() {
        String chicago = "{'game': 'chicago', 'rules': {'eitherDie': %s}}";
        assertThat(client.post("/api/page/preview", chicago.formatted(false))
                        .json()
                        .number("scoresNothing"))
                .isCloseTo(0.345890706275, within(1e-11));
        assertThat(client.post("/api/page/preview", chicago.formatted(true))
                        .json()
                        .number("scoresNothing"))
                .isBetween(0.01, 0.05);
    }

    @Test
    void theChancesNowFollowEveryTurn() {
        Tree table = client.post(
                        "/api/tables", Samples.resource("format-1/chicago.json").replace(", \"2+3\"", ""))
                .json();
        // Ann leads by 6 to 3 with one roll left, which scores 5 in one way of six.
        assertThat(table.number("chancesNow.wins.1")).isCloseTo(1.0 / 6, within(1e-15));
        assertThat(table.number("chancesNow.turns")).isEqualTo(7);
        assertThat(table.size("chances")).isEqualTo(4);
    }

    @Test
    void manyTapsAtOncePlayOneTurn() {
        String table = client.create(TWO_HUMANS);
        List<CompletableFuture<Client.Answer>> taps = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> client.turn(table, 0), task -> new Thread(task).start()))
                .limit(12)
                .toList();
        List<Client.Answer> answers = taps.stream().map(CompletableFuture::join).toList();
        assertThat(answers)
                .extracting(Client.Answer::status)
                .containsOnly(200, 409)
                .containsOnlyOnce(200);
        assertThat(answers).allMatch(answer -> answer.json().size("turns") == 1);
    }

    @Test
    void listenersHearTheTableAtOnceAndAfterEveryChange() throws IOException {
        String table = client.create(TWO_HUMANS);
        try (Client.Events events = client.listen(table)) {
            assertThat(events.next().size("turns")).isZero();
            Tree after = client.turn(table, 0).json();
            assertThat(events.next()).isEqualTo(after);
            client.send("DELETE", table, "").expect(204);
            assertThat(events.next()).isNull();
        }
        client.get(table).expect(404);
        client.get(table + "/events").expect(404);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void tablesOutliveMemoryAndTheServer() throws IOException {
        String table = client.create(TWO_HUMANS);
        Tree played = client.turn(table, 0).json();
        restart(new Caps(1, 1 << 20, 9, 9, 9));
        assertThat(client.get(table).json()).isEqualTo(played);
        client.create(TWO_HUMANS);
        client.turn(table, 1).expect(200);
        assertThat(client.turn(table, 2).json().size("turns")).isEqualTo(3);
    }

    @Test
    void turnsPlayedInATerminalAreNotOverwritten() throws IOException {
        String table = client.create(TWO_HUMANS);
        GameFile file = GameFile.open(fileOf(table), Samples.CATALOG);
        file.save(file.table().playNext().playNext());
        assertThat(client.turn(table, 0).expect(409).json().size("turns")).isEqualTo(2);
    }

    @Test
    void listenersHearOfATerminalsTurnUnaskedThoughTheTableIsNotInMemory() throws IOException {
        restart(new Caps(1, 1 << 20, 9, 9, 9));
        String table = client.create(TWO_HUMANS);
        try (Client.Events events = client.listen(table)) {
            assertThat(events.next().size("turns")).isZero();
            client.get(table).expect(200);
            GameFile file = GameFile.open(fileOf(table), Samples.CATALOG);
            file.save(file.table().playNext());

            assertThat(events.next().size("turns")).isOne();
        }
    }

    @Test
    void aScorekeeperRecordsAndUndoesEachTurnOnce() {
        String table =
                client.create("{'game': 'cherry-o', 'seats': [{}, {}], 'rules': {'cherries': 4}, 'keepScore': true}");
        client.post(table + "/undo", "{'turn': 0}").expect(422);
        assertThat(client.post(table + "/turns", "{'turn': 0, 'outcome': 7}")
                        .expect(400)
                        .json()
                        .text("field"))
                .isEqualTo("outcome");
        client.post(table + "/turns", "{'turn': 0, 'outcome': 'Bird'}").expect(200);
        client.post(table + "/turns", "{'turn': 0, 'outcome': 'bird'}").expect(409);
        assertThat(client.post(table + "/turns", "{'turn': 1, 'outcome': 4}")
                        .json()
                        .show("winners"))
                .isEqualTo("[1]");

        Tree undone = client.post(table + "/undo", "{'turn': 2}").expect(200).json();
        client.post(table + "/undo", "{'turn': 2}").expect(409);

        assertThat(undone.show("winners") + undone.size("turns") + undone.size("chances"))
                .isEqualTo("[]11");
        assertThat(client.post(table + "/turns", "{'turn': 1, 'outcome': 1}")
                        .json()
                        .number("chances.1.wins.1"))
                .isLessThan(1);
        assertThat(client.post(table + "/rematch", "").json().at("keepScore").truth())
                .isFalse();
        assertThat(client.post(table + "/rematch?keepScore=true", "")
                        .json()
                        .at("keepScore")
                        .truth())
                .isTrue();
    }

    @Test
    void aTableThatDrawsTakesNoOutcomeAndNoUndo() {
        String table = client.create(TWO_HUMANS);
        client.post(table + "/turns", "{'turn': 0, 'outcome': '1+1'}").expect(400);
        client.turn(table, 0).expect(200);
        client.post(table + "/undo", "{'turn': 1}").expect(422);
    }

    @Test
    void theServerNamesTheLatestGamesToFinish() throws IOException {
        String table = client.create(TWO_HUMANS);
        client.create("{'game': 'chicago', 'seats': [{}]}");
        Files.writeString(home.resolve("from-a-terminal.json"), Samples.resource("format-1/cherry-o.json"));

        assertThat(server.unfinishedLinks()).containsExactly(origin() + table.replace("/api/tables", "/table"));
    }

    @Test
    void aTurnThatCannotBeSavedIsNotPlayed() throws IOException {
        String table = client.create(TWO_HUMANS);
        Files.createDirectory(home.resolve("." + fileOf(table).getFileName() + ".tmp"));
        assertThat(client.turn(table, 0).expect(503).json().text("error")).contains("nothing has changed");
        assertThat(client.get(table).json().size("turns")).isZero();
    }

    @Test
    void aSavedGameGoesUpAndComesDownTheSame() {
        String saved = Samples.resource("format-1/cherry-o.json");
        Client.Answer download = client.get(client.create(saved + " ".repeat(100_000)) + "/file");
        assertThat(download.body()).isEqualTo(saved);
        assertThat(download.header("Content-Disposition")).isEqualTo("attachment; filename=\"cherry-o.json\"");
    }

    @Test
    void nothingIsDrawnForAScorekeepingGame() {
        String table = client.create(Samples.resource("format-1/chicago.json").replace(", \"2+3\"", ""));
        assertThat(client.turn(table, 7).expect(422).json().text("error")).contains("Give the outcome");
    }

    @Test
    void oddsAndSimulationsAreWhatTheCommandsPrint() throws InterruptedException {
        Setup setup = Samples.setup("cherry-o headStart=0,3");
        String question = "'game': 'cherry-o', 'rules': {'headStart': [0, 3]}";
        Report odds = OddsReport.of(setup);
        Report results = new ResultsReport(Samples.simulate(setup, 1000, 5));
        assertThat(client.post("/api/odds", "{" + question + "}").body()).isEqualTo(Json.indented(odds.json()) + "\n");
        assertThat(client.post("/api/odds?format=csv", "{" + question + "}").body())
                .isEqualTo(odds.csv().plain());
        assertThat(client.post(
                                "/api/odds?format=excel-semicolon",
                                "{'game': 'cherry-o', 'typed': {'headStart': '０ ３'}}")
                        .body())
                .isEqualTo(odds.csv().forExcel(','));
        assertThat(client.post("/api/simulations", "{" + question + ", 'games': 1e3, 'seed': '5'}")
                        .body())
                .isEqualTo(Json.indented(results.json()) + "\n");
    }
}
