package potluck;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;

/** The built jar, serving on loopback as a process of its own with a 256 MB heap. Closing it kills it outright. */
public final class Served implements AutoCloseable {
    private final Process process;
    private final String address;

    public Served(Path home, int port) throws IOException {
        ProcessBuilder serve = new ProcessBuilder(
                Program.JAVA, "-Xmx256m", "-jar", "target/potluck.jar", "serve", "--no-open", "--port", "" + port);
        serve.environment().put("POTLUCK_HOME", home.toString());
        process = serve.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        address = Objects.requireNonNull(process.inputReader().readLine(), "The server did not start");
    }

    public String address() {
        return address;
    }

    public int port() {
        return URI.create(address).getPort();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
