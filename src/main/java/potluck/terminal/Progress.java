package potluck.terminal;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** A progress bar that appears only on a terminal, and only once a run has turned out to be long. */
public final class Progress implements AutoCloseable {
    private static final Duration DELAY = Duration.ofSeconds(1);
    private static final int BAR = 20;

    /** Clears the line and writes with wrapping off, so that however narrow the terminal is, it stays one line. */
    private static final String REDRAW = "\r\033[K\033[?7l%s\033[?7h";

    private final Optional<PrintStream> line;
    private final long started = System.nanoTime();

    public Progress(Console console) {
        this.line = console.statusLine();
    }

    public void show(long done, long all) {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - started);
        if (done > 0 && elapsed.compareTo(DELAY) > 0) {
            draw(text((double) done / all, elapsed));
        }
    }

    static String text(double share, Duration elapsed) {
        long left = Math.round(elapsed.toMillis() * (1 - share) / share / 1000);
        int percent = (int) (100 * share);
        String bar = Columns.left("=".repeat((int) (BAR * share)), BAR);
        return String.format(Locale.ROOT, "Playing %3d%% [%s] %d:%02d left", percent, bar, left / 60, left % 60);
    }

    private void draw(String text) {
        line.ifPresent(stream -> stream.print(REDRAW.formatted(text)));
    }

    /** Also wipes the "^C" that a terminal echoes. */
    @Override
    public void close() {
        draw("");
    }
}
