package potluck.games.beatthebird;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Optional;
import potluck.engine.Rules;
import potluck.experiment.Experiment;
import potluck.games.spinner.CherryTree;
import potluck.games.spinner.Section;
import potluck.games.spinner.Spinner;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.UserText;

/** Cherry-O played together, by rules of Potluck's own: what players may choose. */
public final class BeatTheBird extends GameType {
    static final Setting<Integer> CHERRIES = Setting.of("cherries", CherryTree.SIZE, 20)
            .label(
                    say("Cherries on the tree"),
                    say("Cherries on the one tree, from 1 to {most}.", CherryTree.SIZE.max()))
            .phrase(cherries -> say("{count|# cherry|# cherries} on the tree", cherries));

    private static final int MOST_HOPS = 20;

    static final Setting<Integer> HOPS = Setting.of("hops", ValueType.number(1, MOST_HOPS), 8)
            .label(say("Hops for the bird"), say("Hops that bring the bird to the tree, from 1 to {most}.", MOST_HOPS))
            .phrase(hops -> say("{count|# hop|# hops} for the bird", hops));

    static final Setting<Spinner> SPINNER = Spinner.setting(
            BeatTheBird::parseSpinner,
            Spinner.of(4, Section.BIRD, Section.BIRD, Section.DOG),
            say(
                    "Up to {most} equally likely sections: a number to pick, bird (it hops), dog (2 go back),"
                            + " dog:N or spill.",
                    Experiment.MOST_SECTIONS));

    private static Spinner parseSpinner(String typed) {
        Spinner spinner = Spinner.parse(typed);
        if (UserText.words(typed).stream().anyMatch(section -> section.startsWith("bird:"))) {
            throw new BadInputException(say("In this game the bird hops once and takes nothing, so write just bird."));
        }
        if (!spinner.sections().contains(Section.BIRD)
                || spinner.sections().stream().noneMatch(Section::picksSome)) {
            throw new BadInputException(say("This spinner needs a bird, and a number above 0."));
        }
        return spinner;
    }

    public BeatTheBird() {
        super("beat-the-bird", say("Beat the Bird"), 2, CHERRIES, SPINNER, List.of(CHERRIES, HOPS, SPINNER));
    }

    @Override
    public Sentence howToPlay() {
        return say(
                "Everyone shares one tree with 20 cherries. Spin a number to pick that many. The dog puts two back, and"
                        + " the bird hops nearer. Pick them all before its eighth hop, and everybody wins.");
    }

    @Override
    public Optional<String> variantOf() {
        return Optional.of("cherry-o");
    }

    @Override
    public Rules rules(Setup setup) {
        return new BeatTheBirdRules(setup);
    }

    @Override
    public List<List<Setup>> variations(Setup start) {
        List<String> slower = List.of(
                "1,2,3,4,bird,dog", "1,2,3,bird,dog", "1,2,3,4,bird,dog,spill", "1,1,2,2,0,0,0,bird,dog,dog,dog:1,3");
        return CherryTree.variations(start, CHERRIES, 1, slower);
    }

    @Override
    public Optional<Setting<?>> handicap() {
        return Optional.of(HOPS);
    }

    @Override
    public Experiment experiment(String typed) {
        return parseSpinner(typed).experiment();
    }
}
