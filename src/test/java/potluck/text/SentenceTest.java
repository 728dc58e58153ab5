package potluck.text;

import static org.assertj.core.api.Assertions.assertThat;
import static potluck.text.Sentence.say;

import java.util.List;
import org.junit.jupiter.api.Test;
import potluck.data.Json;

class SentenceTest {
    @Test
    void valuesFillThePlacesInTheOrderThatTheyFirstCome() {
        String text = "{name} has {count}: {count|one cherry|# cherries} for {name}.";
        assertThat(say(text, "{count} #", 1)).hasToString("{count} # has 1: one cherry for {count} #.");
        assertThat(say(text, "Ann", 1000L)).hasToString("Ann has 1,000: 1,000 cherries for Ann.");
    }

    @Test
    void numbersAndListsAreWrittenAsThePageWritesThem() {
        assertThat(say("{mean:2} {chance:1%} {names} {names:or} {names:; }", 15.802, 0.0556, List.of("Ana", "Iris")))
                .hasToString("15.80 5.6% Ana and Iris Ana or Iris Ana; Iris");
    }

    @Test
    void onlyThePageIsSentMoreThanTheEnglish() {
        Sentence cry = say("{side:capital}!", say("heads"));
        assertThat(Json.onOneLine(cry)).isEqualTo("\"Heads!\"");
        assertThat(Json.forPage(cry).replace('"', '\''))
                .isEqualTo("{'english':'{side:capital}!','values':{'side':{'english':'heads','values':{}}}}");
    }
}
