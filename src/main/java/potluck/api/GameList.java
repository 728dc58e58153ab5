package potluck.api;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Map;
import potluck.data.Fields;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.text.UserText;

/** Describes a game, so that the page can build its forms. */
final class GameList {
    private GameList() {}

    static Fields describe(GameType type) {
        return new Fields()
                .put("id", type.id())
                .put("title", type.title())
                .put("howToPlay", type.howToPlay())
                .put("variantOf", type.variantOf().orElse(null))
                .put("size", type.size().key())
                .put("spinnerOrDice", type.spinnerOrDice().key())
                .put("handicap", type.handicap().map(Setting::key).orElse(null))
                .put("usualPlayers", type.usualPlayers())
                .put("mostPlayers", Setup.MOST_PLAYERS)
                .put("settings", type.settings(), setting -> describe(setting, Setup.of(type)))
                .put("presets", type.presets(), GameList::describe);
    }

    private static Fields describe(Setting<?> setting, Setup usual) {
        List<String> worded = setting.type().shape() == ValueType.Shape.CHOICE
                ? setting.type().choices()
                : List.of();
        return new Fields()
                .put("key", setting.key())
                .put("shape", UserText.name(setting.type().shape()))
                .put("label", setting.label())
                .put("help", setting.help())
                .put("classic", setting.classicText())
                .put("choices", setting.type().choices())
                .put(
                        "choiceLabels",
                        worded,
                        choice -> say(
                                "{phrase:capital}",
                                usual.withTyped(setting, choice).phrase(setting)))
                .put("houseRule", setting.houseRule())
                .put("min", setting.type().min())
                .put("max", setting.type().max());
    }

    private static Fields describe(GameType.Preset preset) {
        Map<String, String> typed = Map.of(preset.setting().key(), preset.typed());
        return new Fields().put("name", preset.name()).put("typed", typed);
    }
}
