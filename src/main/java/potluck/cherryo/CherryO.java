package potluck.cherryo;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import potluck.engine.Kind;
import potluck.engine.Refusal;
import potluck.engine.Rules;
import potluck.engine.Setting;
import potluck.engine.Setting.Shape;
import potluck.engine.Setup;
import potluck.engine.Typed;

/** Hi Ho! Cherry-O: what players may choose, and the rules that come of it. */
public final class CherryO implements Kind {
    public static final Kind KIND = new CherryO();

    private static final int MOST_CHERRIES = 40;

    static final Setting CHERRIES = Setting.houseRule(
            "cherries",
            Shape.NUMBER,
            "Cherries on a tree",
            "Cherries on each tree, from 1 to " + MOST_CHERRIES + ".",
            "10");
    static final Setting SPINNER = Setting.houseRule(
            "spinner",
            Shape.WORDS,
            "Spinner",
            "Up to " + Spinner.MOST_SECTIONS + " equally likely sections: a number to pick, bird or dog (2 go back),"
                    + " bird:N or dog:N (N go back), or spill.",
            "1,2,3,4,bird,dog,spill");
    static final Setting EXACT_FINISH = Setting.houseRule(
            "exactFinish",
            Shape.SWITCH,
            "Exact finish",
            "A number larger than what is left on the tree picks nothing.",
            "false");
    static final Setting HEAD_START = Setting.houseRule(
            "headStart",
            Shape.SEATS,
            "Head start",
            "Cherries in the basket at the start, one number for each seat, such as 0,0,0,3.",
            "");

    private CherryO() {}

    @Override
    public String id() {
        return "cherry-o";
    }

    @Override
    public String title() {
        return "Hi Ho! Cherry-O";
    }

    @Override
    public String howToPlay() {
        return "Everyone has a tree with 10 cherries and an empty basket. Spin a number to pick that many. The bird and"
                + " the dog put two back, and a spill puts them all back. The first full basket wins.";
    }

    @Override
    public String action() {
        return "spin";
    }

    @Override
    public int usualPlayers() {
        return 4;
    }

    @Override
    public List<Setting> settings() {
        return List.of(CHERRIES, SPINNER, EXACT_FINISH, HEAD_START);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                new Preset("Short game", Map.of(CHERRIES.key(), "5")),
                new Preset("No spills", Map.of(SPINNER.key(), "1,2,3,4,bird,dog")),
                new Preset("Exact finish", Map.of(EXACT_FINISH.key(), "true")));
    }

    @Override
    public Rules rules(Setup setup) {
        int cherries = setup.read(CHERRIES, typed -> Typed.number(typed, 1, MOST_CHERRIES));
        List<Integer> headStart = setup.has(HEAD_START)
                ? setup.read(HEAD_START, typed -> baskets(typed, cherries))
                : Collections.nCopies(setup.players(), 0);
        CherryORules rules = new CherryORules(
                cherries, setup.read(SPINNER, Spinner::read), setup.read(EXACT_FINISH, Boolean::valueOf), headStart);
        Patience.objectionTo(rules).ifPresent(reason -> {
            throw new Refusal(reason).about((setup.has(SPINNER) ? SPINNER : CHERRIES).key());
        });
        return rules;
    }

    private static List<Integer> baskets(String typed, int cherries) {
        return Typed.list(typed).stream()
                .map(each -> Typed.number(each, 0, cherries - 1))
                .toList();
    }
}
