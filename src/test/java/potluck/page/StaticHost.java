package potluck.page;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves the built site under a path of its own, as a school's web space would. */
final class StaticHost implements AutoCloseable {
    private static final String PATH = "/class/7b/";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "json", "application/json", "png", "image/png");

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final String address = "http://127.0.0.1:" + server.getAddress().getPort() + PATH;
    private volatile boolean newRelease;

    StaticHost() throws IOException {
        server.createContext(PATH, exchange -> {
            String asked = exchange.getRequestURI().getPath().substring(PATH.length());
            String name = asked.isEmpty() ? "index.html" : asked;
            String bytes = Files.readString(Path.of("target/site", name), StandardCharsets.ISO_8859_1);
            if (newRelease) {
                bytes = bytes.replace("\"release\":\"", "\"release\":\"new").replace("<html ", "<html data-new ");
            }
            exchange.getResponseHeaders().add("Content-Type", TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
            exchange.sendResponseHeaders(200, bytes.length());
            exchange.getResponseBody().write(bytes.getBytes(StandardCharsets.ISO_8859_1));
            exchange.close();
        });
        server.start();
    }

    String address() {
        return address;
    }

    void publishNewRelease() {
        newRelease = true;
    }

    void visit(Browser browser) {
        browser.open(address);
        browser.script("navigator.serviceWorker.ready.then(({ active }) => (window.worker = active))");
        browser.until(() -> browser.isTrue("window.worker?.state === 'activated'"));
    }

    /** One visit, and then the server stops. */
    void installIn(Browser browser) {
        visit(browser);
        close();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
