package potluck.cherryo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import potluck.engine.Kind;
import potluck.engine.Race;
import potluck.engine.Turn;
import potluck.engine.Words;

/**
 * The rules of Hi Ho! Cherry-O. A score is the number of cherries in a basket, and an outcome is a spinner section.
 *
 * @param goal the number of cherries on a tree
 * @param headStart what each seat's basket starts with
 */
record CherryORules(int goal, Spinner spinner, boolean exactFinish, List<Integer> headStart) implements Race {
    @Override
    public int move(int basket, int outcome) {
        Section section = section(outcome);
        return switch (section.action()) {
            case PICK -> basket + picked(section.cherries(), goal - basket);
            case BIRD, DOG -> Math.max(0, basket - section.cherries());
            case SPILL -> 0;
        };
    }

    private int picked(int spun, int onTree) {
        return exactFinish && spun > onTree ? 0 : Math.min(spun, onTree);
    }

    Section section(int outcome) {
        return spinner.sections().get(outcome);
    }

    @Override
    public Kind kind() {
        return CherryO.KIND;
    }

    @Override
    public int players() {
        return headStart.size();
    }

    @Override
    public int outcomes() {
        return spinner.sections().size();
    }

    @Override
    public int start(int seat) {
        return headStart.get(seat);
    }

    @Override
    public String spell(int outcome) {
        return section(outcome).spelled();
    }

    @Override
    public int read(String typed) {
        return spinner.find(typed);
    }

    @Override
    public String tell(Turn turn, String name) {
        return Voice.about(name).tell(this, turn);
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put(CherryO.CHERRIES.key(), goal);
        settings.put(CherryO.SPINNER.key(), spinner.spelled());
        settings.put(CherryO.EXACT_FINISH.key(), exactFinish);
        settings.put(CherryO.HEAD_START.key(), headStart);
        return settings;
    }

    @Override
    public List<String> houseRules() {
        List<String> phrases = new ArrayList<>();
        String sections = String.join(",", spinner.spelled());
        if (!Integer.toString(goal).equals(CherryO.CHERRIES.classic())) {
            phrases.add(Words.count(goal, "cherry") + " on a tree");
        }
        if (!sections.equals(CherryO.SPINNER.classic())) {
            phrases.add("a spinner with " + Words.and(spinner.spelled()));
        }
        if (exactFinish) {
            phrases.add("an exact finish");
        }
        if (Collections.max(headStart) > 0) {
            phrases.add("a head start of "
                    + Words.and(headStart.stream().map(String::valueOf).toList()));
        }
        return phrases;
    }
}
