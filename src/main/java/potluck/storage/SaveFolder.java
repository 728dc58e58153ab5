package potluck.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.setup.Catalog;
import potluck.text.BadInputException;

/** The folder where games are kept unless the user names a file. It never removes one. */
public record SaveFolder(Path folder, Catalog catalog) {
    private static final String ENDING = ".json";

    /** Lists the files that are known to be finished, so that a search for the others need not read them. */
    private static final String INDEX = ".index";

    /** No save takes this long, so a draft of this age was left by a crash. */
    private static final Duration STALE_DRAFT = Duration.ofMinutes(1);

    /** A file as it was at one time. */
    private record Entry(Path path, long size, FileTime changed) {
        /** Its line in the index. One that is torn or out of date matches no file, so the index cannot hide a game. */
        String line() {
            return "+" + path.getFileName() + " " + size + " " + changed.to(TimeUnit.MICROSECONDS);
        }
    }

    public static SaveFolder usual(Map<String, String> environment, Catalog catalog) {
        return new SaveFolder(usualFolder(environment, System.getProperty("os.name")), catalog);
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

    public Path file(String name) {
        return folder.resolve(name + ENDING);
    }

    public boolean holds(Path file) {
        return folder.equals(file.getParent());
    }

    /** Makes the folder if need be, and makes it private, because a table's file name is its key. */
    public void prepare() throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    /** The latest first, from among so many files that may be unfinished. Each is read when the stream reaches it. */
    public Stream<Path> unfinished(long among) throws IOException {
        Set<String> finished = readIndex();
        return entries(files()).stream()
                .filter(entry -> !finished.contains(entry.line()))
                .sorted(Comparator.comparing(Entry::changed)
                        .thenComparing(Entry::path)
                        .reversed())
                .limit(among)
                .filter(this::isUnfinished)
                .map(Entry::path);
    }

    private boolean isUnfinished(Entry entry) {
        try {
            GameFile file = GameFile.read(entry.path(), catalog);
            noteIfFinished(file);
            return !file.table().game().isOver();
        } catch (BadInputException | IOException notOurs) {
            return false;
        }
    }

    /** Takes a file of this folder that has just been saved or read. */
    public void noteIfFinished(GameFile file) {
        try {
            if (file.table().game().isOver()) {
                Entry entry = new Entry(file.path(), file.size(), Files.getLastModifiedTime(file.path()));
                Files.writeString(folder.resolve(INDEX), entry.line() + "\n", CREATE, APPEND);
            }
        } catch (IOException notNoted) {
            // The game is safe. The next search will only have to read it.
        }
    }

    private Set<String> readIndex() {
        try {
            return new HashSet<>(new String(Files.readAllBytes(folder.resolve(INDEX)), UTF_8)
                    .lines()
                    .toList());
        } catch (IOException noIndex) {
            return Set.of();
        }
    }

    public void removeStaleDrafts() {
        try {
            for (Entry draft : entries(list(".", ENDING + AtomicFile.DRAFT_ENDING))) {
                if (draft.changed().toInstant().plus(STALE_DRAFT).isBefore(Instant.now())) {
                    Files.deleteIfExists(draft.path());
                }
            }
        } catch (IOException notRemoved) {
            // A draft is in nobody's way: the next save of its game writes over it.
        }
    }

    public List<Path> files() throws IOException {
        return list("", ENDING);
    }

    private List<Path> list(String start, String ending) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .filter(file -> file.getFileName().toString().startsWith(start))
                    .toList();
        }
    }

    private static List<Entry> entries(List<Path> files) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Path file : files) {
            try {
                BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
                if (about.isRegularFile()) {
                    entries.add(new Entry(file, about.size(), about.lastModifiedTime()));
                }
            } catch (NoSuchFileException justRemoved) {
                // Somebody has deleted it since it was listed.
            }
        }
        return entries;
    }
}
