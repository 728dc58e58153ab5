package potluck.api;

import java.util.Map;
import potluck.data.Fields;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.setup.Setup;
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
                .put("settings", type.settings(), GameList::describe)
                .put("presets", type.presets(), GameList::describe);
    }

    private static Fields describe(Setting<?> setting) {
        return new Fields()
                .put("key", setting.key())
                .put("shape", UserText.name(setting.type().shape()))
                .put("label", setting.label())
                .put("help", setting.help())
                .put("classic", setting.classicText())
                .put("choices", setting.type().choices())
                .put("houseRule", setting.houseRule())
                .put("min", setting.type().min())
                .put("max", setting.type().max());
    }

    private static Fields describe(GameType.Preset preset) {
        Map<String, String> typed = Map.of(preset.setting().key(), preset.typed());
        return new Fields().put("name", preset.name()).put("typed", typed);
    }
}
