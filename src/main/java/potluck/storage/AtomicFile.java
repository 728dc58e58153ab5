package potluck.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Replaces a file in one step, so that a crash or a full disk leaves either the old contents or the new. */
class AtomicFile {
    static final String DRAFT_ENDING = ".tmp";

    /** Java keeps a buffer as large as each thread's largest write, and a server has many threads. */
    private static final int PIECE = 64 << 10;

    private static final int RENAME_ATTEMPTS = 10;
    private static final int MILLIS_BETWEEN_ATTEMPTS = 50;

    /** A last look at the old file, which throws to call the write off. */
    interface Check {
        void run() throws IOException;
    }

    /**
     * Writes a draft beside the file, and renames it. Every process uses the same draft and locks it, so nobody can
     * slip in between another's look and rename, and a crash leaves no more than one draft behind.
     *
     * @return false if the folder has no locks, so that the file was written without one
     */
    final boolean replace(Path link, byte[] bytes, Check check) throws IOException {
        // This first look saves leaving an empty draft behind. Only the second, under the lock, is sure.
        check.run();
        Path file = Files.exists(link) ? link.toRealPath() : link.toAbsolutePath();
        Path draft = file.resolveSibling("." + file.getFileName() + DRAFT_ENDING);
        boolean locked;
        try (FileChannel channel = FileChannel.open(draft, CREATE, WRITE, NOFOLLOW_LINKS)) {
            locked = tryToLock(channel);
            check.run();
            try {
                copyPermissions(file, draft);
                fill(channel, bytes);
                renameWithRetries(draft, file);
            } catch (IOException failure) {
                Files.deleteIfExists(draft);
                throw failure;
            }
        }
        syncFolder(file.resolveSibling("."));
        return locked;
    }

    void lock(FileChannel channel) throws IOException {
        channel.lock();
    }

    void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    private boolean tryToLock(FileChannel channel) {
        try {
            lock(channel);
            return true;
        } catch (IOException noLocksHere) {
            return false;
        }
    }

    /** Windows refuses while another program, such as a virus scanner, has the file open. */
    private void renameWithRetries(Path from, Path to) throws IOException {
        for (int attempt = 1; attempt < RENAME_ATTEMPTS; attempt++) {
            try {
                rename(from, to);
                return;
            } catch (FileSystemException busy) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_BETWEEN_ATTEMPTS));
            }
        }
        rename(from, to);
    }

    private static void fill(FileChannel channel, byte[] bytes) throws IOException {
        channel.truncate(0);
        for (int written = 0; written < bytes.length; ) {
            written += channel.write(ByteBuffer.wrap(bytes, written, Math.min(PIECE, bytes.length - written)));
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
