package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import potluck.Pinned;
import potluck.Tree;

class ReleasedCommandsTest {
    static List<Pinned> commands() {
        return Pinned.in("commands.jsonl");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandGivesWhatItGaveInEveryRelease(Pinned pinned) {
        Run run = Run.of(pinned.entry()
                .text("command")
                .replaceAll("(saved|counts)/", "target/test-classes/" + pinned.release() + "/$0"));

        assertThat(run.status()).as(run.err()).isEqualTo(pinned.status());
        pinned.assertKeptBy(run.out());
    }

    static Stream<Pinned> searches() {
        return commands().stream()
                .filter(pinned -> pinned.entry().text("command").matches("suggest .* json"));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void rulesThatWereSuggestedKeepTheirChances(Pinned pinned) {
        String game = pinned.entry().text("command").split(" ")[1];
        pinned.entry().at("json.suggestions").items().forEach(suggestion -> {
            String options = new Tree(suggestion).text("options");
            Tree odds =
                    Run.of("odds " + game + " " + options + " --format json").json();

            Stream.of("rules", "wins", "tie", "teamWins")
                    .filter(key -> suggestion.find(key).isPresent())
                    .forEach(key -> Pinned.assertKept(suggestion.get(key), odds.at(key)));
        });
    }
}
