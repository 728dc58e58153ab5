package potluck.server;

import static potluck.text.Sentence.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import potluck.api.Rematch;
import potluck.api.RequestException;
import potluck.api.TableState;
import potluck.storage.GameFile;
import potluck.storage.SaveFolder;
import potluck.table.SavedGame;
import potluck.table.Table;
import potluck.text.BadInputException;
import potluck.text.Sentence;

/** The server's tables. Each is a file in the folder, and nobody hears of a turn until it is safely in that file. */
final class Tables {
    private static final int LOCKS = 1024;

    /** The table after an attempt to change it, and whether it was changed. */
    record Attempt(OpenTable table, boolean changed) {}

    private final SaveFolder folder;
    private final Caps caps;
    private final Subscribers subscribers;
    private final TableCache cache;
    private final Consumer<String> log;
    private final AtomicBoolean warnedOfLocks = new AtomicBoolean();

    /** Files that count towards the cap, though they may not be there yet. */
    private final Set<Path> creating = new HashSet<>();

    /** When each listened-to table's file had last changed, at the last look. */
    private final Map<String, FileTime> lastSeen = new HashMap<>();

    /** Shared out by id, so that a table keeps its lock even while it is out of memory. */
    private final List<Object> locks = Stream.generate(Object::new).limit(LOCKS).toList();

    Tables(SaveFolder folder, Caps caps, Subscribers subscribers, TableCache cache, Consumer<String> log) {
        this.folder = folder;
        this.caps = caps;
        this.subscribers = subscribers;
        this.cache = cache;
        this.log = log;
    }

    OpenTable create(String id, SavedGame game) throws IOException {
        Path path = folder.file(id);
        folder.prepare();
        reserve(path);
        try {
            return save(id, GameFile.planned(path, game), cache.state(game.table()), game.warnings());
        } finally {
            synchronized (creating) {
                creating.remove(path);
            }
        }
    }

    private void reserve(Path path) throws IOException {
        synchronized (creating) {
            Set<Path> files = new HashSet<>(folder.files());
            files.addAll(creating);
            if (files.size() >= caps.tablesOnDisk()) {
                throw RequestException.atCap(say(
                        "The server holds {count|# game|# games}, which is its limit. Delete unfinished games on the"
                                + " front page, or remove files from its saved-games folder.",
                        caps.tablesOnDisk()));
            }
            creating.add(path);
        }
    }

    /** Whoever asks while it is unfinished comes to the same table. */
    OpenTable rematch(String id, @Nullable String keepScore, @Nullable String rotate) throws IOException {
        Rematch rematch = Rematch.of(saved(id).table(), keepScore, rotate);
        for (String next = TableIds.after(id); ; next = TableIds.after(next)) {
            synchronized (lock(next)) {
                if (!Files.exists(folder.file(next))) {
                    return create(next, rematch.start());
                }
                OpenTable later = open(next);
                if (rematch.canJoin(later.file().table())) {
                    return later;
                }
                rematch = rematch.past(later.file().table());
            }
        }
    }

    /** The action gives nothing if it comes too late. */
    Attempt change(String id, Function<Table, Optional<Table>> action) throws IOException {
        synchronized (lock(id)) {
            OpenTable open = open(id);
            Optional<Table> later = action.apply(open.file().table());
            if (later.isEmpty()) {
                return new Attempt(open, false);
            }
            try {
                return new Attempt(save(id, open.file(), cache.state(later.get(), open.state()), List.of()), true);
            } catch (GameFile.Conflict terminalWasFirst) {
                return new Attempt(open(id), false);
            }
        }
    }

    /** Under the table's lock, so that no turn can fall between the first event and the later ones. */
    void listen(String id, EventStream stream) throws IOException {
        synchronized (lock(id)) {
            subscribers.admit(id, stream, open(id).event());
        }
    }

    SavedGame saved(String id) throws IOException {
        synchronized (lock(id)) {
            return open(id).file().saved();
        }
    }

    void delete(String id) throws IOException {
        synchronized (lock(id)) {
            Files.delete(existingFile(id));
            cache.forget(id);
            subscribers.dismiss(id);
        }
    }

    /** From memory, unless the file has changed. Then somebody has played on in a terminal, and listeners hear of it. */
    OpenTable open(String id) throws IOException {
        synchronized (lock(id)) {
            Path path = existingFile(id);
            Optional<OpenTable> known = cache.find(id);
            if (known.isPresent() && known.get().file().isCurrent()) {
                return known.get();
            }
            try {
                GameFile file = GameFile.read(path, folder.catalog());
                return publish(id, file, cache.state(file.table()), file.saved().warnings());
            } catch (BadInputException damaged) {
                String where = damaged.field().map(field -> field + ": ").orElse("");
                throw new RequestException(
                        RequestException.NOT_POSSIBLE,
                        say("This table's file cannot be opened. {where}{reason}", where, damaged.sentence()));
            }
        }
    }

    /** Lets listeners hear of turns that a terminal has played, without waiting for a request. */
    void noticeOutsideChanges() throws IOException {
        Set<String> listenedTo = subscribers.tables();
        lastSeen.keySet().retainAll(listenedTo);
        for (String id : listenedTo) {
            try {
                FileTime changed = Files.getLastModifiedTime(existingFile(id));
                if (!changed.equals(lastSeen.put(id, changed))) {
                    open(id);
                }
            } catch (RequestException | NoSuchFileException goneOrDamaged) {
                subscribers.dismiss(id);
            }
        }
    }

    private OpenTable save(String id, GameFile file, TableState state, List<Sentence> warnings) throws IOException {
        file.save(state.table());
        file.lockWarning().filter(warning -> !warnedOfLocks.getAndSet(true)).ifPresent(log);
        folder.noteIfFinished(file);
        return publish(id, file, state, warnings);
    }

    private OpenTable publish(String id, GameFile file, TableState state, List<Sentence> warnings) {
        OpenTable table = OpenTable.of(id, file, state, warnings);
        cache.keep(id, table);
        subscribers.tell(id, table.event());
        return table;
    }

    /** Only an id of the right form becomes part of a path. A folder that cannot be read is not a missing table. */
    private Path existingFile(String id) throws IOException {
        try {
            if (TableIds.isValid(id)
                    && Files.readAttributes(folder.file(id), BasicFileAttributes.class)
                            .isRegularFile()) {
                return folder.file(id);
            }
        } catch (NoSuchFileException missing) {
            // Newer Javas say this too when a file stands in the folder's place, which is then refused here.
            folder.prepare();
        }
        throw new RequestException(
                RequestException.NOT_FOUND, say("There is no such table. It may have been deleted."));
    }

    private Object lock(String id) {
        return locks.get(Math.floorMod(id.hashCode(), LOCKS));
    }
}
