package potluck.engine;

import java.util.List;

/**
 * A rule that players may choose. The command's option, the JSON field and the page's form all come from this.
 *
 * @param key its name in JSON, such as "headStart"
 * @param classic its usual value, as it would be typed
 * @param choices what a {@link Shape#CHOICE} may be
 * @param houseRule false if the classic game itself leaves this to the players
 */
public record Setting(
        String key, Shape shape, String label, String help, String classic, List<String> choices, boolean houseRule) {

    /** The shape of a setting's value. */
    public enum Shape {
        SWITCH,
        CHOICE,
        NUMBER,
        NUMBERS,
        /** One number for each seat. */
        SEATS,
        WORDS
    }

    public static Setting houseRule(String key, Shape shape, String label, String help, String classic) {
        return new Setting(key, shape, label, help, classic, List.of(), true);
    }
}
