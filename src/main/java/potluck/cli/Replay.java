package potluck.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import potluck.report.Scoresheet;
import potluck.setup.Catalog;
import potluck.setup.Setup;
import potluck.storage.GameFile;
import potluck.table.Table;
import potluck.terminal.Console;
import potluck.terminal.GameView;
import potluck.terminal.Narrator;

/** {@code potluck replay}: prints a saved game again. */
record Replay(Catalog catalog, Function<Setup, GameView> views, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        return new Usage("Print a saved game again, turn by turn.")
                .savedGame("The saved game.", true)
                .odds()
                .format()
                .examples("potluck replay game.json --odds", "potluck replay game.json --format csv");
    }

    @Override
    public void run(Arguments arguments) throws IOException {
        boolean withOdds = arguments.isOn("odds");
        Path file = Path.of(arguments.subject().orElseThrow());
        Table table = open(file, catalog, console).table();
        Narrator narrator = new Narrator(table.setup(), views, console.out(), withOdds);
        arguments.print(
                new Scoresheet(table.game(), withOdds), (printer, sheet) -> narrator.replay(table), console.out());
    }

    static GameFile open(Path path, Catalog catalog, Console console) throws IOException {
        GameFile file = GameFile.open(path, catalog);
        file.saved().warnings().forEach(warning -> console.complain("Warning: " + warning));
        return file;
    }
}
