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

/** Plays more and more tables at once, each with a listener, until their turns are no longer served promptly. */
final class Load {
    private static final List<Integer> TABLES = List.of(250, 500, 1_000, 2_000);
    private static final int PROMPT_MILLIS = 1_000;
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
            new Load(new Client(practice.address())).play(TABLES.get(0), 0);
        }
        for (int tables : TABLES) {
            try (Served server = serve()) {
                Load load = new Load(new Client(server.address())).play(tables, MEAN_PAUSE_MILLIS);
                load.print(tables);
                if (load.percentile(99) > PROMPT_MILLIS) {
                    return;
                }
            }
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

    private double percentile(int percent) {
        List<Double> sorted = millis.stream().sorted().toList();
        return sorted.get((sorted.size() - 1) * percent / 100);
    }

    private void print(int tables) {
        System.out.printf(
                Locale.ROOT,
                "| %,d | %,d | %d | %.0f ms | %.0f ms | %.0f ms |%n",
                tables,
                millis.size(),
                lost.get(),
                percentile(50),
                percentile(99),
                percentile(100));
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
