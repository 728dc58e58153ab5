package potluck.terminal;

import java.util.List;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.text.UserText;

/** Asks which game to play. */
public record GameMenu(Catalog catalog) {
    public GameType ask(Dialog dialog, Screen screen) {
        List<GameType> games = catalog.types().stream()
                .filter(type -> type.variantOf().isEmpty())
                .toList();
        screen.say(screen.bold("Potluck"));
        for (int i = 0; i < games.size(); i++) {
            screen.say("  " + (i + 1) + "  " + games.get(i).title());
        }
        return dialog.ask("Which game? (1-" + games.size() + ") [1] => ", answer -> choose(answer, games));
    }

    private GameType choose(String answer, List<GameType> games) {
        String word = UserText.word(answer);
        if (word.isEmpty()) {
            return games.get(0);
        }
        return Character.isLetter(word.charAt(0))
                ? catalog.find(answer)
                : games.get(UserText.number(answer, 1, games.size()) - 1);
    }
}
