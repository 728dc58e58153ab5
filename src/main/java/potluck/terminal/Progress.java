package potluck.terminal;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only on a terminal, and only once a run has turned out to be long. */
public final class Progress implements LongConsumer, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final String CLEAR_LINE = "\r\033[K";
    private static final int MILLIS_BETWEEN_DRAWINGS = 200;

    private final Optional<PrintStream> line;
    private final long games;
    private final long started = System.nanoTime();
    private @Nullable ProgressBar bar;

    public Progress(Console console, long games) {
        this.line = console.statusLine();
        this.games = games;
    }

    @Override
    public void accept(long played) {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - started);
        if (bar != null) {
            bar.stepTo(played);
        } else if (line.isPresent() && elapsed.compareTo(PATIENCE) > 0) {
            bar = new ProgressBarBuilder()
                    .setTaskName("Playing")
                    .setInitialMax(games)
                    .startsFrom(played, elapsed)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(MILLIS_BETWEEN_DRAWINGS)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, Screen.WIDTH - 2))
                    .build();
        }
    }

    private void draw(String text) {
        line.ifPresent(stream -> stream.print(CLEAR_LINE + text));
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
        // Also wipes the "^C" that a terminal echoes.
        draw("");
    }
}
