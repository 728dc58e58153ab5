package potluck.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import potluck.engine.Device;
import potluck.engine.Seat;
import potluck.engine.Seed;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.setup.Seating;
import potluck.setup.Setup;
import potluck.storage.GameFile;
import potluck.storage.SaveFolder;
import potluck.table.SavedGame;
import potluck.table.Table;
import potluck.terminal.Console;
import potluck.terminal.Dialog;
import potluck.terminal.GameLoop;
import potluck.terminal.GameView;
import potluck.terminal.Narrator;
import potluck.terminal.Saver;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** {@code potluck play}: settles the game from the options, asks for the rest, and plays it. */
record Play(Catalog catalog, Function<Setup, GameView> views, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        Usage usage = new RuleOptions(catalog)
                .withRules("Play in the terminal. Type q at a pause to leave.")
                .value("seats", "LIST", "Who sits where: names, and computer for a computer.")
                .toggle("auto", "Ask nothing and never pause. Unnamed seats are computers.")
                .value("seed", "N", "Any 64-bit integer. The same seed and rules give the same game.");
        for (GameType type : catalog.types()) {
            Device usual = type.rules(Setup.of(type)).device();
            String help = "Use these " + RuleOptions.listKey(type) + " first, such as " + usual.label(1) + ","
                    + usual.label(usual.outcomes() - 1) + ", and then go on at random.";
            usage.value(RuleOptions.listKey(type), "LIST", help);
        }
        return usage.toggle("keepScore", "Use a real spinner or real dice, and type each outcome or undo.")
                .odds()
                .file("save", "Keep the game in this new file.")
                .howToPlay(catalog.types())
                .examples(
                        "potluck play cherry-o --seats Ann,Ben,computer --cherries 5",
                        "potluck play chicago --auto --seed 42 --odds",
                        "potluck play chicago --seats Ann,Ben --dice 2d6 --keep-score");
    }

    @Override
    public void run(Arguments arguments) {
        boolean auto = arguments.isOn("auto");
        if (auto && arguments.isOn("keepScore")) {
            throw new BadInputException("--keep-score asks for every outcome, so it cannot go with --auto.");
        }
        SaveFolder folder = SaveFolder.usual(console.environment(), catalog);
        Optional<Path> file = arguments.read("save", name -> newFile(name, folder));
        Optional<Dialog> dialog = auto ? Optional.empty() : Optional.of(new Dialog(console));
        Table table = newTable(arguments, dialog);

        Saver asked = new Saver(console, folder, file.map(path -> GameFile.planned(path, SavedGame.of(table))));
        Saver saver = file.isEmpty() && !auto && console.hasPerson() ? asked.inFolder(table) : asked;
        Narrator narrator = new Narrator(table.setup(), views, console.out(), arguments.isOn("odds"));
        new GameLoop(console, dialog, narrator, saver).play(table);
    }

    /** Each option is read as early as it can be, so that nobody answers questions only to have one refused. */
    private Table newTable(Arguments arguments, Optional<Dialog> dialog) {
        Seed seed = arguments.seed();
        Optional<List<Seat>> seats = arguments.read("seats", Seating::parse);
        GameType type = arguments.subject().map(catalog::find).orElseGet(() -> askGame(dialog));
        Setup options = new RuleOptions(catalog).read(type, arguments);
        int players = seats.map(List::size).orElse(0);
        Setup given = players == 0 ? options : BadInputException.about("seats", () -> options.withPlayers(players));
        boolean isDeviceKnown =
                given.has(type.spinnerOrDice()) || type.spinnerOrDice().houseRule();
        Optional<List<String>> listedEarly =
                isDeviceKnown ? Optional.of(listedOutcomes(given, arguments)) : Optional.empty();

        GameView view = views.apply(given);
        Setup setup = dialog.map(people -> view.askRules(given, people)).orElse(given);
        List<String> listed = listedEarly.orElseGet(() -> listedOutcomes(setup, arguments));
        List<Seat> seated = seats.or(() -> dialog.map(people -> view.askSeats(setup.players(), people)))
                .orElseGet(() -> view.computers(setup.players()));
        return Table.start(setup, seated, seed, arguments.isOn("keepScore")).withPending(listed);
    }

    private GameType askGame(Optional<Dialog> dialog) {
        if (dialog.isEmpty()) {
            throw new BadInputException("--auto asks nothing, so name a game: " + Words.or(catalog.ids()) + ".");
        }
        List<GameType> games = catalog.types();
        console.out().say(console.out().bold("Potluck"));
        for (int i = 0; i < games.size(); i++) {
            console.out().say("  " + (i + 1) + "  " + games.get(i).title());
        }
        return dialog.get().ask("Which game? (1-" + games.size() + ") [1] => ", answer -> choose(answer, games));
    }

    private GameType choose(String answer, List<GameType> games) {
        String word = UserText.word(answer);
        if (word.isEmpty()) {
            return games.get(0);
        }
        return Character.isLetter(word.charAt(0))
                ? catalog.find(answer)
                : games.get(UserText.number(answer, 1, games.size()) - 1);
    }

    private static List<String> listedOutcomes(Setup setup, Arguments arguments) {
        Device device = setup.rules().device();
        Function<String, List<String>> reader = text -> UserText.list(text).stream()
                .map(device::find)
                .map(device::label)
                .toList();
        return arguments.read(RuleOptions.listKey(setup.type()), reader).orElse(List.of());
    }

    private static Path newFile(String name, SaveFolder usual) {
        if (name.isEmpty()) {
            throw new BadInputException("Give the name of a file.");
        }
        Path path = Path.of(name);
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInputException(
                    name + " already exists. Choose another name, or go on with that game with potluck resume.");
        }
        Path folder = path.toAbsolutePath().resolveSibling(".");
        if (!Files.isDirectory(folder) && !usual.holds(path)) {
            throw new BadInputException("There is no folder " + path.getParent() + ". Make it, or choose another.");
        }
        return path;
    }
}
