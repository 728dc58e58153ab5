package potluck.storage;

import static potluck.text.Sentence.say;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import potluck.data.Json;
import potluck.data.JsonValue;
import potluck.setup.Catalog;
import potluck.table.SavedGame;
import potluck.table.Table;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** The file that one game is kept in. It remembers what it last saw there, and never writes over anything else. */
public final class GameFile {
    /** Somebody else has written to the file since it was last read or saved here. */
    public static final class Conflict extends IOException {
        Conflict() {
            super("another program has changed it");
        }
    }

    /** Far more than any rules lead to. Only a file that was made by other means could fill the memory. */
    private static final int MOST_TURNS = 250_000;

    private final Path path;
    private SavedGame saved;
    private byte[] seen;
    private boolean locked = true;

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
            return read(path, catalog);
        } catch (BadInputException refusal) {
            throw new BadInputException(UserText.escaped(path.toString()) + ": " + refusal.describe());
        }
    }

    /** The same, for those who must not be told the file's name. */
    public static GameFile read(Path path, Catalog catalog) throws IOException {
        if (Files.isDirectory(path)) {
            throw new BadInputException(say("It is a folder, not a saved game."));
        }
        byte[] bytes = read(path).orElseThrow(() -> new BadInputException(say("There is no such file.")));
        SavedGame.checkSize(bytes.length);
        JsonValue json = Json.read(Decoding.json(bytes));
        if (SavedGame.isClaimedBy(json) && SavedGame.turnsIn(json) > MOST_TURNS) {
            throw new BadInputException(say("It is too long. A saved game has at most {count} turns.", MOST_TURNS));
        }
        return new GameFile(path, SavedGame.read(json, catalog), bytes);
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
        SavedGame next = saved.with(table);
        byte[] bytes = next.bytes();
        if (bytes.length > SavedGame.MOST_BYTES) {
            throw new IOException("the game has grown too large to be opened again");
        }
        locked = new AtomicFile().replace(path, bytes, this::refuseIfChanged);
        saved = next;
        seen = bytes;
    }

    /** What the user should know about the last save, if anything. */
    public Optional<String> lockWarning() {
        String advice = "Games are saved, but do not play one game in two programs at once.";
        return locked ? Optional.empty() : Optional.of("Warning: the folder has no file locks. " + advice);
    }

    private void refuseIfChanged() throws IOException {
        if (read(path).filter(bytes -> !Arrays.equals(bytes, seen)).isPresent()) {
            throw new Conflict();
        }
    }
}
