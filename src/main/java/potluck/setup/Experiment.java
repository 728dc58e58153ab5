package potluck.setup;

import java.util.Collections;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * A game's spinner or dice by themselves, to be tried many times and tallied.
 *
 * @param typed the spinner or dice, as they are typed
 * @param phrase the same in words
 * @param faces what each equally likely result shows, such as "3+4"
 * @param countedAs what each of those is tallied under, such as "7"
 * @param question one that leads from the tally back to the game
 */
public record Experiment(
        String typed, String phrase, String action, List<String> faces, List<String> countedAs, Question question) {
    /** For a worksheet and its key. */
    public record Question(String text, String answer) {}

    /** The columns of a tally. */
    public List<String> outcomes() {
        return countedAs.stream().distinct().toList();
    }

    public BigFraction chance(String outcome) {
        return BigFraction.of(Collections.frequency(countedAs, outcome), countedAs.size());
    }
}
