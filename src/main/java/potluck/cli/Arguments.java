package potluck.cli;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;
import potluck.engine.Seed;
import potluck.report.Format;
import potluck.report.Report;
import potluck.terminal.Console;
import potluck.terminal.ReportPrinter;
import potluck.terminal.Screen;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** What was typed after a command. Options go by their keys: "keepScore" is --keep-score. */
final class Arguments {
    private final ParseResult parsed;
    private final Format format;

    /** The format is read at once, so that a wrong one is refused before any long work. */
    Arguments(ParseResult parsed) {
        this.parsed = parsed;
        this.format = read("format", text -> UserText.choice(text, Format.OF_COMMANDS))
                .orElse(Format.TEXT);
    }

    /** The game or the file. */
    Optional<String> subject() {
        return Optional.ofNullable(parsed.matchedPositional(0)).map(Arguments::typed);
    }

    Optional<String> text(String key) {
        return Optional.ofNullable(parsed.matchedOption(Usage.flag(key))).map(Arguments::typed);
    }

    private static String typed(ArgSpec argument) {
        return Objects.toString(argument.<Object>getValue());
    }

    boolean isOn(String key) {
        return text(key).map(Boolean::valueOf).orElse(false);
    }

    /** A refusal from the reader will name the option. */
    <T> Optional<T> read(String key, Function<String, T> reader) {
        return BadInputException.about(key, () -> text(key).map(reader));
    }

    Optional<Integer> number(String key, int min, int max) {
        return read(key, text -> UserText.number(text, min, max));
    }

    Seed seed() {
        return read("seed", Seed::parse).orElseGet(Seed::unpredictable);
    }

    /** A table has no place for a fresh seed, and without it the run could not be repeated. */
    void tellSeedIfLost(Seed seed, Console console) {
        if (text("seed").isEmpty()) {
            tellBesideCsv("Seed: " + seed, console);
        }
    }

    void tellBesideCsv(String message, Console console) {
        if (format.isCsv() && !message.isEmpty()) {
            console.complain(message);
        }
    }

    /** In the format that was asked for. */
    <R extends Report> void print(R data, BiConsumer<ReportPrinter, R> text, Screen screen) {
        if (format == Format.TEXT) {
            text.accept(new ReportPrinter(screen), data);
        } else {
            screen.write(format.write(data));
        }
    }
}
