package potluck.table;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Replaces a file in one step, so that a crash or a full disk leaves either the old contents or the new. */
final class AtomicFile {
    /** A last look at the old file, which throws to call the write off. */
    interface Guard {
        void check() throws IOException;
    }

    private AtomicFile() {}

    /**
     * Writes a draft beside the file, and renames it. Every process uses the same draft and locks it, so nobody can
     * slip in between another's look and rename, and a crash leaves no more than one draft behind.
     */
    static void replace(Path link, byte[] bytes, Guard guard) throws IOException {
        // This first look saves leaving an empty draft behind. Only the second, under the lock, is sure.
        guard.check();
        Path file = Files.exists(link) ? link.toRealPath() : link.toAbsolutePath();
        Path draft = file.resolveSibling("." + file.getFileName() + ".tmp");
        try (FileChannel channel = FileChannel.open(draft, CREATE, WRITE, NOFOLLOW_LINKS)) {
            channel.lock();
            guard.check();
            try {
                copyPermissions(file, draft);
                fill(channel, bytes);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException failure) {
                Files.deleteIfExists(draft);
                throw failure;
            }
        }
        syncFolder(file.resolveSibling("."));
    }

    private static void fill(FileChannel channel, byte[] bytes) throws IOException {
        channel.truncate(0);
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        while (rest.hasRemaining()) {
            channel.write(rest);
        }
        channel.force(true);
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    /** Makes the rename itself last through a power cut. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        } catch (IOException notOffered) {
            // Windows and some network drives cannot do this. The file is in place all the same.
        }
    }
}
