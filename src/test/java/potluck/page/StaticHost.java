package potluck.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Serves the built site under a path of its own, as a school's web space would. */
final class StaticHost implements AutoCloseable {
    /** The ways in which hosts differ. */
    enum Habit {
        PLAIN,
        REDIRECTS_TO_INDEX,
        REDIRECTS_TO_FOLDER,
        DROPS_THE_LAST_SLASH,
        NO_FOLDER_INDEX,
        NEEDS_COOKIE
    }

    private static final String PATH = "/class/7b/";
    private static final String WITHOUT_SLASH = "/class/7b";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "json", "application/json", "png", "image/png");

    /** By name, with a character for each byte. A test uploads by changing them. */
    final Map<String, String> files = new ConcurrentHashMap<>();

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final String address = "http://127.0.0.1:" + server.getAddress().getPort() + PATH;
    private final Habit habit;
    private volatile CompletableFuture<Boolean> answering = CompletableFuture.completedFuture(true);

    StaticHost() throws IOException {
        this(Habit.PLAIN);
    }

    StaticHost(Habit habit) throws IOException {
        this.habit = habit;
        try (Stream<Path> site = Files.list(Path.of("target/site"))) {
            for (Path file : site.toList()) {
                files.put(file.getFileName().toString(), Files.readString(file, ISO_8859_1));
            }
        }
        server.createContext(PATH, this::answer);
        if (habit == Habit.DROPS_THE_LAST_SLASH) {
            server.createContext(WITHOUT_SLASH, exchange -> send(exchange, "index.html"));
        }
        server.start();
    }

    private void answer(HttpExchange exchange) throws IOException {
        answering.join();
        String asked = exchange.getRequestURI().getPath().substring(PATH.length());
        String name = asked.isEmpty() && habit != Habit.NO_FOLDER_INDEX ? "index.html" : asked;
        boolean loggedIn =
                exchange.getRequestHeaders().getOrDefault("Cookie", List.of()).contains("pupil=1");
        exchange.getResponseHeaders().add("Cache-Control", "no-store");
        if (habit == Habit.NEEDS_COOKIE && !loggedIn) {
            exchange.getResponseHeaders().add("Set-Cookie", "pupil=1");
            redirect(exchange, asked.isEmpty() ? "" : "login");
        } else if (habit == Habit.REDIRECTS_TO_INDEX && asked.isEmpty()) {
            redirect(exchange, "index.html");
        } else if (habit == Habit.REDIRECTS_TO_FOLDER && asked.equals("index.html")) {
            redirect(exchange, "");
        } else if (habit == Habit.DROPS_THE_LAST_SLASH && name.equals("index.html")) {
            redirect(exchange, WITHOUT_SLASH);
        } else {
            send(exchange, name);
        }
    }

    private void send(HttpExchange exchange, String name) throws IOException {
        if (files.containsKey(name)) {
            byte[] bytes = files.get(name).getBytes(ISO_8859_1);
            exchange.getResponseHeaders().add("Content-Type", TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
        } else {
            exchange.sendResponseHeaders(404, -1);
        }
        exchange.close();
    }

    private static void redirect(HttpExchange exchange, String to) throws IOException {
        exchange.getResponseHeaders()
                .add("Location", URI.create(PATH).resolve(to).toString());
        exchange.sendResponseHeaders(302, -1);
        exchange.close();
    }

    /** Takes requests and leaves them waiting, as a network that has all but died does. */
    void stall() {
        answering = new CompletableFuture<>();
    }

    void goOn() {
        answering.complete(true);
    }

    String address() {
        return address;
    }

    void visit(Browser browser) {
        browser.open(habit == Habit.NO_FOLDER_INDEX ? address + "index.html" : address);
        browser.until(
                () -> browser.isTrue(
                        "navigator.serviceWorker.getRegistration(location.href).then((kept) => kept?.active?.state === 'activated')"));
    }

    /** One visit, and then the server stops. */
    void installIn(Browser browser) {
        visit(browser);
        close();
    }

    @Override
    public void close() {
        goOn();
        server.stop(0);
    }
}
