package potluck.cli;

import java.util.List;
import java.util.Locale;
import potluck.terminal.CherryOPicture;
import potluck.terminal.ChicagoPicture;
import potluck.terminal.Console;
import potluck.terminal.Pictures;

/** Starts Potluck. */
public final class Main {
    /** The list of games. No other file needs to know of a new one. */
    static final Pictures GAMES = new Pictures(List.of(new CherryOPicture(), new ChicagoPicture()));

    private Main() {}

    public static void main(String[] args) {
        prepare();
        System.exit(new Potluck(GAMES, Console.ofProcess()).run(List.of(args)));
    }

    static void prepare() {
        // Whatever a library formats or folds, it must do so alike on every machine.
        Locale.setDefault(Locale.ROOT);
        // Every option is read as text, and looking for converters to dates and databases takes time.
        System.setProperty("picocli.converters.excludes", "java.*");
    }
}
