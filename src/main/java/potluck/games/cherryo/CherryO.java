package potluck.games.cherryo;

import static potluck.text.Sentence.say;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import potluck.engine.Rules;
import potluck.experiment.Experiment;
import potluck.games.spinner.CherryTree;
import potluck.games.spinner.Spinner;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.text.Sentence;

/** Hi Ho! Cherry-O: what players may choose. */
public final class CherryO extends GameType {

    static final Setting<Integer> CHERRIES = Setting.of("cherries", CherryTree.SIZE, 10)
            .label(say("Cherries on a tree"), say("Cherries on each tree, from 1 to {most}.", CherryTree.SIZE.max()))
            .phrase(cherries -> say("{count|# cherry|# cherries} on a tree", cherries));

    static final Setting<Spinner> SPINNER = Spinner.setting(
            Spinner::parse,
            Spinner.CLASSIC,
            say(
                    "Up to {most} equally likely sections: a number to pick, bird or dog (2 go back),"
                            + " bird:N or dog:N (N go back), or spill.",
                    Experiment.MOST_SECTIONS));

    static final Setting<Boolean> EXACT_FINISH = Setting.of("exactFinish", ValueType.onOrOff(), false)
            .label(say("Exact finish"), say("A number larger than what is left on the tree picks nothing."))
            .phrase(on -> say("an exact finish"));

    static final Setting<List<Integer>> HEAD_START = Setting.byPlayers(
                    "headStart", ValueType.perSeatBelow(CHERRIES), players -> Collections.nCopies(players, 0))
            .label(
                    say("Head start"),
                    say("Cherries in the basket at the start, one number for each seat, such as 0,0,0,3."))
            .phrase(baskets -> say("a head start of {baskets}", baskets));

    private static final List<Setting<?>> SETTINGS = List.of(CHERRIES, SPINNER, EXACT_FINISH, HEAD_START);

    public CherryO() {
        super("cherry-o", Sentence.of("Hi Ho! Cherry-O"), 4, CHERRIES, SPINNER, SETTINGS);
    }

    @Override
    public Sentence howToPlay() {
        return say(
                "Everyone has a tree with 10 cherries and an empty basket. Spin a number to pick that many. The bird and"
                        + " the dog put two back, and a spill puts them all back. The first full basket wins.");
    }

    @Override
    public Rules rules(Setup setup) {
        return new CherryORules(setup);
    }

    @Override
    public List<List<Setup>> variations(Setup start) {
        List<String> steadier =
                List.of("1,2,3,4,bird,dog", "1,2,3,bird,dog", "1,2,3,4,bird", "1,2,bird:1,dog:1", "1,1,1,0,bird:1");
        return CherryTree.variations(start, CHERRIES, Collections.max(start.get(HEAD_START)) + 1, steadier);
    }

    @Override
    public Optional<Setting<?>> handicap() {
        return Optional.of(HEAD_START);
    }

    @Override
    public Experiment experiment(String typed) {
        return Spinner.parse(typed).experiment();
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                new Preset("Short game", CHERRIES, "5"),
                new Preset("No spills", SPINNER, "1,2,3,4,bird,dog"),
                new Preset("Exact finish", EXACT_FINISH, "true"));
    }
}
