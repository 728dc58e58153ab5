package potluck.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import potluck.games.GameViews;
import potluck.games.Games;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.setup.Setup;
import potluck.storage.IoMessages;
import potluck.terminal.Console;
import potluck.terminal.GameView;
import potluck.terminal.QuitException;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.Spelling;
import potluck.text.UserText;
import potluck.text.Words;

/** Finds the command that the arguments ask for, runs it, and turns whatever stops it into a message and a status. */
final class Potluck {
    private static final int SYSTEM_FAILED = 1;
    private static final int BAD_INPUT = 2;

    private final Console console;
    private final Catalog catalog;
    private final Map<String, Command> commands = new LinkedHashMap<>();

    Potluck(Console console) {
        this(Games.ALL, GameViews::of, console);
    }

    Potluck(Catalog catalog, Function<Setup, GameView> views, Console console) {
        this.console = console;
        this.catalog = catalog;
        commands.put("play", new Play(catalog, views, console));
        commands.put("resume", new Resume(catalog, views, console));
        commands.put("replay", new Replay(catalog, views, console));
        commands.put("odds", new ShowOdds(catalog, console));
        commands.put("simulate", new Simulate(catalog, console));
        commands.put("suggest", new Suggest(catalog, console));
        commands.put("tally", new CountOutcomes(catalog, console));
        commands.put("serve", new Serve(catalog, console));
    }

    /** Returns the exit status. */
    int run(List<String> args) {
        try {
            try {
                dispatch(withCommand(args));
            } finally {
                console.out().flush();
            }
            return 0;
        } catch (QuitException quit) {
            return quit.status();
        } catch (InterruptedException stopped) {
            return QuitException.INTERRUPTED;
        } catch (ParameterException bad) {
            return fail(BAD_INPUT, explain(bad));
        } catch (BadInputException refusal) {
            String option = refusal.field().map(key -> Usage.flag(key) + ": ").orElse("");
            int status = fail(BAD_INPUT, option + refusal.reason());
            refusal.advice().stream().map(UserText::escaped).forEach(console::complain);
            return status;
        } catch (InvalidPathException bad) {
            String name = UserText.quote(bad.getInput());
            return fail(BAD_INPUT, name + " cannot be a file name here: " + bad.getReason() + ".");
        } catch (UncheckedIOException failure) {
            return fail(SYSTEM_FAILED, IoMessages.describe(Objects.requireNonNull(failure.getCause())));
        } catch (IOException failure) {
            return fail(SYSTEM_FAILED, IoMessages.describe(failure));
        }
    }

    private int fail(int status, String message) {
        console.complain("potluck: " + UserText.escaped(message));
        return status;
    }

    /** No command at all means "play", and "help odds" means "odds --help". */
    private List<String> withCommand(List<String> args) {
        String first = args.isEmpty() ? "" : UserText.word(args.get(0));
        List<String> rest = args.stream().skip(1).toList();
        if (first.equals("help")) {
            return rest.isEmpty() ? List.of("--help") : withCommand(List.of(rest.get(0), "--help"));
        }
        if (commands.containsKey(first)
                || List.of("-h", "--help", "-v", "--version").contains(first)) {
            return Stream.concat(Stream.of(first.equals("-v") ? "-V" : first), rest.stream())
                    .toList();
        }
        if (args.isEmpty() || first.startsWith("-")) {
            return Stream.concat(Stream.of("play"), args.stream()).toList();
        }
        throw new BadInputException(UserText.quote(args.get(0)) + " is not a command." + hint(first)
                + " The commands are " + Words.and(List.copyOf(commands.keySet())) + ".");
    }

    /** The word may be a mistyped command, or a game without its command. */
    private String hint(String word) {
        String command = Spelling.hint(word, commands.keySet()).toString();
        List<String> plays = catalog.ids().stream().map(id -> "play " + id).toList();
        return command.isEmpty() ? Spelling.hint("play " + word, plays).toString() : command;
    }

    private void dispatch(List<String> args) throws IOException, InterruptedException {
        Command command = commands.get(args.get(0));
        // Setting up only the command that was asked for makes a short run a good deal shorter.
        CommandLine parser =
                command == null ? manual() : new CommandLine(command.spec().name("potluck " + args.get(0)));
        ParseResult parsed = parser.setExpandAtFiles(false)
                .parseArgs(args.stream().skip(command == null ? 0 : 1).toArray(String[]::new));
        if (parsed.isVersionHelpRequested()) {
            console.out().say("Potluck " + version());
        } else if (command == null || parsed.isUsageHelpRequested()) {
            parser.getUsageMessage(console.out().isColoured() ? Ansi.ON : Ansi.OFF)
                    .lines()
                    .forEach(console.out()::say);
        } else {
            command.run(new Arguments(parsed));
        }
    }

    /** Every command under one roof. They are built by hand, because reading annotations takes time. */
    CommandLine manual() {
        List<Sentence> titles = catalog.types().stream().map(GameType::title).toList();
        CommandSpec top = new Usage("Play and understand " + Words.and(titles) + ", games of pure luck.")
                .howToPlay(catalog.types())
                .examples(
                        "potluck",
                        "potluck play cherry-o --seats Ann,Ben,computer",
                        "potluck serve",
                        "potluck odds chicago --players 4",
                        "potluck play --help");
        commands.forEach((name, command) -> top.addSubcommand(name, command.spec()));
        return new CommandLine(top.name("potluck"));
    }

    /** The build writes it into the jar's manifest. */
    private static String version() {
        return Objects.requireNonNullElse(Potluck.class.getPackage().getImplementationVersion(), "(not packaged)");
    }

    private static String explain(ParameterException bad) {
        CommandSpec command = bad.getCommandLine().getCommandSpec();
        String help = " See " + command.qualifiedName() + " --help.";
        if (bad instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            List<String> flags =
                    command.options().stream().map(OptionSpec::longestName).toList();
            return word.startsWith("-")
                    ? UserText.quote(word) + " is not an option." + Spelling.hint(word.split("=", 2)[0], flags) + help
                    : UserText.quote(word) + " is one argument too many. Put quotes around a value with spaces." + help;
        }
        return Words.capitalised(String.valueOf(bad.getMessage())) + "." + help;
    }
}
