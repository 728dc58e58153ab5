package potluck.games.chicago;

import java.util.List;
import potluck.engine.Device;
import potluck.experiment.DiceSet;
import potluck.setup.ValueType;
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
            throw UserText.refusal(typed, "is not two dice. Write them like 6,6 or d4,d20 or 2d6.");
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
            throw UserText.refusal(typed, "is not a roll. Give both dice, like 1+" + second + ".");
        }
        int row = face(faces.get(0), first, "first", typed) - 1;
        return row * second + face(faces.get(1), second, "second", typed) - 1;
    }

    private static int face(String face, int sides, String which, String roll) {
        long number = UserText.wholeNumber(face).orElse(0);
        if (number < 1 || number > sides) {
            throw UserText.refusal(roll, "cannot be rolled: the " + which + " die shows 1 to " + sides + ".");
        }
        return (int) number;
    }
}
