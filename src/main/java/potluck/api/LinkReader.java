package potluck.api;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import potluck.data.Fields;
import potluck.data.JsonValue;
import potluck.engine.Seed;
import potluck.setup.Catalog;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads the query of a link, which may have been written by hand. It takes what it can, and lists the rest. */
final class LinkReader {
    private final Map<String, String> unread = new LinkedHashMap<>();
    private final List<Object> ignored = new ArrayList<>();

    LinkReader(JsonValue query) {
        query.keys().forEach(name -> unread.put(name, query.get(name).text(text -> text)));
    }

    Fields read(Catalog catalog) {
        Setup game = Setup.of(take("game", catalog::find).orElse(catalog.types().get(0)));
        Setup setup = take("players", game::withPlayers).orElse(game);
        for (Setting<?> setting : game.type().settings()) {
            Setup before = setup;
            setup = take(setting.key(), text -> before.withTyped(setting, text)).orElse(before);
        }
        Optional<Long> games = take("games", text -> UserText.count(text, Questions.MOST_GAMES));
        Fields json = new Fields()
                .put("game", game.type().id())
                .put("players", setup.players())
                .put("typed", setup.typed())
                .put("games", games.orElse(0L))
                .put("seed", take("seed", Seed::parse).map(Seed::toString).orElse(""));
        unread.forEach((name, text) -> ignored.add(name + "=" + text));
        return json.put("ignored", ignored);
    }

    private <T> Optional<T> take(String key, Function<String, T> reader) {
        Optional<String> name = unread.keySet().stream()
                .filter(each -> UserText.sameName(each, key))
                .findFirst();
        Optional<String> text = name.map(unread::remove);
        try {
            return text.map(reader);
        } catch (BadInputException refusal) {
            ignored.add(say("{name}={text} ({reason})", name.orElse(key), text.orElse(""), refusal.sentence()));
            return Optional.empty();
        }
    }
}
