package potluck.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.Client;
import potluck.Served;

/** Times requests that must not wait for others, each beside the same on an idle server. */
final class BusyServer {
    private static final int RUNS = 11;
    private static final String LARGEST =
            "{'game': 'chicago', 'players': 12, 'rules': {'dice': [100, 100]}, 'games': 1e7}";

    private BusyServer() {}

    static void measure() throws IOException, InterruptedException {
        System.out.println("\n| Request | Idle | Busy | Ratio |\n|---|---|---|---|");
        try (Served server = Load.serve()) {
            Client client = new Client(server.address());
            IntConsumer small = run -> client.post("/api/simulations", "{'game': 'cherry-o', 'games': 10}")
                    .expect(200);
            print(
                    "A turn on 16 twelve-seat d100 tables, and on 80",
                    turnsOnLongTables(client, 16),
                    turnsOnLongTables(client, 80));
            double idle = medianMillis(RUNS, small);
            for (int i = 0; i < 2; i++) {
                CompletableFuture.runAsync(
                        () -> client.post("/api/simulations", LARGEST), task -> new Thread(task).start());
            }
            Thread.sleep(2_000);
            print("A 10-game simulation, and while two of the largest run", idle, medianMillis(RUNS, small));
        }
    }

    /** Each is 2,300 turns in. Eighty are more than the server keeps in memory. */
    private static double turnsOnLongTables(Client client, int count) {
        String seats =
                IntStream.range(0, 12).mapToObj(seat -> "{'human': true}").collect(Collectors.joining(","));
        String saved = "{'format': 1, 'game': 'chicago', 'rules': {'dice': [100, 100]}, 'seed': 1, 'seats': [" + seats
                + "], 'outcomes': [" + "'50+50',".repeat(2_299) + "'1+1']}";
        List<String> tables =
                Stream.generate(() -> client.create(saved)).limit(count).toList();
        return medianMillis(
                3 * count,
                run -> client.turn(tables.get(run % count), 2_300 + run / count).expect(200));
    }

    static double medianMillis(int runs, IntConsumer work) {
        double[] millis = new double[runs];
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            work.accept(run);
            millis[run] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return millis[runs / 2];
    }

    static void print(String name, double yardstick, double millis) {
        System.out.printf(
                Locale.ROOT, "| %s | %.0f ms | %.0f ms | %.2f |%n", name, yardstick, millis, millis / yardstick);
    }
}
