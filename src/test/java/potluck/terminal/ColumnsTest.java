package potluck.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.text.Decimals;

class ColumnsTest {
    @ParameterizedTest
    @CsvSource({
        "Ann,3",
        "Zoë,3",
        "Zoe\u0308,3",
        "李明,4",
        "🍒,2",
        "🇬🇧,2",
        "👨‍👩‍👧,2",
        "👍🏽,2",
        "❤️,2",
        "한글,4",
        "x\033[1;7mAnn\033[0m,4"
    })
    void textIsAsWideAsATerminalDrawsIt(String text, int width) {
        assertThat(Columns.width(text)).isEqualTo(width);
    }

    @Test
    void progressFitsANarrowTerminal() {
        assertThat(Progress.text(0.25, Duration.ofSeconds(21)))
                .isEqualTo("Playing  25% [=====               ] 1:03 left");
    }

    @ParameterizedTest
    @CsvSource({"0,0.00%", "1e-9,<0.01%", "0.276928,27.69%", "0.9999999,>99.99%", "1,100.00%"})
    void onlyWhatIsCertainLooksCertain(double chance, String shown) {
        assertThat(Decimals.percent(chance)).isEqualTo(shown);
    }
}
