package potluck.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * What the players have chosen so far. Whatever they leave open is as in the classic game.
 *
 * @param typed the chosen settings by key, each as it would be typed in a command
 */
public record Setup(Kind kind, OptionalInt chosenPlayers, Map<String, String> typed) {
    public static final int MOST_PLAYERS = 12;

    public Setup {
        typed = Map.copyOf(typed);
    }

    public static Setup of(Kind kind) {
        return new Setup(kind, OptionalInt.empty(), Map.of());
    }

    public Setup withPlayers(int count) {
        if (count < 1 || count > MOST_PLAYERS) {
            throw new Refusal("A game has 1 to " + MOST_PLAYERS + " players, not " + count + ".");
        }
        if (chosenPlayers.orElse(count) != count) {
            throw new Refusal("This is for " + Words.count(count, "player") + ", but the game has " + players() + ".");
        }
        return new Setup(kind, OptionalInt.of(count), typed);
    }

    public Setup withPlayers(String typedCount) {
        return withPlayers(Typed.number(typedCount, 1, MOST_PLAYERS));
    }

    public Setup with(Setting setting, String value) {
        Map<String, String> chosen = new HashMap<>(typed);
        chosen.put(setting.key(), value);
        Setup next = new Setup(kind, chosenPlayers, chosen);
        return setting.shape() == Setting.Shape.SEATS
                ? next.read(setting, list -> next.withPlayers(Typed.list(list).size()))
                : next;
    }

    /** The same table without house rules. */
    public Setup classic() {
        Map<String, String> chosen = new HashMap<>(typed);
        kind.settings().stream().filter(Setting::houseRule).map(Setting::key).forEach(chosen::remove);
        return new Setup(kind, chosenPlayers, chosen);
    }

    public int players() {
        return chosenPlayers.orElse(kind.usualPlayers());
    }

    public boolean has(Setting setting) {
        return typed.containsKey(setting.key());
    }

    public <T> T read(Setting setting, Function<String, T> reader) {
        return Refusal.about(setting.key(), () -> reader.apply(typed.getOrDefault(setting.key(), setting.classic())));
    }

    public Rules rules() {
        return kind.rules(this);
    }
}
