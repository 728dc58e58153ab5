package potluck.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.engine.Catalog;
import potluck.engine.Refusal;

/** The folder where games are kept unless the user names a file. */
public final class Shelf {
    private static final int FINISHED_GAMES_KEPT = 1_000;
    private static final String ENDING = ".json";

    /** A file as it was at one time. */
    private record Entry(Path path, FileTime changed) {}

    private enum State {
        UNFINISHED,
        FINISHED,
        UNREADABLE
    }

    private final Path folder;
    private final Catalog catalog;

    /** Saves a server from reading every file again whenever it tidies. */
    private final Map<Entry, State> states = new HashMap<>();

    public Shelf(Path folder, Catalog catalog) {
        this.folder = folder;
        this.catalog = catalog;
    }

    public static Shelf usual(Map<String, String> environment, Catalog catalog) {
        return new Shelf(usualFolder(environment, System.getProperty("os.name")), catalog);
    }

    /** $POTLUCK_HOME, or else the usual place on the named operating system. */
    static Path usualFolder(Map<String, String> environment, String system) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path home = variable.apply("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
        Path state;
        if (system.startsWith("Windows")) {
            state = variable.apply("LOCALAPPDATA").orElse(home.resolve("AppData/Local"));
        } else {
            String usual = system.startsWith("Mac") ? "Library/Application Support" : ".local/state";
            state = variable.apply("XDG_STATE_HOME").filter(Path::isAbsolute).orElse(home.resolve(usual));
        }
        return variable.apply("POTLUCK_HOME").orElse(state.resolve("potluck"));
    }

    public Path folder() {
        return folder;
    }

    public Path file(String name) {
        return folder.resolve(name + ENDING);
    }

    /** Makes the folder if need be, and makes it private, because a table's file name is its key. */
    public void prepare() throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            if (Files.getFileAttributeView(folder, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
        }
    }

    public synchronized Optional<Path> latestUnfinished() throws IOException {
        return newestFirst().stream()
                .filter(entry -> state(entry) == State.UNFINISHED)
                .map(Entry::path)
                .findFirst();
    }

    /** Removes the oldest finished games beyond those that are kept. Nothing else is ever removed. */
    public synchronized void tidy() throws IOException {
        List<Entry> entries = newestFirst();
        states.keySet().retainAll(new HashSet<>(entries));
        if (entries.size() > FINISHED_GAMES_KEPT) {
            List<Entry> old = entries.stream()
                    .filter(entry -> state(entry) == State.FINISHED)
                    .skip(FINISHED_GAMES_KEPT)
                    .toList();
            for (Entry entry : old) {
                Files.deleteIfExists(entry.path());
            }
        }
    }

    public List<Path> files() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ENDING)).toList();
        }
    }

    private List<Entry> newestFirst() throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Path file : files()) {
            try {
                if (Files.isRegularFile(file)) {
                    entries.add(new Entry(file, Files.getLastModifiedTime(file)));
                }
            } catch (NoSuchFileException justRemoved) {
                // Another process is tidying too.
            }
        }
        entries.sort(
                Comparator.comparing(Entry::changed).thenComparing(Entry::path).reversed());
        return entries;
    }

    private State state(Entry entry) {
        return states.computeIfAbsent(entry, unknown -> {
            try {
                return GameFile.open(entry.path(), catalog).table().game().isOver() ? State.FINISHED : State.UNFINISHED;
            } catch (Refusal | IOException notOurs) {
                return State.UNREADABLE;
            }
        });
    }
}
