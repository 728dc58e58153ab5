package potluck.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** The three standard streams. */
public enum Channel {
    IN(0),
    OUT(1),
    ERR(2);

    private final int number;

    Channel(int number) {
        this.number = number;
    }

    public boolean isTerminal() {
        try {
            // Where the system will simply say, that saves loading JLine's native library.
            String device =
                    Files.readSymbolicLink(Path.of("/proc/self/fd/" + number)).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException noProc) {
            return askJLine();
        }
    }

    private boolean askJLine() {
        try {
            SystemStream stream = switch (this) {
                case IN -> SystemStream.Input;
                case OUT -> SystemStream.Output;
                case ERR -> SystemStream.Error;
            };
            return TerminalProvider.load("jni").isSystemStream(stream);
        } catch (IOException | LinkageError noNativeLibrary) {
            return false;
        }
    }
}
