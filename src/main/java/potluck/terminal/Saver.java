package potluck.terminal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.regex.Pattern;
import potluck.engine.Chance;
import potluck.engine.Typed;
import potluck.table.GameFile;
import potluck.table.SavedGame;
import potluck.table.Shelf;
import potluck.table.Table;
import potluck.table.Trouble;

/** Keeps one game in its file, if it has one. A disk that fails is worth one warning, but does not stop the game. */
public final class Saver {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w/.,:+@][\\w/.,:+@=-]*");

    private final Console console;
    private final Shelf shelf;
    private final Optional<GameFile> file;
    private boolean warned;
    private boolean upToDate;

    public Saver(Console console, Shelf shelf, Optional<GameFile> file) {
        this.console = console;
        this.shelf = shelf;
        this.file = file;
    }

    /** Keeps a new game in the default folder. */
    public static Saver onShelf(Console console, Shelf shelf, Table table) {
        String name = table.game().rules().kind().id() + "-" + LocalDate.now(ZoneId.systemDefault()) + "-"
                + Long.toString(Chance.unpredictable().seed(), Character.MAX_RADIX);
        return new Saver(console, shelf, Optional.of(GameFile.planned(shelf.file(name), SavedGame.of(table))));
    }

    Saver forRematch(Table table) {
        return onShelf(console, shelf, table);
    }

    void save(Table table) {
        file.ifPresent(kept -> save(table, kept));
    }

    private void save(Table table, GameFile kept) {
        boolean onShelf = shelf.folder().equals(kept.path().getParent());
        upToDate = false;
        try {
            if (onShelf) {
                shelf.prepare();
            }
            kept.save(table);
            upToDate = true;
            if (onShelf && table.game().isOver()) {
                shelf.tidy();
            }
        } catch (GameFile.Conflict conflict) {
            throw new UncheckedIOException(new FileSystemException(
                    kept.path().toString(),
                    null,
                    "another program has changed this file, so this game stops. Resume the file to go on from there"));
        } catch (IOException failure) {
            if (!warned) {
                console.complain("Warning: could not " + (upToDate ? "tidy the folder of " : "save to ")
                        + Typed.harmless(kept.path().toString()) + ": " + Trouble.cause(failure)
                        + ". The game goes on.");
            }
            warned = true;
        }
    }

    /** For somebody who leaves in the middle. */
    String howToGoOn(Table table) {
        if (upToDate) {
            String command = console.environment().getOrDefault("POTLUCK_COMMAND", "potluck");
            return "The game is saved. To go on: " + quoted(command) + " resume "
                    + quoted(file.orElseThrow().path().toString());
        }
        String advice =
                file.isPresent() ? "The latest turns could not be saved." : "Not saved: --save FILE keeps a game.";
        return table.keepScore()
                ? advice
                : advice + " To play it again, use --seed " + table.chance().seed();
    }

    private static String quoted(String word) {
        if (SAFE_IN_A_SHELL.matcher(word).matches()) {
            return word;
        }
        String shown = Typed.harmless(word.startsWith("-") ? "./" + word : word);
        return File.separatorChar == '\\' ? '"' + shown + '"' : "'" + shown.replace("'", "'\\''") + "'";
    }
}
