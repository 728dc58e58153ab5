package potluck.chicago;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import potluck.engine.Contest;
import potluck.engine.Kind;
import potluck.engine.Turn;
import potluck.engine.Typed;

/** The rules of Chicago. There is a round for every total that the dice can show. */
record ChicagoRules(int players, Dice dice, Scoring scoring, boolean eitherDie) implements Contest {
    /** What a hit is worth. */
    enum Scoring {
        TARGET,
        ONE
    }

    @Override
    public int rounds() {
        return dice.first() + dice.second() - 1;
    }

    @Override
    public int target(int round) {
        return round + 1;
    }

    @Override
    public int points(int round, int outcome) {
        int target = target(round);
        Dice.Roll roll = dice.roll(outcome);
        boolean hit = roll.total() == target || (eitherDie && (roll.first() == target || roll.second() == target));
        if (!hit) {
            return 0;
        }
        return scoring == Scoring.TARGET ? target : 1;
    }

    @Override
    public Kind kind() {
        return Chicago.KIND;
    }

    @Override
    public int outcomes() {
        return dice.outcomes();
    }

    @Override
    public String spell(int outcome) {
        Dice.Roll roll = dice.roll(outcome);
        return roll.first() + "+" + roll.second();
    }

    @Override
    public int read(String typed) {
        return dice.find(typed);
    }

    @Override
    public String tell(Turn turn, String name) {
        Dice.Roll roll = dice.roll(turn.outcome());
        return name + " rolled " + roll.first() + " and " + roll.second() + " for a total of " + roll.total()
                + (turn.gain() > 0 ? ", and scored " + turn.gain() + "!" : ", no score.");
    }

    @Override
    public Map<String, Integer> details(Turn turn) {
        Dice.Roll roll = dice.roll(turn.outcome());
        Map<String, Integer> details = new LinkedHashMap<>();
        details.put("target", target(turn.round()));
        details.put("die1", roll.first());
        details.put("die2", roll.second());
        details.put("total", roll.total());
        details.put("points", turn.gain());
        return details;
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put(Chicago.DICE.key(), List.of(dice.first(), dice.second()));
        settings.put(Chicago.SCORING.key(), Typed.word(scoring.name()));
        settings.put(Chicago.EITHER_DIE.key(), eitherDie);
        return settings;
    }

    @Override
    public List<String> houseRules() {
        List<String> phrases = new ArrayList<>();
        if (scoring == Scoring.ONE) {
            phrases.add("a hit scores one point");
        }
        if (eitherDie) {
            phrases.add("either die alone can hit the target");
        }
        return phrases;
    }
}
