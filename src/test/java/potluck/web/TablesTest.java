package potluck.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import potluck.Client;
import potluck.Samples;
import potluck.Tree;
import potluck.data.Json;
import potluck.engine.Chance;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.odds.Solver;
import potluck.report.OddsReport;
import potluck.report.Report;
import potluck.report.ResultsReport;
import potluck.simulation.Simulation;
import potluck.table.GameFile;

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
        Game expected = Samples.table(Samples.rules("cherry-o players=2"), 42)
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
        restart(new Caps(1, 1, 9, 9, 9));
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
        assertThat(client.turn(table, 7).expect(422).json().text("error")).contains("potluck resume");
    }

    @Test
    void oddsAndSimulationsAreWhatTheCommandsPrint() throws InterruptedException {
        Rules rules = Samples.rules("cherry-o headStart=0,3");
        String question = "'game': 'cherry-o', 'rules': {'headStart': [0, 3]}";
        Report odds = new OddsReport(Solver.of(rules).odds());
        Report results = new ResultsReport(new Simulation(rules, 1000, new Chance(5)).run(2, played -> {}));
        assertThat(client.post("/api/odds", "{" + question + "}").body()).isEqualTo(Json.indented(odds.json()) + "\n");
        assertThat(client.post("/api/odds?format=csv", "{" + question + "}").body())
                .isEqualTo(odds.csv() + "\n");
        assertThat(client.post("/api/simulations", "{" + question + ", 'games': 1e3, 'seed': '5'}")
                        .body())
                .isEqualTo(Json.indented(results.json()) + "\n");
    }
}
