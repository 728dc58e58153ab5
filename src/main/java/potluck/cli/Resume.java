package potluck.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import potluck.engine.Refusal;
import potluck.table.GameFile;
import potluck.table.Shelf;
import potluck.table.Table;
import potluck.terminal.Console;
import potluck.terminal.Dialog;
import potluck.terminal.Narrator;
import potluck.terminal.Picture;
import potluck.terminal.Pictures;
import potluck.terminal.Saver;
import potluck.terminal.Sitting;

/** {@code potluck resume}: goes on with a saved game. */
record Resume(Pictures pictures, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        CommandSpec command = Options.command("Go on with a saved game.")
                .addPositional(Options.savedGame("The saved game. Default: the latest unfinished one.")
                        .build())
                .addOption(Options.toggle("auto", "Play the rest without pauses."))
                .addOption(Options.odds());
        command.usageMessage().footer(Options.footer(List.of(), "potluck resume", "potluck resume game.json --odds"));
        return command;
    }

    @Override
    public void run(Arguments arguments) throws IOException {
        Shelf shelf = Shelf.usual(console.environment(), pictures.catalog());
        Optional<String> name = arguments.subject();
        GameFile file = GameFile.open(name.isPresent() ? Path.of(name.get()) : latest(shelf), pictures.catalog());
        Table table = file.table();
        if (arguments.isOn("auto") && table.keepScore() && !table.game().isOver()) {
            throw new Refusal("This is a scorekeeping game, which asks for every outcome.").about("auto");
        }
        Optional<Dialog> dialog = arguments.isOn("auto") ? Optional.empty() : Optional.of(new Dialog(console));
        Picture picture = pictures.of(table.game().rules().kind());
        Narrator narrator = new Narrator(picture, console.out(), arguments.isOn("odds"));
        new Sitting(console, dialog, narrator, new Saver(console, shelf, Optional.of(file)), table).play();
    }

    private static Path latest(Shelf shelf) throws IOException {
        return shelf.latestUnfinished()
                .orElseThrow(() -> new Refusal("There is no unfinished game in " + shelf.folder()
                        + ". Name a file, or start a game with potluck play."));
    }
}
