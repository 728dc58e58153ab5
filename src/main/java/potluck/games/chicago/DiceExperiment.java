package potluck.games.chicago;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import potluck.setup.Experiment;
import potluck.text.Words;

/** One die or two, rolled for a lesson and counted by their total. */
final class DiceExperiment {
    private DiceExperiment() {}

    static Experiment of(String typed) {
        List<String> each = Dice.split(typed);
        return each.size() == 1 ? ofOne(Dice.parseSides(each.get(0))) : ofTwo(Dice.parse(typed));
    }

    private static Experiment ofOne(int sides) {
        List<String> faces =
                IntStream.rangeClosed(1, sides).mapToObj(String::valueOf).toList();
        Experiment.Question question = new Experiment.Question(
                "In Chicago you try to roll a different target in each round. With this one die, is any round easiest?",
                "No. Every face has the same chance, 1/" + sides + ".");
        return new Experiment(
                String.valueOf(sides), "one die with " + Words.count(sides, "side"), "roll", faces, faces, question);
    }

    private static Experiment ofTwo(Dice dice) {
        List<Dice.Roll> rolls =
                IntStream.range(0, dice.outcomes()).mapToObj(dice::roll).toList();
        int ways = Collections.min(dice.sides());
        int last = Collections.max(dice.sides()) + 1;
        Experiment.Question question = new Experiment.Question(
                "In Chicago you try to roll a different total in each round. Which round is easiest, and why?",
                "The target " + (ways + 1) + (last > ways + 1 ? ", or any up to " + last : "") + ": " + ways
                        + " of the " + dice.outcomes() + " ways for the dice to fall give it.");
        return new Experiment(
                Dice.TYPE.format(dice),
                "two dice with " + Words.and(dice.sides().stream().distinct().toList()) + " sides",
                "roll",
                rolls.stream().map(Dice.Roll::label).toList(),
                rolls.stream().map(roll -> String.valueOf(roll.total())).toList(),
                question);
    }
}
