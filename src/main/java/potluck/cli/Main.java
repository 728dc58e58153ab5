package potluck.cli;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import potluck.terminal.Console;

/** Starts Potluck. */
public final class Main {
    /** An argument is a run of anything but spaces, with any spaces inside quotation marks. */
    private static final String WINDOWS_ARGUMENT = "(?:\"[^\"]*\"?|[^\\s\"])+";

    private Main() {}

    public static void main(String[] args) {
        prepare();
        System.exit(new Potluck(Console.ofProcess()).run(arguments(args, System.getenv("POTLUCK_ARGUMENTS"))));
    }

    /** On Windows, Java turns letters outside the system's code page into "?" in arguments, but not in variables. */
    static List<String> arguments(String[] args, @Nullable String fromLauncher) {
        if (fromLauncher == null) {
            return List.of(args);
        }
        Stream<MatchResult> found =
                Pattern.compile(WINDOWS_ARGUMENT).matcher(fromLauncher).results();
        return found.map(argument -> argument.group().replace("\"", "")).toList();
    }

    static void prepare() {
        // Whatever a library formats or folds, it must do so alike on every machine.
        Locale.setDefault(Locale.ROOT);
        // Every option is read as text, and looking for converters to dates and databases takes time.
        System.setProperty("picocli.converters.excludes", "java.*");
    }
}
