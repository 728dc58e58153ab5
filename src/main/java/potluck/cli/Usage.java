package potluck.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import potluck.report.Format;
import potluck.setup.GameType;
import potluck.text.UserText;
import potluck.text.Words;

/** Builds a command's options and its help. Values stay text here, so that Potluck's own readers explain them. */
final class Usage {
    private final CommandSpec command = CommandSpec.create();
    private final List<String> footer = new ArrayList<>();

    Usage(String description) {
        command.usageMessage()
                .description(description)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .optionListHeading("%nOptions:%n")
                .commandListHeading("%nCommands:%n");
    }

    static String flag(String key) {
        return "--" + Words.hyphenated(key);
    }

    Usage toggle(String key, String help) {
        return add(OptionSpec.builder(flag(key)).type(boolean.class), help);
    }

    Usage value(String key, String label, String help) {
        return add(OptionSpec.builder(flag(key)).type(String.class).paramLabel(label), help);
    }

    Usage choice(String key, String label, String help, List<String> choices) {
        OptionSpec.Builder option = OptionSpec.builder(flag(key)).type(String.class);
        return add(option.paramLabel(label).completionCandidates(choices), help);
    }

    /** Its type makes a shell complete it as a file. */
    Usage file(String key, String help) {
        return add(OptionSpec.builder(flag(key)).type(File.class).paramLabel("FILE"), help);
    }

    Usage format() {
        List<String> formats = Format.OF_COMMANDS.stream().map(UserText::name).toList();
        return choice("format", "FORMAT", Words.or(formats) + ". Default: text.", formats);
    }

    Usage odds() {
        return toggle("odds", "After every round, show each player's exact chance of winning.");
    }

    /** Two games may have an option of the same name, and the first stands. */
    private Usage add(OptionSpec.Builder option, String help) {
        if (command.findOption(option.names()[0]) == null) {
            command.addOption(option.description(help).build());
        }
        return this;
    }

    Usage game(List<String> ids) {
        PositionalParamSpec.Builder game = PositionalParamSpec.builder().type(String.class);
        return subject(game.completionCandidates(ids), "GAME", Words.or(ids) + ".");
    }

    Usage savedGame(String help, boolean required) {
        return subject(PositionalParamSpec.builder().type(File.class).required(required), "FILE", help);
    }

    private Usage subject(PositionalParamSpec.Builder subject, String label, String help) {
        subject.index("0").arity(subject.required() ? "1" : "0..1");
        command.addPositional(subject.paramLabel(label).description(help).build());
        return this;
    }

    Usage howToPlay(List<GameType> games) {
        games.forEach(game -> footer.addAll(List.of(
                "", game.title() + " (" + game.id() + "):", game.howToPlay().toString())));
        return this;
    }

    /** Ends the help, and gives the command. */
    CommandSpec examples(String... examples) {
        footer.addAll(List.of("", "Examples:"));
        Stream.of(examples).forEach(example -> footer.add("  " + example));
        command.usageMessage().footer(footer.toArray(String[]::new));
        add(OptionSpec.builder("-h", "--help").usageHelp(true), "Show this help.");
        add(OptionSpec.builder("-V", "--version").versionHelp(true), "Show the version.");
        return command;
    }
}
