package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import potluck.Pinned;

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
}
