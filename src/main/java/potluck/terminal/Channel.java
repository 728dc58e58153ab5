package potluck.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
            List<SystemStream> streams = List.of(SystemStream.Input, SystemStream.Output, SystemStream.Error);
            return TerminalProvider.load("jni").isSystemStream(streams.get(number));
        } catch (IOException | LinkageError noNativeLibrary) {
            return false;
        }
    }
}
