package potluck.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.text.BadInputException;
import potluck.text.Words;

/** The game and its rules, which play, odds and simulate all take alike. The options come from the games' settings. */
record RuleOptions(Catalog catalog) {
    Usage withRules(String description) {
        Usage usage = withPlayers(description);
        catalog.types().forEach(type -> type.settings().forEach(setting -> add(setting, usage)));
        return usage;
    }

    Usage withPlayers(String description) {
        List<String> usual = catalog.types().stream()
                .map(type -> type.usualPlayers() + " for " + type.id())
                .toList();
        String help = "Number of seats, from 1 to " + Setup.MOST_PLAYERS + ". Default: " + Words.and(usual) + ".";
        return new Usage(description).game(catalog.ids()).value("players", "N", help);
    }

    private void add(Setting<?> setting, Usage usage) {
        List<String> meanings = new ArrayList<>();
        for (GameType type : catalog.types()) {
            type.settings().stream()
                    .filter(each -> each.key().equals(setting.key()))
                    .forEach(each -> meanings.add(type.id() + ": " + each.help() + usual(each)));
        }
        String help = String.join(" ", meanings);
        List<String> choices = setting.type().choices();
        switch (setting.type().shape()) {
            case SWITCH -> usage.toggle(setting.key(), help);
            case CHOICE -> usage.choice(setting.key(), String.join("|", choices), help, choices);
            case NUMBER -> usage.value(setting.key(), "N", help);
            case NUMBERS, SEATS, WORDS -> usage.value(setting.key(), "LIST", help);
        }
    }

    private static String usual(Setting<?> setting) {
        boolean obvious = setting.type().shape() == ValueType.Shape.SWITCH
                || setting.classicText().isEmpty();
        return obvious ? "" : " Default: " + setting.classicText() + ".";
    }

    /** For a command that cannot ask which game. */
    Setup read(Arguments arguments) {
        String game = arguments
                .subject()
                .orElseThrow(() -> new BadInputException("Name a game: " + Words.or(catalog.ids()) + "."));
        return read(catalog.find(game), arguments);
    }

    Setup read(GameType type, Arguments arguments) {
        refuseOtherGames(type, arguments);
        return arguments
                .read("players", Setup.of(type)::withPlayers)
                .orElse(Setup.of(type))
                .withAll(setting -> arguments.text(setting.key()));
    }

    void refuseOtherGames(GameType type, Arguments arguments) {
        for (GameType other : catalog.types()) {
            for (String key : keys(other)) {
                if (arguments.text(key).isPresent() && !keys(type).contains(key)) {
                    throw new BadInputException("This option belongs to " + other.id() + ", not to " + type.id() + ".")
                            .about(key);
                }
            }
        }
    }

    private static List<String> keys(GameType type) {
        return Stream.concat(type.settings().stream().map(Setting::key), Stream.of(listKey(type)))
                .toList();
    }

    /** The key of the option that lists a game's first outcomes: "spins" or "rolls". */
    static String listKey(GameType type) {
        return Words.plural(type.rules(Setup.of(type)).action());
    }
}
