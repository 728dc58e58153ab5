package potluck.setup;

import static potluck.text.Sentence.say;

import java.util.List;
import potluck.text.BadInputException;
import potluck.text.Spelling;
import potluck.text.UserText;

/** The games on offer. */
public record Catalog(List<GameType> types) {
    /** Finds a game by its id or title, whatever the letter case, spaces and punctuation. */
    public GameType find(String name) {
        for (GameType type : types) {
            if (UserText.sameName(name, type.id())
                    || UserText.sameName(name, type.title().toString())) {
                return type;
            }
        }
        throw new BadInputException(say(
                "{typed} is not a game.{hint} The games are {games}.",
                UserText.quote(name),
                Spelling.hint(name, ids()),
                ids()));
    }

    public List<String> ids() {
        return types.stream().map(GameType::id).toList();
    }
}
