package potluck.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import potluck.engine.Catalog;
import potluck.table.Shelf;

/** The web server: the page, and the routes behind it. */
public final class Server implements AutoCloseable {
    private static final int SECONDS_BETWEEN_PINGS = 10;

    private final Site site;
    private final Javalin javalin;
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(2);

    /** Starts to listen. Whatever goes wrong later is told to the log. */
    @SuppressWarnings("FutureReturnValueIgnored") // The chores repeat until the server closes.
    public Server(String host, int port, Catalog catalog, Shelf shelf, Caps caps, Consumer<String> log)
            throws IOException {
        site = Site.of(host);
        Audience audience = new Audience(caps.streams());
        Tables tables = new Tables(shelf, catalog, caps, audience);
        int atOnce = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);
        javalin = Javalin.create(config -> {
            configure(config);
            config.routes.before(new Guard(site)::check);
            Replies.explainFailures(config, log);
            Pages.addTo(config.routes);
            new TableRoutes(tables, catalog, site, new Gate("upload", 1, caps.jobs())).addTo(config.routes);
            new OddsRoutes(
                            catalog,
                            new Gate("calculation", atOnce, caps.jobs()),
                            new Gate("simulation", atOnce, caps.jobs()))
                    .addTo(config.routes);
        });
        listen(port);
        chores.scheduleWithFixedDelay(audience::ping, 0, SECONDS_BETWEEN_PINGS, TimeUnit.SECONDS);
        chores.scheduleWithFixedDelay(() -> tidy(tables, log), 0, 1, TimeUnit.SECONDS);
    }

    private static void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
    }

    private void listen(int port) throws IOException {
        try {
            javalin.start(site.address().getHostAddress(), port);
        } catch (JavalinException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String reason = String.valueOf(cause.getMessage());
            throw new IOException(
                    reason.contains("in use")
                            ? "Port " + port
                                    + " is already in use. Choose another with --port, or let --port 0 pick one"
                            : "Cannot listen on " + site.host() + ", port " + port + ": " + reason,
                    failure);
        }
    }

    private static void tidy(Tables tables, Consumer<String> log) {
        try {
            tables.tidy();
        } catch (IOException | UncheckedIOException failure) {
            log.accept("Warning: could not tidy the saved-games folder: " + failure.getMessage());
        }
    }

    /** The address for this machine's own browser. */
    public String address() {
        return site.local(javalin.port());
    }

    /** The address for other devices, if they can reach the server. */
    public Optional<String> sharedAddress() throws IOException {
        return site.shared(javalin.port());
    }

    @Override
    public void close() {
        chores.shutdownNow();
        javalin.stop();
    }
}
