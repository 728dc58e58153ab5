package potluck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Talks to a server that a test has started. JSON may be written with single quotes. */
public final class Client {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final int TIMEOUT_MILLIS = 30_000;

    /** What came back. */
    public record Answer(int status, String body, HttpHeaders headers) {
        public Answer expect(int expected) {
            if (status != expected) {
                throw new AssertionError("Expected " + expected + " but got " + status + ": " + body);
            }
            return this;
        }

        public Tree json() {
            return Tree.of(body);
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    /** An open event stream. */
    public record Events(HttpURLConnection connection, BufferedReader lines) implements AutoCloseable {
        /** The next table, or null at the end of the stream. */
        public Tree next() {
            return lines.lines()
                    .filter(line -> line.startsWith("data: "))
                    .findFirst()
                    .map(line -> Tree.of(line.substring(6)))
                    .orElse(null);
        }

        @Override
        public void close() {
            connection.disconnect();
        }
    }

    private final URI address;

    public Client(String address) {
        this.address = URI.create(address);
    }

    public Answer get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    public Answer post(String path, String json, String... headers) {
        return send("POST", path, json.replace('\'', '"'), headers);
    }

    /** Returns the new table's path. */
    public String create(String json) {
        return post("/api/tables", json).expect(201).header("Location");
    }

    public Answer turn(String table, int seen) {
        return post(table + "/turns", "{'turn': " + seen + "}");
    }

    public Answer send(String method, String path, String body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(path))
                .timeout(Duration.ofMillis(TIMEOUT_MILLIS))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        HttpResponse<String> response = HTTP.sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
        return new Answer(response.statusCode(), response.body(), response.headers());
    }

    public Events listen(String table) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) address.resolve(table + "/events").toURL().openConnection();
        connection.setReadTimeout(TIMEOUT_MILLIS);
        return new Events(connection, new BufferedReader(new InputStreamReader(connection.getInputStream(), UTF_8)));
    }

    /** For requests that a well-behaved client will not make. Returns the whole response. */
    public String raw(String requestLine, String host) throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.setSoTimeout(TIMEOUT_MILLIS);
            socket.getOutputStream()
                    .write((requestLine + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
