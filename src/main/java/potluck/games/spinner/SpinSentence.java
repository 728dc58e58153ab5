package potluck.games.spinner;

import potluck.engine.Turn;
import potluck.text.UserText;
import potluck.text.Words;

/** Says what really moved on a spin, either to its player or about them. */
public record SpinSentence(String player, String players, String own) {
    public static final SpinSentence YOU = new SpinSentence("You", "your", "your");

    public static SpinSentence about(String name) {
        return new SpinSentence(name, name + "'s", "the");
    }

    public String tell(Section section, Turn turn, int tree) {
        return switch (section.action()) {
            case PICK -> picking(section.cherries(), turn.gain(), tree - turn.before());
            case BIRD, DOG -> "The " + UserText.name(section.action()) + puttingBack(-turn.gain());
            case SPILL -> player + " spilled " + own + " basket.";
        };
    }

    private String picking(int spun, int picked, int onTree) {
        if (picked > 0) {
            return player + " picked " + Words.count(picked, "cherry") + ".";
        }
        return player + " spun " + spun + (spun > onTree ? " but needed " + onTree + "." : " and picked nothing.");
    }

    private String puttingBack(int cherries) {
        return cherries == 0
                ? " found " + players + " basket empty."
                : " put " + Words.count(cherries, "cherry") + " back on " + players + " tree.";
    }
}
