package potluck.server;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import potluck.api.Questions;
import potluck.setup.Catalog;
import potluck.storage.SaveFolder;

/** The web server: the page, and the routes behind it. */
public final class Server implements AutoCloseable {
    private static final int SECONDS_BETWEEN_PINGS = 10;

    private static final int SECONDS_BETWEEN_CHORES = 2;
    private static final int LINKS_TO_PRINT = 5;
    private static final int FILES_TO_LOOK_AT = 200;

    private final SaveFolder folder;
    private final Addresses addresses;
    private final Javalin javalin;
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(2);

    /** Starts to listen. Whatever goes wrong later is told to the log. */
    public Server(String host, int port, Catalog catalog, SaveFolder folder, Caps caps, Consumer<String> log)
            throws IOException {
        addresses = Addresses.of(host);
        this.folder = folder;
        int atOnce = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);
        JobLimiter calculations = new JobLimiter(atOnce, caps.jobs());
        JobLimiter simulations = new JobLimiter(atOnce, caps.jobs());
        Subscribers subscribers = new Subscribers(caps);
        Tables tables = new Tables(folder, caps, subscribers, new TableCache(caps, calculations), log);
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.prefer405over404 = true;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.routes.before(new OriginGuard(addresses)::check);
            Replies.explainFailures(config, log);
            new Pages(addresses).addTo(config);
            new TableRoutes(tables, catalog, addresses, new JobLimiter(1, caps.jobs())).addTo(config.routes);
            new QuestionRoutes(new Questions(catalog), calculations, simulations).addTo(config.routes);
        });
        listen(port);
        chores.execute(folder::removeStaleDrafts);
        repeat(subscribers::ping, SECONDS_BETWEEN_PINGS, log);
        repeat(() -> lookAfter(tables, log), SECONDS_BETWEEN_CHORES, log);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The chores repeat until the server closes.
    private void repeat(Runnable chore, long seconds, Consumer<String> log) {
        chores.scheduleWithFixedDelay(outlivingFailures(chore, log), 0, seconds, TimeUnit.SECONDS);
    }

    /** An executor never again runs a task that has thrown, even if another thread's work used up the memory. */
    static Runnable outlivingFailures(Runnable chore, Consumer<String> log) {
        return () -> {
            try {
                chore.run();
            } catch (RuntimeException | Error failure) {
                log.accept("A fault in Potluck: " + failure);
            }
        };
    }

    private void listen(int port) throws IOException {
        try {
            javalin.start(addresses.address().getHostAddress(), port);
        } catch (JavalinException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String reason = String.valueOf(cause.getMessage());
            String inUse = "Port " + port + " is already in use. Choose another with --port, or let --port 0 pick one";
            String other = "Cannot listen on " + addresses.host() + ", port " + port + ": " + reason;
            throw new IOException(reason.contains("in use") ? inUse : other, failure);
        }
    }

    private static void lookAfter(Tables tables, Consumer<String> log) {
        try {
            tables.noticeOutsideChanges();
        } catch (IOException | UncheckedIOException failure) {
            log.accept("Warning: could not look after the saved-games folder: " + failure.getMessage());
        }
    }

    /** The address for this machine's own browser. */
    public String address() {
        return addresses.local(javalin.port());
    }

    /** The addresses for other devices, the likeliest first. */
    public List<String> sharedAddresses() throws IOException {
        return addresses.shared(javalin.port());
    }

    /** A browser lists games by the server's address, so after a change of address these are the way back to them. */
    public List<String> unfinishedLinks() throws IOException {
        String start = sharedAddresses().stream().findFirst().orElse(address());
        return folder.unfinished(FILES_TO_LOOK_AT)
                .map(file -> file.getFileName().toString().replace(".json", ""))
                .filter(TableIds::isValid)
                .limit(LINKS_TO_PRINT)
                .map(id -> start + "table/" + id)
                .toList();
    }

    @Override
    public void close() {
        chores.shutdownNow();
        javalin.stop();
    }
}
