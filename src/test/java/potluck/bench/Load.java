package potluck.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import potluck.Client;
import potluck.Served;

/** Plays 2,000 tables at once, each with a listener, and checks that no turn is lost. */
final class Load {
    private static final int TABLES = 2_000;
    private static final int MEAN_PAUSE_MILLIS = 5_000;
    private static final int TURNS = 12;

    /** Every turn is a human's. */
    private static final String TABLE = "{'game': 'chicago', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}]}";

    private final Client client;
    private final Queue<Double> millis = new ConcurrentLinkedQueue<>();
    private final AtomicInteger lost = new AtomicInteger();

    private Load(Client client) {
        this.client = client;
    }

    static void measure() throws Exception {
        System.out.println(
                "\n| Tables | Turns | Lost | Median | 99th percentile | Slowest |\n|---|---|---|---|---|---|");
        // The players share the server's cores, so their own warming up is done first, on another server.
        try (Served practice = serve()) {
            new Load(new Client(practice.address())).play(TABLES / 10, 0);
        }
        try (Served server = serve()) {
            new Load(new Client(server.address()))
                    .play(TABLES, MEAN_PAUSE_MILLIS)
                    .print();
        }
    }

    static Served serve() throws IOException {
        return new Served(Files.createTempDirectory(Path.of("target"), "load"), 0);
    }

    private Load play(int count, int pause) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Callable<Void>> tables = new ArrayList<>();
        Random seeds = new Random(1);
        for (int i = 0; i < count; i++) {
            String table = client.create(TABLE);
            Client.Events events = client.listen(table);
            Random random = new Random(seeds.nextLong());
            tables.add(() -> playTable(table, events, () -> random.nextInt(2 * pause + 1)));
        }
        for (Future<Void> table : threads.invokeAll(tables)) {
            table.get();
        }
        threads.shutdown();
        return this;
    }

    private void print() {
        double[] sorted =
                millis.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "| %,d | %,d | %d | %.0f ms | %.0f ms | %.0f ms |%n",
                TABLES,
                sorted.length,
                lost.get(),
                sorted[sorted.length / 2],
                sorted[sorted.length * 99 / 100],
                sorted[sorted.length - 1]);
    }

    /** A turn is lost if the listener does not hear of it, or the saved file does not hold it. */
    private Void playTable(String table, Client.Events events, IntSupplier pause) throws InterruptedException {
        try (events) {
            events.next();
            for (int turn = 0; turn < TURNS; turn++) {
                Thread.sleep(pause.getAsInt());
                long start = System.nanoTime();
                client.turn(table, turn).expect(200);
                millis.add((System.nanoTime() - start) / 1e6);
                lost.addAndGet(turn + 1 - events.next().size("turns"));
            }
            lost.addAndGet(TURNS - client.get(table + "/file").json().size("outcomes"));
        }
        return null;
    }
}
