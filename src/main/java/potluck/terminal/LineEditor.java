package potluck.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** A real terminal's keyboard, with arrow keys and the rest of line editing. */
final class LineEditor implements Keyboard {
    private static final int USUAL_ROWS = 24;

    /** Held here, because Java forgets the level of a logger that nobody holds. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private @Nullable LineReader reader;

    @Override
    public Optional<String> read(String prompt) throws IOException {
        if (reader == null) {
            reader = open();
        }
        try {
            // JLine reads a percent sign in a prompt as an instruction, and a name may have one.
            return Optional.of(reader.readLine(prompt.stripTrailing().replace("%", "%%") + " "));
        } catch (EndOfFileException ctrlD) {
            return Optional.empty();
        } catch (UserInterruptException ctrlC) {
            throw QuitException.interrupted();
        }
    }

    private static LineReader open() throws IOException {
        // For a terminal that it does not know, JLine logs a stack trace and then carries on perfectly well.
        JLINE_LOG.setLevel(Level.OFF);
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .encoding(UTF_8)
                .stdinEncoding(UTF_8)
                .stdoutEncoding(UTF_8)
                // The probe for this waits on terminals that do not answer it.
                .graphemeCluster(false)
                .build();
        // Serial lines and some containers report no size, and JLine would then leave the question out.
        if (terminal.getColumns() == 0 || terminal.getRows() == 0) {
            terminal.setSize(Size.of(Screen.WIDTH, USUAL_ROWS));
        }
        return LineReaderBuilder.builder()
                .terminal(terminal)
                // Or "!!" and backslashes in a name would be rewritten.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .variable(LineReader.DISABLE_HISTORY, true)
                .build();
    }
}
