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

/** The pieces that commands are described with. Values stay text here, so that Potluck's own readers explain them. */
final class Options {

    private Options() {}

    static CommandSpec command(String description) {
        CommandSpec command = CommandSpec.create();
        command.usageMessage()
                .description(description)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .optionListHeading("%nOptions:%n")
                .commandListHeading("%nCommands:%n");
        return command.addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .order(Integer.MAX_VALUE - 1)
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .order(Integer.MAX_VALUE)
                        .description("Show the version.")
                        .build());
    }

    /** "headStart" becomes "--head-start". */
    static String flag(String key) {
        return "--" + Words.hyphenated(key);
    }

    static OptionSpec toggle(String key, String help) {
        return OptionSpec.builder(flag(key))
                .type(boolean.class)
                .description(help)
                .build();
    }

    static OptionSpec value(String key, String label, String help) {
        return choice(key, label, help, List.of());
    }

    static OptionSpec choice(String key, String label, String help, List<String> choices) {
        OptionSpec.Builder option = OptionSpec.builder(flag(key))
                .type(String.class)
                .paramLabel(label)
                .description(help);
        return (choices.isEmpty() ? option : option.completionCandidates(choices)).build();
    }

    /** Its type makes a shell complete it as a file. */
    static OptionSpec file(String key, String help) {
        return OptionSpec.builder(flag(key))
                .type(File.class)
                .paramLabel("FILE")
                .description(help)
                .build();
    }

    static PositionalParamSpec.Builder savedGame(String help) {
        return subject("FILE", help).type(File.class);
    }

    static OptionSpec format() {
        List<String> formats = Format.OF_COMMANDS.stream().map(UserText::name).toList();
        return choice("format", "FORMAT", Words.or(formats) + ". Default: text.", formats);
    }

    static OptionSpec odds() {
        return toggle("odds", "After every round, show each player's exact chance of winning.");
    }

    static PositionalParamSpec.Builder subject(String label, String help) {
        return PositionalParamSpec.builder()
                .index("0")
                .arity("0..1")
                .type(String.class)
                .paramLabel(label)
                .description(help);
    }

    /** The end of a command's help: the rules of the games, then examples. */
    static String[] footer(List<GameType> games, String... examples) {
        List<String> lines = new ArrayList<>();
        for (GameType game : games) {
            lines.addAll(List.of("", game.title() + " (" + game.id() + "):", game.howToPlay()));
        }
        lines.addAll(List.of("", "Examples:"));
        Stream.of(examples).forEach(example -> lines.add("  " + example));
        return lines.toArray(String[]::new);
    }
}
