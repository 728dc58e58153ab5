package potluck.chicago;

import java.util.List;
import potluck.engine.Refusal;
import potluck.engine.Typed;

/** Two dice, by their numbers of sides. Every way that they can fall is one outcome. */
public record Dice(int first, int second) {
    public static final int MOST_SIDES = 100;

    /** How the dice fell. */
    public record Roll(int first, int second) {
        public int total() {
            return first + second;
        }
    }

    /** Reads "6,6", "d4,d20" or "2d6". */
    static Dice read(String typed) {
        List<String> dice = Typed.list(Typed.word(typed));
        if (dice.size() == 1 && dice.get(0).startsWith("2d")) {
            int sides = sides(dice.get(0).substring(1));
            return new Dice(sides, sides);
        }
        if (dice.size() != 2) {
            throw new Refusal(Typed.quote(typed) + " is not two dice. Write them like 6,6 or d4,d20 or 2d6.");
        }
        return new Dice(sides(dice.get(0)), sides(dice.get(1)));
    }

    /** Reads "6" or "d6". */
    public static int sides(String typed) {
        return Typed.number(Typed.word(typed).replaceFirst("^1?d(?=\\d)", ""), 1, MOST_SIDES);
    }

    int outcomes() {
        return first * second;
    }

    public Roll roll(int outcome) {
        return new Roll(outcome / second + 1, outcome % second + 1);
    }

    /** The outcome that "2+5", "2 5" or "2,5" stands for. */
    int find(String typed) {
        String[] faces = Typed.trim(typed).split("\\h*+[+,]\\h*+|\\h++", 3);
        if (faces.length != 2) {
            throw new Refusal(Typed.quote(typed) + " is not a roll. Give both dice, like 1+" + second + ".");
        }
        return (face(faces[0], first, "first", typed) - 1) * second + face(faces[1], second, "second", typed) - 1;
    }

    private static int face(String face, int sides, String which, String roll) {
        long number = Typed.wholeNumber(face).orElse(0);
        if (number < 1 || number > sides) {
            throw new Refusal(Typed.quote(roll) + " cannot be rolled: the " + which + " die shows 1 to " + sides + ".");
        }
        return (int) number;
    }
}
