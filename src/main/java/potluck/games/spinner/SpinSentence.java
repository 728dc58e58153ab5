package potluck.games.spinner;

import static potluck.text.Sentence.say;

import potluck.engine.Turn;
import potluck.text.Sentence;

/**
 * Says what really moved on a spin.
 *
 * @param ownTree false if the players share one
 */
public record SpinSentence(String name, boolean ownTree) {
    public Sentence tell(Section section, Turn turn, int tree) {
        return switch (section.action()) {
            case PICK -> picking(section.cherries(), turn.gain(), tree - turn.before());
            case BIRD -> puttingBack(say("The bird"), -turn.gain());
            case DOG -> puttingBack(say("The dog"), -turn.gain());
            case SPILL -> say("{name} spilled the basket.", name);
        };
    }

    private Sentence picking(int spun, int picked, int onTree) {
        if (picked > 0) {
            return say("{name} picked {count|# cherry|# cherries}.", name, picked);
        }
        return spun > onTree
                ? say("{name} spun {number} but needed {needed}.", name, spun, onTree)
                : say("{name} spun {number} and picked nothing.", name, spun);
    }

    private Sentence puttingBack(Sentence animal, int cherries) {
        if (cherries == 0) {
            return ownTree
                    ? say("{animal} found {name}'s basket empty.", animal, name)
                    : say("{animal} found the basket empty.", animal);
        }
        return ownTree
                ? say("{animal} put {count|# cherry|# cherries} back on {name}'s tree.", animal, cherries, name)
                : say("{animal} put {count|# cherry|# cherries} back on the tree.", animal, cherries);
    }
}
