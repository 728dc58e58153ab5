package potluck.setup;

import java.util.function.Function;
import java.util.function.IntFunction;
import potluck.text.Sentence;

/**
 * A rule that players may choose. The option, the JSON field, the page's control and the phrase all come from this.
 *
 * @param key its name in JSON, such as "headStart"
 * @param classic its usual value, for a number of players
 * @param phrase a value in words, such as "5 cherries on a tree"
 * @param houseRule false if the classic game itself leaves this to the players
 */
public record Setting<T>(
        String key,
        ValueType<T> type,
        IntFunction<T> classic,
        Sentence label,
        Sentence help,
        Function<T, Sentence> phrase,
        boolean houseRule) {
    public static <T> Setting<T> of(String key, ValueType<T> type, T classic) {
        return byPlayers(key, type, players -> classic);
    }

    public static <T> Setting<T> byPlayers(String key, ValueType<T> type, IntFunction<T> classic) {
        return new Setting<>(
                key, type, classic, Sentence.of(key), Sentence.of(""), value -> Sentence.of(type.format(value)), true);
    }

    public Setting<T> label(Sentence newLabel, Sentence newHelp) {
        return new Setting<>(key, type, classic, newLabel, newHelp, phrase, houseRule);
    }

    public Setting<T> phrase(Function<T, Sentence> newPhrase) {
        return new Setting<>(key, type, classic, label, help, newPhrase, houseRule);
    }

    public Setting<T> notAHouseRule() {
        return new Setting<>(key, type, classic, label, help, phrase, false);
    }

    /** The usual value as it is typed. One with a number for each seat is empty. */
    public String classicText() {
        return type.format(classic.apply(0));
    }
}
