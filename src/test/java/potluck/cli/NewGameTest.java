package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import potluck.Samples;

/** Every game in the catalog, the tests' own included, gets every command with no more work. */
class NewGameTest {
    static List<String> games() {
        return Samples.CATALOG.ids();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aGameIsPlayedSavedReplayedSolvedAndSimulated(String game, @TempDir Path folder) {
        Path file = folder.resolve("game.json");
        String played =
                run("play " + game + " --auto --odds --seed 1 --save " + file).clean();

        assertThat(played).contains("Chance of winning:").endsWith("Seed: 1\n");
        assertThat(run("replay --odds " + file).clean()).isEqualTo(played);
        assertThat(run("replay --odds --format csv " + file).clean()).startsWith("turn,round,seat,name,outcome");
        assertThat(run("odds " + game).clean()).contains("Median", "####");
        assertThat(run("simulate " + game + " --games 5000 --seed 1").clean())
                .contains("Played 5,000 games", "are what luck");
    }

    @Test
    void aNewRaceGetsItsOptionItsPhraseAndTheCheckThatItEnds() {
        assertThat(run("odds ladder --stride 3").clean()).contains("House rules: strides of up to 3.");
        assertThat(run("play ladder --stride 1").refusal())
                .contains("--stride: This game might never end: from a score of 0, no run of turns can reach 6.");
    }

    private static Run run(String command) {
        return Run.of(Samples.CATALOG, InputStream.nullInputStream(), Set.of(), Map.of(), command);
    }
}
