package potluck.odds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.engine.Race;

class QuickBoundTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "cherries=10",
                "cherries=30",
                "cherries=40 spinner=1",
                "cherries=7 spinner=1,spill",
                "cherries=9 exactFinish=true"
            })
    void itNeverPassesARaceThatIsTooSlowAndPassesOneWithRoomToSpare(String rules) {
        SoloRace solo = new SoloRace((Race) Samples.setup("cherry-o " + rules).rules());
        int longestMean = Collections.max(solo.meanTurns().values()).intValue();

        assertThat(solo.isSurelyUnder(longestMean)).isFalse();
        assertThat(solo.isSurelyUnder(3 * longestMean)).isTrue();
    }
}
