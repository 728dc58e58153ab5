package potluck.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads answers from a pipe, a file or a terminal that cannot edit lines. */
final class PlainKeyboard implements Keyboard {
    private static final int LONGEST_LINE = 4096;

    private final InputStream in;
    private final Screen screen;
    private final boolean echo;
    private @Nullable Reader reader;
    private boolean afterReturn;

    /** With an echo, the output reads as it would have on a terminal. */
    PlainKeyboard(InputStream in, Screen screen, boolean echo) {
        this.in = new BufferedInputStream(in);
        this.screen = screen;
        this.echo = echo;
    }

    @Override
    public Optional<String> read(String prompt) throws IOException {
        screen.write(prompt);
        screen.flush();
        Optional<String> line = Optional.empty();
        try {
            line = nextLine();
            return line;
        } finally {
            if (echo || line.isEmpty()) {
                String answer = UserText.escaped(UserText.trim(line.orElse("")));
                screen.write((answer.isEmpty() || prompt.endsWith(" ") ? "" : " ") + answer + "\n");
            }
        }
    }

    private Optional<String> nextLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next = nextChar();
        while (next >= 0 && next != '\n' && line.length() <= LONGEST_LINE) {
            line.append((char) next);
            next = nextChar();
        }
        if (line.toString().getBytes(UTF_8).length > LONGEST_LINE) {
            throw new BadInputException(
                    "A line of input is longer than " + LONGEST_LINE / 1024 + " KB. Give one answer a line.");
        }
        return next < 0 && line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
    }

    /** Turns every kind of line ending into a line feed. */
    private int nextChar() throws IOException {
        if (reader == null) {
            reader = new InputStreamReader(in, startsAsUtf16() ? StandardCharsets.UTF_16 : UTF_8);
        }
        int next = reader.read();
        if (afterReturn && next == '\n') {
            next = reader.read();
        }
        afterReturn = next == '\r';
        return afterReturn ? '\n' : next;
    }

    private boolean startsAsUtf16() throws IOException {
        in.mark(2);
        int first = in.read();
        boolean marked = (first == 0xFF && in.read() == 0xFE) || (first == 0xFE && in.read() == 0xFF);
        in.reset();
        return marked;
    }
}
