package potluck.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import potluck.engine.Seed;
import potluck.storage.GameFile;
import potluck.storage.IoMessages;
import potluck.storage.SaveFolder;
import potluck.table.SavedGame;
import potluck.table.Table;
import potluck.text.UserText;

/**
 * Keeps one game in its file, if it has one. A disk that fails does not stop the game: each later save tries again, and
 * what is still unsaved in the end is printed.
 */
public final class Saver {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w/.,:+@][\\w/.,:+@=-]*");

    /** A game that is ahead of its file, and why. */
    private record Unsaved(Table table, String cause) {}

    private final Console console;
    private final SaveFolder folder;
    private final Optional<GameFile> file;
    private boolean warned;
    private @Nullable Unsaved unsaved;

    public Saver(Console console, SaveFolder folder, Optional<GameFile> file) {
        this.console = console;
        this.folder = folder;
        this.file = file;
    }

    /** Another saver, which keeps a new game in the default folder. */
    public Saver inFolder(Table table) {
        String name = table.setup().type().id() + "-" + LocalDate.now(ZoneId.systemDefault()) + "-"
                + Long.toString(Seed.unpredictable().number(), Character.MAX_RADIX);
        return new Saver(console, folder, Optional.of(GameFile.planned(folder.file(name), SavedGame.of(table))));
    }

    void save(Table table) {
        file.ifPresent(kept -> save(table, kept));
    }

    private synchronized void save(Table table, GameFile kept) {
        try {
            write(table, kept);
            unsaved = null;
            kept.lockWarning().ifPresent(this::warnOnce);
        } catch (GameFile.Conflict conflict) {
            unsaved = new Unsaved(table, "another program has changed this file. Resume it to go on from there");
            failIfUnsaved();
        } catch (IOException failure) {
            if (unsaved == null) {
                // Where the keyboard does not catch Ctrl-C, this is the only way out.
                Runtime.getRuntime().addShutdownHook(new Thread(this::printIfUnsaved));
            }
            unsaved = new Unsaved(table, IoMessages.cause(failure).toString());
            warnOnce(
                    "Warning: could not save to " + UserText.escaped(kept.path().toString()) + ": " + unsaved.cause()
                            + ". The game goes on, and is printed at the end if it is still unsaved.");
        }
    }

    private void write(Table table, GameFile kept) throws IOException {
        boolean inFolder = folder.holds(kept.path());
        if (inFolder) {
            folder.prepare();
        }
        kept.save(table);
        if (inFolder && table.game().isOver()) {
            folder.noteIfFinished(kept);
            folder.removeStaleDrafts();
        }
    }

    /** Tries once more, since room may have been made while the game waited. */
    synchronized void retry() {
        if (unsaved != null) {
            save(unsaved.table());
        }
    }

    synchronized void failIfUnsaved() {
        if (unsaved != null) {
            String why = "the game above is not saved: " + unsaved.cause();
            printIfUnsaved();
            throw new UncheckedIOException(
                    new FileSystemException(file.orElseThrow().path().toString(), null, why));
        }
    }

    /** Beside the errors, since the results may be going nowhere, or to the same full disk. */
    private synchronized void printIfUnsaved() {
        if (unsaved != null) {
            byte[] game = file.orElseThrow().saved().with(unsaved.table()).bytes();
            console.complain("To keep this game, copy it into a file that potluck resume can open:");
            console.complain(new String(game, UTF_8).strip());
            unsaved = null;
        }
    }

    private void warnOnce(String warning) {
        if (!warned) {
            console.complain(warning);
        }
        warned = true;
    }

    /** For somebody who leaves in the middle. */
    synchronized String howToGoOn(Table table) {
        if (file.isEmpty()) {
            String advice = "Not saved: --save FILE keeps a game.";
            return table.keepScore() ? advice : advice + " To play it again, use --seed " + table.seed();
        }
        return unsaved != null
                ? "The latest turns could not be saved."
                : "The game is saved. To go on: " + quoted(console.command()) + " resume "
                        + quoted(file.get().path().toString());
    }

    private static String quoted(String word) {
        if (SAFE_IN_A_SHELL.matcher(word).matches()) {
            return word;
        }
        String shown = UserText.escaped(word.startsWith("-") ? "./" + word : word);
        return File.separatorChar == '\\' ? '"' + shown + '"' : "'" + shown.replace("'", "'\\''") + "'";
    }
}
