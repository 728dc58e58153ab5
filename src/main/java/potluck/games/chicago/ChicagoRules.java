package potluck.games.chicago;

import static potluck.text.Sentence.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import potluck.engine.Contest;
import potluck.engine.Turn;
import potluck.setup.Setup;
import potluck.text.Sentence;

/** The rules of Chicago. There is a round for every total that the dice can show. */
final class ChicagoRules extends Contest {
    private final Dice dice;
    private final Chicago.Scoring scoring;
    private final boolean eitherDie;

    ChicagoRules(Setup setup) {
        super(setup.players(), setup.get(Chicago.DICE).totals(), setup.get(Chicago.DICE));
        dice = setup.get(Chicago.DICE);
        scoring = setup.get(Chicago.SCORING);
        eitherDie = setup.get(Chicago.EITHER_DIE);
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
        return scoring == Chicago.Scoring.TARGET ? target : 1;
    }

    @Override
    public Sentence tell(Turn turn, String name) {
        Dice.Roll roll = dice.roll(turn.outcome());
        List<Integer> faces = List.of(roll.first(), roll.second());
        return turn.gain() > 0
                ? say(
                        "{name} rolled {dice} for a total of {total}, and scored {points}!",
                        name,
                        faces,
                        roll.total(),
                        turn.gain())
                : say("{name} rolled {dice} for a total of {total}, no score.", name, faces, roll.total());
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
}
