package potluck.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import potluck.engine.Catalog;
import potluck.engine.Kind;
import potluck.engine.Refusal;
import potluck.engine.Setting;
import potluck.engine.Setup;
import potluck.engine.Words;

/** The game and its rules, which play, odds and simulate all take alike. The options come from the games' settings. */
record RuleOptions(Catalog catalog) {
    CommandSpec addTo(CommandSpec command) {
        List<String> usual = catalog.kinds().stream()
                .map(kind -> kind.usualPlayers() + " for " + kind.id())
                .toList();
        command.addPositional(Options.subject("GAME", Words.or(catalog.ids()) + ".")
                .completionCandidates(catalog.ids())
                .build());
        command.addOption(Options.value(
                "players",
                "N",
                "Number of seats, from 1 to " + Setup.MOST_PLAYERS + ". Default: " + Words.and(usual) + "."));
        for (Kind kind : catalog.kinds()) {
            kind.settings().forEach(setting -> addOnce(command, option(kind, setting)));
        }
        return command;
    }

    /** Two games may have an option of the same name. */
    static void addOnce(CommandSpec command, OptionSpec option) {
        if (command.findOption(option.longestName()) == null) {
            command.addOption(option);
        }
    }

    private static OptionSpec option(Kind kind, Setting setting) {
        String help = kind.id() + ": " + setting.help();
        String usual = setting.classic().isEmpty() ? "" : " Default: " + setting.classic() + ".";
        return switch (setting.shape()) {
            case SWITCH -> Options.toggle(setting.key(), help);
            case CHOICE ->
                Options.choice(setting.key(), String.join("|", setting.choices()), help + usual, setting.choices());
            case NUMBER -> Options.value(setting.key(), "N", help + usual);
            case NUMBERS, SEATS, WORDS -> Options.value(setting.key(), "LIST", help + usual);
        };
    }

    /** For a command that cannot ask which game. */
    Setup read(Arguments arguments) {
        String game =
                arguments.subject().orElseThrow(() -> new Refusal("Name a game: " + Words.or(catalog.ids()) + "."));
        return read(catalog.find(game), arguments);
    }

    Setup read(Kind kind, Arguments arguments) {
        refuseOtherGames(kind, arguments);
        Setup setup = arguments.read("players", Setup.of(kind)::withPlayers).orElse(Setup.of(kind));
        for (Setting setting : kind.settings()) {
            Optional<String> typed = arguments.text(setting.key());
            if (typed.isPresent()) {
                setup = setup.with(setting, typed.get());
            }
        }
        return setup;
    }

    private void refuseOtherGames(Kind kind, Arguments arguments) {
        for (Kind other : catalog.kinds()) {
            for (String key : keys(other)) {
                if (arguments.text(key).isPresent() && !keys(kind).contains(key)) {
                    throw new Refusal("This option belongs to " + other.id() + ", not to " + kind.id() + ".")
                            .about(key);
                }
            }
        }
    }

    private static List<String> keys(Kind kind) {
        return Stream.concat(kind.settings().stream().map(Setting::key), Stream.of(listKey(kind)))
                .toList();
    }

    /** The key of the option that lists a game's first outcomes: "spins" or "rolls". */
    static String listKey(Kind kind) {
        return Words.plural(kind.action());
    }
}
