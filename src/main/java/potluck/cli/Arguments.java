package potluck.cli;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;
import potluck.engine.Chance;
import potluck.engine.Refusal;
import potluck.engine.Typed;

/** What was typed after a command. Options go by their keys: "keepScore" is --keep-score. */
record Arguments(ParseResult parsed) {
    /** The game or the file. */
    Optional<String> subject() {
        return Optional.ofNullable(parsed.matchedPositional(0)).map(Arguments::typed);
    }

    Optional<String> text(String key) {
        return Optional.ofNullable(parsed.matchedOption(Options.flag(key))).map(Arguments::typed);
    }

    private static String typed(ArgSpec argument) {
        return Objects.toString(argument.<Object>getValue());
    }

    boolean isOn(String key) {
        return text(key).map(Boolean::valueOf).orElse(false);
    }

    /** A refusal from the reader will name the option. */
    <T> Optional<T> read(String key, Function<String, T> reader) {
        return Refusal.about(key, () -> text(key).map(reader));
    }

    Chance chance() {
        return read("seed", Chance::read).orElseGet(Chance::unpredictable);
    }

    Format format() {
        return read("format", text -> Typed.choice(text, Format.class)).orElse(Format.TEXT);
    }
}
