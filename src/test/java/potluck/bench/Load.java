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
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import potluck.Client;
import potluck.Served;
import potluck.Tree;

/** Plays 200 tables at once, each with a listener, while simulations run, and checks that no turn is lost. */
final class Load {
    private static final int TABLES = 200;

    /** A child takes several seconds over a turn. These players take a fifth of that. */
    private static final int MEAN_PAUSE_MILLIS = 1000;

    /** 22 turns, all of them a human's. */
    private static final String TABLE = "{'game': 'chicago', 'seats': [{'name': 'Ann'}, {'name': 'Ben'}]}";

    private final Client client;
    private final Queue<Double> millis = new ConcurrentLinkedQueue<>();
    private final AtomicInteger lost = new AtomicInteger();

    private Load(Client client) {
        this.client = client;
    }

    static void measure() throws Exception {
        System.out.println(
                "\n| 200 tables | Turns | Lost | Median | 99th percentile | Slowest |\n|---|---|---|---|---|---|");
        // The players share the server's cores, so their own warming up is done first, on another server.
        try (Served practice = serve()) {
            new Load(new Client(practice.address())).play(0, false);
        }
        try (Served server = serve()) {
            Client client = new Client(server.address());
            new Load(client).play(MEAN_PAUSE_MILLIS, false).print("On a server just started");
            new Load(client).play(MEAN_PAUSE_MILLIS, true).print("While simulations run");
            new Load(client).play(0, true).print("With no pauses, while simulations run");
        }
    }

    private static Served serve() throws IOException {
        return new Served(Files.createTempDirectory(Path.of("target"), "load"), 0);
    }

    private Load play(int pause, boolean simulating) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        AtomicBoolean busy = new AtomicBoolean(simulating);
        Future<?> simulations = threads.submit(() -> {
            while (busy.get()) {
                client.post("/api/simulations", "{'game': 'chicago', 'players': 12, 'games': 1e7}")
                        .expect(200);
            }
        });
        List<Callable<Void>> tables = new ArrayList<>();
        for (int i = 0; i < TABLES; i++) {
            String table = client.create(TABLE);
            Client.Events events = client.listen(table);
            Random random = new Random(i);
            tables.add(() -> playTable(table, events, () -> random.nextInt(2 * pause + 1)));
        }
        for (Future<Void> table : threads.invokeAll(tables)) {
            table.get();
        }
        busy.set(false);
        simulations.get();
        threads.shutdown();
        return this;
    }

    private void print(String name) {
        double[] sorted =
                millis.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %d | %.0f ms | %.0f ms | %.0f ms |%n",
                name,
                sorted.length,
                lost.get(),
                sorted[sorted.length / 2],
                sorted[sorted.length * 99 / 100],
                sorted[sorted.length - 1]);
    }

    /** A turn is lost if the listener does not hear of it, or the saved file does not hold it. */
    private Void playTable(String table, Client.Events events, IntSupplier pause) throws InterruptedException {
        try (events) {
            int turns = 0;
            for (Tree heard = events.next(); heard.at("next").value() != null; turns++) {
                Thread.sleep(pause.getAsInt());
                long start = System.nanoTime();
                client.turn(table, turns).expect(200);
                millis.add((System.nanoTime() - start) / 1e6);
                heard = events.next();
                lost.addAndGet(turns + 1 - heard.size("turns"));
            }
            lost.addAndGet(turns - client.get(table + "/file").json().size("outcomes"));
        }
        return null;
    }
}
