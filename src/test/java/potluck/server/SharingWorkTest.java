package potluck.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Samples;
import potluck.api.Questions;
import potluck.api.RequestException;
import potluck.engine.Rules;
import potluck.engine.Seed;
import potluck.games.Games;
import potluck.setup.Setup;
import potluck.simulation.Simulation;
import potluck.table.Table;

/** The guards that keep one request from holding up the others. They are tested by counting, never by the clock. */
class SharingWorkTest extends ServerTest {

    private Socket startPosting(String path, int length, String start) throws IOException {
        URI address = URI.create(server.address());
        Socket socket = new Socket(address.getHost(), address.getPort());
        socket.getOutputStream()
                .write(("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + length + "\r\n\r\n"
                                + start)
                        .getBytes(UTF_8));
        return socket;
    }

    private static <T> List<T> atOnce(int times, Supplier<T> work) {
        return Stream.generate(() -> CompletableFuture.supplyAsync(work, task -> new Thread(task).start()))
                .limit(times)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }

    @Test
    void jobsBeyondTheLimitAreRefusedUntilOneEnds() throws IOException {
        JobLimiter jobs = new JobLimiter(1, 2);

        Throwable refusal = jobs.admit(() -> jobs.admit(() -> catchThrowable(() -> jobs.run(() -> 0))));
        assertThat(refusal)
                .isInstanceOfSatisfying(
                        RequestException.class,
                        full -> assertThat(full.status()).isEqualTo(429));
        assertThatThrownBy(() -> jobs.run(() -> List.of().get(0))).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(jobs.admit(() -> jobs.run(() -> "room again"))).isEqualTo("room again");
    }

    @Test
    void aSimulationGivesUpItsCoreAfterEveryLotAndStopsWhenItsCallerGoes() throws IOException {
        JobLimiter oneCore = new JobLimiter(1, 9);
        QuestionRoutes routes = new QuestionRoutes(new Questions(Games.ALL), oneCore, oneCore);
        Simulation large = new Simulation(Samples.setup("chicago"), 10_000_000, new Seed(1));
        Simulation small = new Simulation(Samples.setup("chicago"), 10, new Seed(1));
        List<Long> playedAtEachLook = new ArrayList<>();

        routes.playWhile(
                () -> {
                    assertThat(catchThrowable(() -> routes.playWhile(() -> true, small)))
                            .isNull();
                    playedAtEachLook.add(large.played());
                    return playedAtEachLook.size() < 2;
                },
                large);

        assertThat(small.played()).isEqualTo(10);
        assertThat(playedAtEachLook).containsExactly(large.played() / 2, large.played());
    }

    @Test
    void aCallerWhoHangsUpGetsOnlyTheGamesPlayedSoFar() throws IOException {
        CompletableFuture<Void> hungUp = new CompletableFuture<>();
        restart(
                Caps.USUAL,
                new StandInGame() {
                    @Override
                    public Rules rules(Setup setup) {
                        hungUp.join();
                        return super.rules(setup);
                    }
                }.alone());
        String question = "{\"game\": \"stand-in\", \"games\": 1e7}";

        try (Socket caller = startPosting("/api/simulations", question.length(), question)) {
            caller.shutdownOutput();
            hungUp.complete(null);

            assertThat(new String(caller.getInputStream().readAllBytes(), UTF_8))
                    .contains("\"partial\": true");
        }
    }

    @ParameterizedTest
    @CsvSource({"page/preview,false", "suggest,true"})
    void aPageThatHangsUpStopsItsSearchButAProgramMayStillWait(String route, boolean searched) throws IOException {
        CompletableFuture<Void> hungUp = new CompletableFuture<>();
        restart(
                Caps.USUAL,
                new StandInGame() {
                    @Override
                    public List<List<Setup>> variations(Setup start) {
                        hungUp.join();
                        return List.of(List.of(start.withTyped(size(), "9,9")));
                    }
                }.alone());
        String question = "{\"game\": \"stand-in\", \"minutes\": 2}";

        try (Socket caller = startPosting("/api/" + route, question.length(), question)) {
            caller.shutdownOutput();
            hungUp.complete(null);

            assertThat(new String(caller.getInputStream().readAllBytes(), UTF_8).contains("--dice 9,9"))
                    .isEqualTo(searched);
        }
    }

    @Test
    void aLongTablesChancesCountAsACalculation() throws IOException {
        restart(new Caps(1 << 20, 1 << 20, 9, 9, 0));

        client.post("/api/tables", "{'game': 'chicago', 'seats': [{}, {}], 'rules': {'dice': [99, 99]}}")
                .expect(429);
        client.create(TWO_HUMANS);
    }

    @Test
    void anUploadThatStallsHoldsUpNoOther() throws IOException {
        String saved = Samples.resource("format-1/cherry-o.json") + " ".repeat(20_000);
        try (Socket stalled = startPosting("/api/tables", 20_000, " ".repeat(18_000))) {
            client.create(saved);
            client.create(saved);

            assertThat(stalled.getInputStream().available()).isZero();
        }
    }

    @Test
    void theCapOnGamesHoldsExactlyUnderARush() throws IOException {
        restart(new Caps(1 << 20, 1 << 20, 5, 9, 9));

        assertThat(atOnce(12, () -> client.post("/api/tables", TWO_HUMANS).status()))
                .filteredOn(status -> status == 201)
                .hasSize(5);
        assertThat(home.toFile().list()).hasSize(5);
    }

    @Test
    void aGameStopsAtTheLengthThatCanStillBeUploaded() {
        String table = client.create(
                "{'format': 1, 'game': 'cherry-o', 'rules': {}, 'seats': [{'name': 'Ann'}], 'seed': 1, 'outcomes': ["
                        + "'dog',".repeat(Table.LONGEST_GAME - 2) + "'dog']}");

        client.turn(table, Table.LONGEST_GAME - 1).expect(200);
        client.turn(table, Table.LONGEST_GAME).expect(422);
        client.create(client.get(table + "/file").body());
    }
}
