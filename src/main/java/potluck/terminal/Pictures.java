package potluck.terminal;

import java.util.List;
import potluck.engine.Catalog;
import potluck.engine.Kind;
import potluck.engine.Typed;

/** The games on offer, each with its picture. */
public record Pictures(List<Picture> all) {
    public Catalog catalog() {
        return new Catalog(all.stream().map(Picture::kind).toList());
    }

    public Picture of(Kind kind) {
        return all.stream()
                .filter(picture -> picture.kind().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    /** Asks which game to play. */
    public Kind ask(Dialog dialog, Screen screen) {
        screen.say(screen.bold("Potluck"));
        for (int i = 0; i < all.size(); i++) {
            screen.say("  " + (i + 1) + "  " + all.get(i).kind().title());
        }
        return dialog.ask("Which game? (1-" + all.size() + ") [1] => ", this::choose);
    }

    private Kind choose(String answer) {
        String word = Typed.word(answer);
        if (word.isEmpty()) {
            return all.get(0).kind();
        }
        return Character.isLetter(word.charAt(0))
                ? catalog().find(answer)
                : all.get(Typed.number(answer, 1, all.size()) - 1).kind();
    }
}
