package potluck.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import potluck.setup.Catalog;
import potluck.setup.Setup;
import potluck.storage.GameFile;
import potluck.storage.SaveFolder;
import potluck.table.Table;
import potluck.terminal.Console;
import potluck.terminal.Dialog;
import potluck.terminal.GameLoop;
import potluck.terminal.GameView;
import potluck.terminal.Narrator;
import potluck.terminal.Saver;
import potluck.text.BadInputException;

/** {@code potluck resume}: goes on with a saved game. */
record Resume(Catalog catalog, Function<Setup, GameView> views, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        return new Usage("Go on with a saved game, until you leave or the input ends.")
                .savedGame("The saved game. Default: the latest unfinished one.", false)
                .toggle("auto", "Play the rest without pauses.")
                .odds()
                .examples("potluck resume", "potluck resume game.json --odds");
    }

    @Override
    public void run(Arguments arguments) throws IOException {
        SaveFolder folder = SaveFolder.usual(console.environment(), catalog);
        Optional<String> name = arguments.subject();
        GameFile file = Replay.open(name.isPresent() ? Path.of(name.get()) : latest(folder), catalog, console);
        Table table = file.table();
        if (arguments.isOn("auto") && table.keepScore() && !table.game().isOver()) {
            throw new BadInputException("This is a scorekeeping game, which asks for every outcome.").about("auto");
        }
        Optional<Dialog> dialog =
                arguments.isOn("auto") ? Optional.empty() : Optional.of(Dialog.leavingAtTheEnd(console));
        Narrator narrator = new Narrator(table.setup(), views, console.out(), arguments.isOn("odds"));
        new GameLoop(console, dialog, narrator, new Saver(console, folder, Optional.of(file))).play(table);
    }

    private static Path latest(SaveFolder folder) throws IOException {
        return folder.unfinished(Long.MAX_VALUE)
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no unfinished game in " + folder.folder()
                        + ". Name a file, or start a game with potluck play."));
    }
}
