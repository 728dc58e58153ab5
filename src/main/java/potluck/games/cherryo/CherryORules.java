package potluck.games.cherryo;

import static potluck.text.Sentence.say;

import potluck.engine.Race;
import potluck.engine.Turn;
import potluck.games.spinner.Section;
import potluck.games.spinner.SpinSentence;
import potluck.games.spinner.Spinner;
import potluck.setup.Setup;
import potluck.text.Sentence;

/** The rules of Hi Ho! Cherry-O. A score is the cherries in a basket, and an outcome is a section of the spinner. */
final class CherryORules extends Race {
    private final Spinner spinner;
    private final boolean exactFinish;

    CherryORules(Setup setup) {
        super(setup.get(CherryO.HEAD_START), setup.get(CherryO.CHERRIES), setup.get(CherryO.SPINNER));
        spinner = setup.get(CherryO.SPINNER);
        exactFinish = setup.get(CherryO.EXACT_FINISH);
    }

    @Override
    public int move(int basket, int outcome) {
        Section section = spinner.section(outcome);
        return switch (section.action()) {
            case PICK -> basket + picked(section.cherries(), goal() - basket);
            case BIRD, DOG -> Math.max(0, basket - section.cherries());
            case SPILL -> 0;
        };
    }

    private int picked(int spun, int onTree) {
        return exactFinish && spun > onTree ? 0 : Math.min(spun, onTree);
    }

    @Override
    public Sentence tell(Turn turn, String name) {
        return new SpinSentence(name, true).tell(section(turn), turn, goal());
    }

    Section section(Turn turn) {
        return spinner.section(turn.outcome());
    }

    @Override
    public Sentence describeScore(int basket) {
        return say("a basket of {count}", basket);
    }

    @Override
    public Sentence describeDeadEnd(int basket) {
        return say(
                "This game might never end: from a basket of {count}, no run of spins can empty a tree of {goal}.",
                basket,
                goal());
    }
}
