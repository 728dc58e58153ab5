package potluck.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;

class WordsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0|0 cherries",
                "1|1 cherry",
                "999|999 cherries",
                "1000|1,000 cherries",
                "12003040|12,003,040 cherries"
            })
    void countsReadAsEnglish(long number, String words) {
        assertThat(Words.count(number, "cherry")).isEqualTo(words);
    }

    @Test
    void listsReadAsEnglish() {
        assertThat(Words.and(List.of())).isEqualTo("none");
        assertThat(Words.and(List.of("a"))).isEqualTo("a");
        assertThat(Words.or(List.of("a", "b", "c"))).isEqualTo("a, b or c");
    }

    @ParameterizedTest
    @CsvSource({
        "chicgo,chicago",
        "chcagoo,chicago",
        "xxchicago,chicago",
        "CHERY-O,cherry-o",
        "chi,chicago",
        "chxcxgo,chicago"
    })
    void aSlipGetsASuggestion(String typed, String meant) {
        assertThat(Spelling.hint(typed, Samples.CATALOG.ids())).hasToString(" Did you mean " + meant + "?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"poker", "ch", "xxxchicago", "cago", ""})
    void aWordThatIsNotCloseGetsNone(String typed) {
        assertThat(Spelling.hint(typed, Samples.CATALOG.ids())).hasToString("");
    }

    @Test
    void theNearestSuggestionWins() {
        assertThat(Spelling.hint("replai", List.of("repair", "replay", "reply")))
                .hasToString(" Did you mean replay?");
    }

    @Test
    void aQuotationIsCutShort() {
        assertThat(UserText.quote("🍒".repeat(40))).isEqualTo("'" + "🍒".repeat(40) + "'");
        assertThat(UserText.quote("🍒".repeat(41))).isEqualTo("'" + "🍒".repeat(40) + "...'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cherryo", "Cherry-O", " CHERRY_O ", "Hi Ho! Cherry-O"})
    void aGameIsFoundHoweverItIsWritten(String typed) {
        assertThat(Samples.CATALOG.find(typed).id()).isEqualTo("cherry-o");
    }

    @ParameterizedTest
    @CsvSource({"0,0.00%", "0.00004,<0.01%", "0.00006,0.01%", "0.99994,99.99%", "0.99996,>99.99%", "1,100.00%"})
    void onlyACertaintyReadsAsNoneOrAll(double chance, String words) {
        assertThat(Decimals.percent(chance)).isEqualTo(words);
    }
}
