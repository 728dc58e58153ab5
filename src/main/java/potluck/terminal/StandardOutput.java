package potluck.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;

/**
 * Standard output, which tells a reader who has had enough, such as {@code head}, from a disk that has failed. Its
 * failures are unchecked, since a PrintStream hides the others.
 */
final class StandardOutput extends OutputStream {
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private boolean broken;

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (!broken) {
                out.write(bytes, offset, length);
            }
        } catch (IOException failure) {
            broken = true;
            if (isPipe()) {
                throw QuitException.quit();
            }
            throw new UncheckedIOException(new FileSystemException("standard output", null, failure.getMessage()));
        }
    }

    /** The failure's own words depend on the locale, but a pipe is known by having no position. */
    private boolean isPipe() {
        try {
            return out.getChannel().position() < 0;
        } catch (IOException noPosition) {
            return true;
        }
    }
}
