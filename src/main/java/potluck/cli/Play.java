package potluck.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import potluck.engine.Catalog;
import potluck.engine.Chance;
import potluck.engine.Game;
import potluck.engine.Kind;
import potluck.engine.Refusal;
import potluck.engine.Rules;
import potluck.engine.Seat;
import potluck.engine.Seating;
import potluck.engine.Setup;
import potluck.engine.Typed;
import potluck.engine.Words;
import potluck.table.GameFile;
import potluck.table.SavedGame;
import potluck.table.Shelf;
import potluck.table.Table;
import potluck.terminal.Console;
import potluck.terminal.Dialog;
import potluck.terminal.Narrator;
import potluck.terminal.Picture;
import potluck.terminal.Pictures;
import potluck.terminal.Saver;
import potluck.terminal.Sitting;

/** {@code potluck play}: settles the game from the options, asks for the rest, and plays it. */
record Play(Pictures pictures, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        Catalog catalog = pictures.catalog();
        CommandSpec command = new RuleOptions(catalog)
                .addTo(Options.command("Play in the terminal. Type q at a pause to leave."))
                .addOption(Options.value("seats", "LIST", "Who sits where: names, and computer for a computer."))
                .addOption(Options.toggle("auto", "Ask nothing and never pause. Unnamed seats are computers."))
                .addOption(
                        Options.value("seed", "N", "Any 64-bit integer. The same seed and rules give the same game."));
        for (Kind kind : catalog.kinds()) {
            Rules usual = Setup.of(kind).rules();
            String help = "Use these " + RuleOptions.listKey(kind) + " first, such as " + usual.spell(1) + ","
                    + usual.spell(usual.outcomes() - 1) + ", and then go on at random.";
            RuleOptions.addOnce(command, Options.value(RuleOptions.listKey(kind), "LIST", help));
        }
        command.usageMessage()
                .footer(Options.footer(
                        catalog.kinds(),
                        "potluck play cherry-o --seats Ann,Ben,computer --cherries 5",
                        "potluck play chicago --auto --seed 42 --odds",
                        "potluck play chicago --seats Ann,Ben --dice 2d6 --keep-score"));
        return command.addOption(
                        Options.toggle("keepScore", "Use a real spinner or real dice, and type each outcome or undo."))
                .addOption(Options.odds())
                .addOption(Options.file("save", "Keep the game in this new file."));
    }

    @Override
    public void run(Arguments arguments) {
        boolean auto = arguments.isOn("auto");
        if (auto && arguments.isOn("keepScore")) {
            throw new Refusal("--keep-score asks for every outcome, so it cannot go with --auto.");
        }
        Chance chance = arguments.chance();
        Optional<List<Seat>> seats = arguments.read("seats", Seating::read);
        Optional<Path> file = arguments.read("save", Play::newFile);
        Optional<Dialog> dialog = auto ? Optional.empty() : Optional.of(new Dialog(console));
        Kind kind = arguments.subject().map(pictures.catalog()::find).orElseGet(() -> askGame(dialog));
        Picture picture = pictures.of(kind);

        Setup given = setup(kind, seats, arguments);
        Rules rules = dialog.map(people -> picture.askRules(given, people))
                .orElse(given)
                .rules();
        List<Integer> listed = listed(rules, arguments);
        List<Seat> seated = seats.or(() -> dialog.map(people -> picture.askSeats(rules.players(), people)))
                .orElseGet(() -> picture.computers(rules.players()));
        Table table = new Table(Game.start(rules, seated), chance, arguments.isOn("keepScore"), listed);

        Shelf shelf = Shelf.usual(console.environment(), pictures.catalog());
        Saver saver = file.isEmpty() && !auto && console.hasPerson()
                ? Saver.onShelf(console, shelf, table)
                : new Saver(console, shelf, file.map(path -> GameFile.planned(path, SavedGame.of(table))));
        new Sitting(console, dialog, new Narrator(picture, console.out(), arguments.isOn("odds")), saver, table).play();
    }

    private Kind askGame(Optional<Dialog> dialog) {
        return pictures.ask(
                dialog.orElseThrow(() -> new Refusal("--auto asks nothing, so name a game: "
                        + Words.or(pictures.catalog().ids()) + ".")),
                console.out());
    }

    /** Whatever can be refused without asking anything is refused here, before anybody has answered a question. */
    private Setup setup(Kind kind, Optional<List<Seat>> seats, Arguments arguments) {
        Setup options = new RuleOptions(pictures.catalog()).read(kind, arguments);
        Setup setup = Refusal.about(
                "seats",
                () -> seats.map(list -> options.withPlayers(list.size())).orElse(options));
        Rules rules = setup.rules();
        if (kind.settings().stream().allMatch(setting -> setting.houseRule() || setup.has(setting))) {
            listed(rules, arguments);
        }
        return setup;
    }

    private static List<Integer> listed(Rules rules, Arguments arguments) {
        return arguments
                .read(
                        RuleOptions.listKey(rules.kind()),
                        text -> Typed.list(text).stream().map(rules::read).toList())
                .orElse(List.of());
    }

    private static Path newFile(String name) {
        if (name.isEmpty()) {
            throw new Refusal("Give the name of a file.");
        }
        Path path = Path.of(name);
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(
                    name + " already exists. Choose another name, or go on with that game with potluck resume.");
        }
        return path;
    }
}
