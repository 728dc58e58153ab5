package potluck.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import potluck.data.Json;
import potluck.engine.Catalog;
import potluck.engine.Refusal;
import potluck.engine.Typed;

/** The file that one game is kept in. It remembers what it last saw there, and never writes over anything else. */
public final class GameFile {
    /** Somebody else has written to the file since it was last read or saved here. */
    public static final class Conflict extends IOException {
        Conflict() {
            super("another program has changed it");
        }
    }

    private final Path path;
    private SavedGame saved;
    private byte[] seen;

    private GameFile(Path path, SavedGame saved, byte[] seen) {
        this.path = path;
        this.saved = saved;
        this.seen = seen;
    }

    /** A place for a game that has no file yet. Nothing is written before the first save. */
    public static GameFile planned(Path path, SavedGame game) {
        return new GameFile(path, game, new byte[0]);
    }

    /** Reads a saved game, or refuses it with the file's name and the cause. */
    public static GameFile open(Path path, Catalog catalog) throws IOException {
        try {
            if (Files.isDirectory(path)) {
                throw new Refusal("It is a folder, not a saved game.");
            }
            byte[] bytes = read(path).orElseThrow(() -> new Refusal("There is no such file."));
            if (bytes.length > SavedGame.MOST_BYTES) {
                throw new Refusal("It is too large. A saved game is at most " + (SavedGame.MOST_BYTES >> 20) + " MB.");
            }
            return new GameFile(path, SavedGame.read(Json.read(bytes), catalog), bytes);
        } catch (Refusal refusal) {
            throw new Refusal(Typed.harmless(path.toString()) + ": " + refusal.describe());
        }
    }

    private static Optional<byte[]> read(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return Optional.of(in.readNBytes(SavedGame.MOST_BYTES + 1));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        }
    }

    public Path path() {
        return path;
    }

    /** The game as it was last read or saved. */
    public SavedGame saved() {
        return saved;
    }

    public Table table() {
        return saved.table();
    }

    /** In bytes, as it was last read or saved. */
    public int size() {
        return seen.length;
    }

    /** False if the file has been changed or removed since it was last read or saved here. */
    public boolean isCurrent() throws IOException {
        return read(path).filter(bytes -> Arrays.equals(bytes, seen)).isPresent();
    }

    /** When this returns, the table is safely on the disk. If it throws, the file is as it was. */
    public void save(Table table) throws IOException {
        if (table.equals(table()) && isCurrent()) {
            return;
        }
        SavedGame next = new SavedGame(table, saved.notes());
        byte[] bytes = next.bytes();
        if (bytes.length > SavedGame.MOST_BYTES) {
            throw new IOException("the game has grown too large to be opened again");
        }
        AtomicFile.replace(path, bytes, this::refuseIfChanged);
        saved = next;
        seen = bytes;
    }

    private void refuseIfChanged() throws IOException {
        if (read(path).filter(bytes -> !Arrays.equals(bytes, seen)).isPresent()) {
            throw new Conflict();
        }
    }
}
