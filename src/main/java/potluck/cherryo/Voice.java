package potluck.cherryo;

import potluck.engine.Rules;
import potluck.engine.Turn;
import potluck.engine.Words;

/** Says what really moved on a spin, either to its player or about them. */
public record Voice(String player, String players, String own) {
    public static final Voice YOU = new Voice("You", "your", "your");

    static Voice about(String name) {
        return new Voice(name, name + "'s", "the");
    }

    public String tell(Rules rules, Turn turn) {
        CherryORules cherryO = (CherryORules) rules;
        Section section = cherryO.section(turn.outcome());
        return switch (section.action()) {
            case PICK -> picking(section.cherries(), turn.gain(), cherryO.goal() - turn.before());
            case BIRD, DOG -> "The " + section.mishap() + puttingBack(-turn.gain());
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
