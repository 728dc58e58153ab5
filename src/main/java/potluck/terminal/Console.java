package potluck.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a command has around it: its three streams, which of them are terminals, and its environment. */
public final class Console {
    private final InputStream in;
    private final Set<Channel> terminals;
    private final Map<String, String> environment;
    private final Screen out;
    private final PrintStream err;

    public Console(
            InputStream in,
            OutputStream out,
            OutputStream err,
            Set<Channel> terminals,
            Map<String, String> environment) {
        this.in = in;
        this.terminals = terminals;
        this.environment = environment;
        this.out =
                new Screen(out, isCapable(Channel.OUT) && variable("NO_COLOR").isEmpty());
        this.err = new PrintStream(err, true, UTF_8);
    }

    /** The streams are opened afresh, because System.out follows the locale and hides its failures. */
    public static Console ofProcess() {
        return new Console(
                new FileInputStream(FileDescriptor.in),
                new StandardOutput(),
                new FileOutputStream(FileDescriptor.err),
                Stream.of(Channel.values()).filter(Channel::isTerminal).collect(Collectors.toSet()),
                System.getenv());
    }

    /** No input, and output that goes nowhere. */
    public static Console unseen() {
        OutputStream nowhere = OutputStream.nullOutputStream();
        return new Console(InputStream.nullInputStream(), nowhere, nowhere, Set.of(), Map.of());
    }

    public Screen out() {
        return out;
    }

    /** Writes an error or a warning, after whatever results came before it. */
    public void complain(String message) {
        out.flush();
        err.print(message + "\n");
    }

    /** Where a progress bar can be drawn, if anywhere. */
    Optional<PrintStream> statusLine() {
        return Optional.of(err).filter(stream -> isCapable(Channel.ERR));
    }

    /** True if somebody is typing, rather than a pipe or a file. */
    public boolean hasPerson() {
        return terminals.contains(Channel.IN);
    }

    Keyboard keyboard() {
        return hasPerson() && isCapable(Channel.OUT) ? new LineEditor() : new PlainKeyboard(in, out, !hasPerson());
    }

    /** The classic Windows console would print escape codes as they are. Those that understand them say so. */
    private boolean isCapable(Channel channel) {
        boolean classicWindows = variable("OS").equals("Windows_NT")
                && (variable("WT_SESSION") + variable("TERM") + variable("TERM_PROGRAM")).isEmpty();
        return terminals.contains(channel) && !variable("TERM").equals("dumb") && !classicWindows;
    }

    public Map<String, String> environment() {
        return environment;
    }

    /** How Potluck was started, so that a hint can be pasted as it stands. */
    public String command() {
        return environment.getOrDefault("POTLUCK_COMMAND", "potluck");
    }

    /** Empty if it is not set. */
    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }
}
