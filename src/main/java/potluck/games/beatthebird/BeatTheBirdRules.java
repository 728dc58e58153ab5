package potluck.games.beatthebird;

import static potluck.text.Sentence.say;

import java.util.Map;
import potluck.engine.TeamRace;
import potluck.engine.Turn;
import potluck.games.spinner.Section;
import potluck.games.spinner.SpinSentence;
import potluck.games.spinner.Spinner;
import potluck.setup.Setup;
import potluck.text.Sentence;

/** The rules of Beat the Bird. The score is the cherries in the one basket, and the rival counts the bird's hops. */
final class BeatTheBirdRules extends TeamRace {
    private final Spinner spinner;

    BeatTheBirdRules(Setup setup) {
        super(
                setup.players(),
                new Standing(setup.get(BeatTheBird.CHERRIES), setup.get(BeatTheBird.HOPS)),
                setup.get(BeatTheBird.SPINNER));
        spinner = setup.get(BeatTheBird.SPINNER);
    }

    @Override
    public Standing move(Standing now, int outcome) {
        Section section = spinner.section(outcome);
        return switch (section.action()) {
            case PICK -> new Standing(Math.min(goal().score(), now.score() + section.cherries()), now.rival());
            case BIRD -> new Standing(now.score(), now.rival() + 1);
            case DOG -> new Standing(Math.max(0, now.score() - section.cherries()), now.rival());
            case SPILL -> new Standing(0, now.rival());
        };
    }

    @Override
    public Sentence rivalName() {
        return say("Bird");
    }

    @Override
    public Sentence tell(Turn turn, String name) {
        Section section = spinner.section(turn.outcome());
        int left = goal().rival() - turn.to().rival();
        Sentence moved = new SpinSentence(name, false).tell(section, turn, goal().score());
        return switch (section.action()) {
            case BIRD ->
                left == 0
                        ? say("{name} spun the bird. It reached the tree!", name)
                        : say("{name} spun the bird. It has {count|# hop|# hops} to go.", name, left);
            case DOG -> say("{name} spun the dog. {result}", name, moved);
            case PICK, SPILL -> moved;
        };
    }

    @Override
    public Map<String, Integer> details(Turn turn) {
        return Map.of("hops", turn.to().rival());
    }
}
