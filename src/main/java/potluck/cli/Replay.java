package potluck.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import potluck.report.Scoresheet;
import potluck.table.GameFile;
import potluck.table.Table;
import potluck.terminal.Console;
import potluck.terminal.Narrator;
import potluck.terminal.Picture;
import potluck.terminal.Pictures;

/** {@code potluck replay}: prints a saved game again. */
record Replay(Pictures pictures, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        CommandSpec command = Options.command("Print a saved game again, turn by turn.")
                .addPositional(Options.savedGame("The saved game.")
                        .arity("1")
                        .required(true)
                        .build())
                .addOption(Options.odds())
                .addOption(Options.format());
        command.usageMessage()
                .footer(Options.footer(
                        List.of(), "potluck replay game.json --odds", "potluck replay game.json --format csv"));
        return command;
    }

    @Override
    public void run(Arguments arguments) throws IOException {
        Format format = arguments.format();
        boolean withOdds = arguments.isOn("odds");
        Table table = GameFile.open(Path.of(arguments.subject().orElseThrow()), pictures.catalog())
                .table();
        Picture picture = pictures.of(table.game().rules().kind());
        format.print(
                new Scoresheet(table.game(), withOdds),
                screen -> new Narrator(picture, screen, withOdds).replay(table),
                console.out());
    }
}
