package potluck.setup;

import java.util.List;
import potluck.text.Spelling;
import potluck.text.UserText;
import potluck.text.Words;

/** The games on offer. */
public record Catalog(List<GameType> types) {
    /** Finds a game by its id or title, whatever the letter case, spaces and punctuation. */
    public GameType find(String name) {
        for (GameType type : types) {
            if (UserText.sameName(name, type.id()) || UserText.sameName(name, type.title())) {
                return type;
            }
        }
        throw UserText.refusal(
                name, "is not a game." + Spelling.hint(name, ids()) + " The games are " + Words.and(ids()) + ".");
    }

    public List<String> ids() {
        return types.stream().map(GameType::id).toList();
    }
}
