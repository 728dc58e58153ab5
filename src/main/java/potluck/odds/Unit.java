package potluck.odds;

import static potluck.text.Sentence.say;

import potluck.engine.Rules;
import potluck.text.Sentence;
import potluck.text.Words;

/**
 * What a measure counts, in words.
 *
 * @param key its name in JSON and CSV
 */
public record Unit(String key) {
    public static Unit ofTurns(Rules rules) {
        return new Unit(Words.plural(rules.action()));
    }

    public Sentence plural() {
        return switch (key) {
            case "score" -> say("score");
            case "rounds" -> say("rounds");
            case "spins" -> say("spins");
            default -> say("turns");
        };
    }

    /** A length of a game. */
    public Sentence count(long count) {
        return switch (key) {
            case "rounds" -> say("{count|# round|# rounds}", count);
            case "spins" -> say("{count|# spin|# spins}", count);
            default -> say("{count|# turn|# turns}", count);
        };
    }
}
