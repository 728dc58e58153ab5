package potluck.experiment;

import static potluck.text.Sentence.say;

import java.util.Collections;
import java.util.List;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Some dice that are rolled together, by their numbers of sides. */
public record DiceSet(List<Integer> sides) {
    public static final int MOST_SIDES = 100;

    /** Reads "6", "6,6", "3d6" or "d4+d20". */
    public static DiceSet parse(String typed) {
        List<String> dice = split(typed);
        if (dice.size() > Experiment.MOST_STEPS) {
            throw new BadInputException(
                    say("{typed} is more than {most} dice.", UserText.quote(typed), Experiment.MOST_STEPS));
        }
        return new DiceSet(dice.stream().map(DiceSet::parseSides).toList());
    }

    /** The text for each die. It stops at one die too many. */
    public static List<String> split(String typed) {
        String word = UserText.word(typed).replace("d ", "d").replaceFirst("^([2-9]|1\\d|20) (?=d\\d+$)", "$1");
        if (word.matches("([2-9]|\\d\\d)d\\d+ ?\\+ ?\\d+")) {
            throw new BadInputException(
                    say("{typed} seems to add a number. Write only dice, like 2d6+d4.", UserText.quote(typed)));
        }
        return UserText.words(word.replace('+', ',')).stream()
                .map(item -> item.matches("[1-9]\\d?d\\d+") ? item.split("d", 2) : new String[] {"1", item})
                .flatMap(parts -> Collections.nCopies(Integer.parseInt(parts[0]), parts[1]).stream())
                .limit(Experiment.MOST_STEPS + 1)
                .toList();
    }

    /** Reads "6" or "d6". */
    public static int parseSides(String typed) {
        return UserText.number(UserText.word(typed).replaceFirst("^(1 ?)?d ?(?=\\d)", ""), 1, MOST_SIDES);
    }

    /** Their total is tallied. */
    public Experiment experiment() {
        return Experiment.of(steps(), Measure.By.TOTAL);
    }

    public List<Step> steps() {
        return sides.stream().map(Step::die).toList();
    }
}
