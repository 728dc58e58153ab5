package potluck.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.engine.Game;
import potluck.setup.Catalog;
import potluck.text.BadInputException;

/** The folder where games are kept unless the user names a file. */
public record SaveFolder(Path folder, Catalog catalog) {
    private static final int FINISHED_GAMES_KEPT = 1_000;
    private static final String ENDING = ".json";

    /** Lists the files that are known to be finished or not, so that a large folder is not read again and again. */
    private static final String INDEX = ".index";

    /** No save takes this long, so a draft of this age was left by a crash. */
    private static final Duration STALE_DRAFT = Duration.ofMinutes(1);

    /** A file as it was at one time. */
    private record Entry(Path path, FileTime changed, String key) {}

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

    /** The latest first, from among so many of the latest files. Each is read only when the stream reaches it. */
    public Stream<Path> unfinished(long among) throws IOException {
        return newestFirst(files()).stream()
                .limit(among)
                .map(Entry::path)
                .filter(path -> game(path).filter(game -> !game.isOver()).isPresent());
    }

    /**
     * Removes stale drafts, and the oldest finished games beyond those that are kept. Nothing else is ever removed. It
     * reads at most so many files, and leaves the rest for the next time.
     */
    public synchronized void tidy(int mostReads) throws IOException {
        removeStaleDrafts();
        List<Path> files = files();
        if (files.size() <= FINISHED_GAMES_KEPT) {
            return;
        }
        Set<String> known = readIndex();
        StringBuilder index = new StringBuilder();
        int reads = 0;
        int finished = 0;
        for (Entry entry : newestFirst(files)) {
            boolean isFinished = known.contains('+' + entry.key());
            if (!isFinished && !known.contains('-' + entry.key())) {
                if (reads++ >= mostReads) {
                    continue;
                }
                isFinished = game(entry.path()).filter(Game::isOver).isPresent();
            }
            if (isFinished && ++finished > FINISHED_GAMES_KEPT) {
                Files.deleteIfExists(entry.path());
            } else {
                index.append(isFinished ? '+' : '-').append(entry.key()).append('\n');
            }
        }
        Files.write(folder.resolve(INDEX), index.toString().getBytes(UTF_8));
    }

    /** A line that is torn or out of date matches no file, so the index can never cost a game. */
    private Set<String> readIndex() throws IOException {
        Path index = folder.resolve(INDEX);
        String text = Files.exists(index) ? new String(Files.readAllBytes(index), UTF_8) : "";
        return Set.copyOf(text.lines().toList());
    }

    private void removeStaleDrafts() throws IOException {
        for (Entry draft : newestFirst(list(".", ENDING + AtomicFile.DRAFT_ENDING))) {
            if (draft.changed().toInstant().plus(STALE_DRAFT).isBefore(Instant.now())) {
                Files.deleteIfExists(draft.path());
            }
        }
    }

    public List<Path> files() throws IOException {
        return list("", ENDING);
    }

    private List<Path> list(String start, String ending) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(file -> file.getFileName().toString().startsWith(start))
                    .filter(file -> file.toString().endsWith(ending))
                    .toList();
        }
    }

    private static List<Entry> newestFirst(List<Path> files) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Path file : files) {
            try {
                BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
                FileTime changed = about.lastModifiedTime();
                if (about.isRegularFile()) {
                    String key = file.getFileName() + " " + about.size() + " " + changed.to(TimeUnit.MICROSECONDS);
                    entries.add(new Entry(file, changed, key));
                }
            } catch (NoSuchFileException justRemoved) {
                // Another process is tidying too.
            }
        }
        Comparator<Entry> byAge = Comparator.comparing(Entry::changed);
        entries.sort(byAge.thenComparing(Entry::path).reversed());
        return entries;
    }

    private Optional<Game> game(Path file) {
        try {
            return Optional.of(GameFile.read(file, catalog).table().game());
        } catch (BadInputException | IOException notOurs) {
            return Optional.empty();
        }
    }
}
