package potluck.games.chicago;

import static potluck.text.Sentence.say;

import java.util.List;
import potluck.engine.Device;
import potluck.experiment.DiceSet;
import potluck.setup.ValueType;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.UserText;

/** Two dice, by their numbers of sides. Every way that they can fall is one outcome. */
record Dice(int first, int second) implements Device {
    static final int MOST_SIDES = DiceSet.MOST_SIDES;

    static final ValueType<Dice> TYPE = new ValueType<>(
            ValueType.Shape.NUMBERS, 1, MOST_SIDES, List.of(), (typed, setup) -> parse(typed), Dice::sides);

    /** How the dice fell. */
    record Roll(int first, int second) {
        int total() {
            return first + second;
        }
    }

    /** Reads "6,6", "d4+d20" or "2d6". */
    static Dice parse(String typed) {
        List<String> dice = DiceSet.split(typed);
        if (dice.size() != 2) {
            throw new BadInputException(
                    say("{typed} is not two dice. Write them like 6,6 or d4,d20 or 2d6.", UserText.quote(typed)));
        }
        return new Dice(DiceSet.parseSides(dice.get(0)), DiceSet.parseSides(dice.get(1)));
    }

    List<Integer> sides() {
        return List.of(first, second);
    }

    @Override
    public int outcomes() {
        return first * second;
    }

    @Override
    public String action() {
        return "roll";
    }

    @Override
    public String label(int outcome) {
        return roll(outcome).first() + "+" + roll(outcome).second();
    }

    /** How many different totals the dice can show. */
    int totals() {
        return first + second - 1;
    }

    Roll roll(int outcome) {
        return new Roll(outcome / second + 1, outcome % second + 1);
    }

    /** The outcome that "2+5", "2 5" or "2,5" stands for. */
    @Override
    public int find(String typed) {
        List<String> faces = UserText.words(UserText.word(typed).replace('+', ','));
        if (faces.size() != 2) {
            throw new BadInputException(
                    say("{typed} is not a roll. Give both dice, like 1+{sides}.", UserText.quote(typed), second));
        }
        int row = face(faces.get(0), first, say("the first die"), typed) - 1;
        return row * second + face(faces.get(1), second, say("the second die"), typed) - 1;
    }

    private static int face(String face, int sides, Sentence die, String roll) {
        long number = UserText.wholeNumber(face).orElse(0);
        if (number < 1 || number > sides) {
            throw new BadInputException(
                    say("{typed} cannot be rolled: {die} shows 1 to {sides}.", UserText.quote(roll), die, sides));
        }
        return (int) number;
    }
}
