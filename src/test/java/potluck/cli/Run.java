package potluck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.Tree;
import potluck.games.GameViews;
import potluck.games.Games;
import potluck.games.ladder.Ladder;
import potluck.games.ladder.LadderView;
import potluck.setup.Catalog;
import potluck.setup.Setup;
import potluck.terminal.Channel;
import potluck.terminal.Console;
import potluck.terminal.GameView;

/** One command, run within the test's own process. */
record Run(int status, String out, String err) {
    static Run of(String command) {
        return piped("", command);
    }

    static Run piped(String input, String command) {
        return of(new ByteArrayInputStream(input.getBytes(UTF_8)), Set.of(), Map.of(), command);
    }

    /** As if a person were typing, with the given folder for saved games. */
    static Run typed(Path home, String input, String command) {
        return of(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                Set.of(Channel.IN),
                Map.of("POTLUCK_HOME", home.toString()),
                command);
    }

    /** A ␣ in the command stands for a space within an argument. */
    static Run of(InputStream in, Set<Channel> terminals, Map<String, String> environment, String command) {
        return of(Games.ALL, in, terminals, environment, command);
    }

    static Run of(
            Catalog catalog, InputStream in, Set<Channel> terminals, Map<String, String> environment, String command) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        List<String> args = Stream.of(command.split(" "))
                .filter(arg -> !arg.isEmpty())
                .map(arg -> arg.replace('␣', ' '))
                .toList();
        Function<Setup, GameView> views =
                setup -> setup.type() instanceof Ladder ? new LadderView(setup) : GameViews.of(setup);
        int status = new Potluck(catalog, views, new Console(in, out, err, terminals, environment)).run(args);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The output of a command that went well and had nothing to warn of. */
    String clean() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return out;
    }

    Tree json() {
        return Tree.of(clean());
    }

    /** The message of a command that was refused. */
    String refusal() {
        assertThat(status).isEqualTo(2);
        assertThat(err).startsWith("potluck: ");
        assertThat(err.lines().count() == 1 || err.matches("(?s)potluck: --(counts|results|cells): .*"))
                .as(err)
                .isTrue();
        return err;
    }
}
