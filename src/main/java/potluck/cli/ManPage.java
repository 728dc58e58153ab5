package potluck.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import potluck.games.Games;
import potluck.setup.GameType;
import potluck.terminal.Console;

/** Writes the man page and the shell completion from the commands themselves. The build runs it. */
public final class ManPage {
    private ManPage() {}

    /** Takes the folder to write into, and the version. */
    public static void main(String[] args) throws IOException {
        CommandLine commands = new Potluck(Console.unseen()).manual();
        Path share = Path.of(args[0]);
        write(share.resolve("man/man1/potluck.1"), manPage(commands, args[1]));
        // That option would change how zsh completes all the user's aliases.
        write(
                share.resolve("completion/potluck.sh"),
                AutoComplete.bash("potluck", commands).replace("setopt COMPLETE_ALIASES", ""));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static String manPage(CommandLine commands, String version) {
        StringJoiner page = new StringJoiner("\n", "", "\n");
        page.add(".TH POTLUCK 1 \"\" \"Potluck " + version + "\"").add(".nh").add(".ad l");
        String[] description = commands.getCommandSpec().usageMessage().description();
        page.add(".SH NAME").add("potluck \\- " + roff(description));
        page.add(".SH SYNOPSIS").add("\\fBpotluck\\fR [\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]");
        page.add(".SH DESCRIPTION").add("With no command, Potluck asks which game to play.");
        for (GameType game : Games.ALL.types()) {
            page.add(".TP").add("\\fB" + roff(game.id()) + "\\fR").add(roff(game.title() + ": " + game.howToPlay()));
        }
        page.add(".SH COMMANDS");
        commands.getSubcommands().values().forEach(command -> describe(command.getCommandSpec(), page));
        page.add(".SH ENVIRONMENT");
        page.add(".TP\n.B POTLUCK_HOME\nThe folder for saved games.\n.TP\n.B NO_COLOR\nTurns colour off.");
        page.add(".SH FILES");
        page.add(
                ".TP\n.I ~/.local/state/potluck\nThe usual folder for saved games on Linux, unless XDG_STATE_HOME is set.");
        page.add(".TP\n.I docs/\nThe full manual, in Potluck's own folder.");
        page.add(".SH EXIT STATUS");
        page.add("0 done, or quit on purpose; 1 the system failed; 2 bad arguments, answers or file; 130 Ctrl\\-C.");
        return page.toString();
    }

    private static void describe(CommandSpec command, StringJoiner page) {
        page.add(".SS potluck " + command.name())
                .add(roff(command.usageMessage().description()));
        for (ArgSpec subject : command.positionalParameters()) {
            page.add(".TP").add("\\fI" + subject.paramLabel() + "\\fR").add(roff(subject.description()));
        }
        for (OptionSpec option : command.options()) {
            String value = option.typeInfo().isBoolean() ? "" : " \\fI" + option.paramLabel() + "\\fR";
            page.add(".TP")
                    .add("\\fB" + roff(option.longestName()) + "\\fR" + value)
                    .add(roff(option.description()));
        }
        page.add(".PP\nExamples:\n.EX");
        Stream.of(command.usageMessage().footer())
                .filter(line -> line.startsWith(" "))
                .map(ManPage::roff)
                .forEach(page::add);
        page.add(".EE");
    }

    private static String roff(String... lines) {
        return String.join(" ", lines).replace("-", "\\-").replace("'", "\\(aq");
    }
}
