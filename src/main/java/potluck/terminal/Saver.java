package potluck.terminal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.regex.Pattern;
import potluck.engine.Seed;
import potluck.storage.GameFile;
import potluck.storage.IoMessages;
import potluck.storage.SaveFolder;
import potluck.table.SavedGame;
import potluck.table.Table;
import potluck.text.UserText;

/** Keeps one game in its file, if it has one. A disk that fails is worth one warning, but does not stop the game. */
public final class Saver {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w/.,:+@][\\w/.,:+@=-]*");

    /** Few enough that the end of a game is not felt, and more than the one file that a game adds. */
    private static final int READS_IN_A_TIDY = 50;

    private final Console console;
    private final SaveFolder folder;
    private final Optional<GameFile> file;
    private boolean warned;
    private boolean upToDate;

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

    private void save(Table table, GameFile kept) {
        boolean inFolder = folder.folder().equals(kept.path().getParent());
        upToDate = false;
        try {
            if (inFolder) {
                folder.prepare();
            }
            kept.save(table);
            upToDate = true;
            if (inFolder && table.game().isOver()) {
                folder.tidy(READS_IN_A_TIDY);
            }
            kept.lockWarning().ifPresent(this::warnOnce);
        } catch (GameFile.Conflict conflict) {
            String why =
                    "another program has changed this file, so this game stops. Resume the file to go on from there";
            throw new UncheckedIOException(new FileSystemException(kept.path().toString(), null, why));
        } catch (IOException failure) {
            warnOnce("Warning: could not " + (upToDate ? "tidy the folder of " : "save to ")
                    + UserText.escaped(kept.path().toString()) + ": " + IoMessages.cause(failure)
                    + ". The game goes on.");
        }
    }

    private void warnOnce(String warning) {
        if (!warned) {
            console.complain(warning);
        }
        warned = true;
    }

    /** For somebody who leaves in the middle. */
    String howToGoOn(Table table) {
        if (upToDate) {

            return "The game is saved. To go on: " + quoted(console.command()) + " resume "
                    + quoted(file.orElseThrow().path().toString());
        }
        String advice =
                file.isPresent() ? "The latest turns could not be saved." : "Not saved: --save FILE keeps a game.";
        return table.keepScore() ? advice : advice + " To play it again, use --seed " + table.seed();
    }

    private static String quoted(String word) {
        if (SAFE_IN_A_SHELL.matcher(word).matches()) {
            return word;
        }
        String shown = UserText.escaped(word.startsWith("-") ? "./" + word : word);
        return File.separatorChar == '\\' ? '"' + shown + '"' : "'" + shown.replace("'", "'\\''") + "'";
    }
}
