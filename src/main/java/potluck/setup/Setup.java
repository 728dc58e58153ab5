package potluck.setup;

import static potluck.text.Sentence.say;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import potluck.engine.Rules;
import potluck.odds.LengthCheck;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.UserText;

/**
 * What the players have chosen so far. Whatever they leave open is as in the classic game.
 *
 * @param chosen the value of each chosen setting, by its key
 */
public record Setup(GameType type, OptionalInt chosenPlayers, Map<String, Object> chosen) {
    public static final int MOST_PLAYERS = 12;

    public Setup {
        chosen = Map.copyOf(chosen);
    }

    public static Setup of(GameType type) {
        return new Setup(type, OptionalInt.empty(), Map.of());
    }

    public Setup withPlayers(int count) {
        if (count < 1 || count > MOST_PLAYERS) {
            throw new BadInputException(say("A game has 1 to {most} players, not {count}.", MOST_PLAYERS, count));
        }
        if (chosenPlayers.orElse(count) != count) {
            throw new BadInputException(
                    say("This is for {count|# player|# players}, but the game has {players}.", count, players()));
        }
        return new Setup(type, OptionalInt.of(count), chosen);
    }

    public Setup withPlayers(String typedCount) {
        return withPlayers(UserText.number(typedCount, 1, MOST_PLAYERS));
    }

    /** A value with a number for each seat also settles how many players there are. */
    public <T> Setup with(Setting<T> setting, T value) {
        Map<String, Object> more = new HashMap<>(chosen);
        more.put(setting.key(), value);
        Setup next = new Setup(type, chosenPlayers, more);
        return setting.type().shape() == ValueType.Shape.SEATS && value instanceof List<?> seats
                ? next.withPlayers(seats.size())
                : next;
    }

    public <T> Setup withTyped(Setting<T> setting, String typed) {
        return BadInputException.about(
                setting.key(), () -> with(setting, setting.type().parser().apply(typed, this)));
    }

    /** Takes every setting for which the source has some text. */
    public Setup withAll(Function<Setting<?>, Optional<String>> source) {
        Setup setup = this;
        for (Setting<?> setting : type.settings()) {
            Optional<String> typed = source.apply(setting);
            setup = typed.isPresent() ? setup.withTyped(setting, typed.get()) : setup;
        }
        return setup;
    }

    /** The same table without house rules. */
    public Setup classic() {
        Map<String, Object> kept = new HashMap<>(chosen);
        type.settings().stream().filter(Setting::houseRule).map(Setting::key).forEach(kept::remove);
        return new Setup(type, chosenPlayers, kept);
    }

    public int players() {
        return chosenPlayers.orElse(type.usualPlayers());
    }

    public boolean has(Setting<?> setting) {
        return chosen.containsKey(setting.key());
    }

    @SuppressWarnings("unchecked") // Only with() adds a value, and it takes one of the setting's own type.
    public <T> T get(Setting<T> setting) {
        return has(setting)
                ? (T) Objects.requireNonNull(chosen.get(setting.key()))
                : setting.classic().apply(players());
    }

    public <T> boolean isClassic(Setting<T> setting) {
        return !has(setting) || get(setting).equals(setting.classic().apply(players()));
    }

    public <T> Sentence phrase(Setting<T> setting) {
        return setting.phrase().apply(get(setting));
    }

    /** A phrase for each way in which these rules differ from the classic game. */
    public List<Sentence> houseRules() {
        return type.settings().stream()
                .filter(setting -> setting.houseRule() && !isClassic(setting))
                .map(this::phrase)
                .toList();
    }

    /** Those as a sentence, if there are any. */
    public Optional<Sentence> houseRulesInWords() {
        return Optional.of(houseRules()).filter(all -> !all.isEmpty()).map(all -> say("House rules: {rules:; }.", all));
    }

    /** Each setting that is not as usual, by key, as it would be typed. */
    public Map<String, String> typed() {
        Map<String, String> typed = new LinkedHashMap<>();
        type.settings().stream()
                .filter(setting -> !isClassic(setting))
                .forEach(setting -> typed.put(setting.key(), text(setting)));
        return typed;
    }

    public <T> String text(Setting<T> setting) {
        return setting.type().format(get(setting));
    }

    /** Every setting by key, as JSON holds it. */
    public Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        type.settings().forEach(setting -> json.put(setting.key(), json(setting)));
        return json;
    }

    private <T> Object json(Setting<T> setting) {
        return setting.type().json().apply(get(setting));
    }

    /** The rules that come of these choices, unless the game would never end. */
    public Rules rules() {
        Rules rules = type.rules(this);
        Setting<?> likelyCause = has(type.spinnerOrDice()) ? type.spinnerOrDice() : type.size();
        LengthCheck.problem(rules).ifPresent(reason -> {
            throw new BadInputException(reason).about(likelyCause.key());
        });
        return rules;
    }
}
