package potluck.games.cherryo;

import potluck.engine.Race;
import potluck.engine.Turn;
import potluck.games.spinner.Section;
import potluck.games.spinner.SpinSentence;
import potluck.games.spinner.Spinner;
import potluck.setup.Setup;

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
    public String tell(Turn turn, String name) {
        return tell(turn, SpinSentence.about(name));
    }

    String tell(Turn turn, SpinSentence sentence) {
        return sentence.tell(spinner.section(turn.outcome()), turn, goal());
    }

    @Override
    public String describeScore(int basket) {
        return "a basket of " + basket;
    }

    @Override
    public String describeGoal() {
        return "empty a tree of " + goal();
    }
}
