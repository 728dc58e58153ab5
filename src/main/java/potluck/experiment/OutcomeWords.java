package potluck.experiment;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.stream.IntStream;
import potluck.text.Sentence;
import potluck.text.UserText;

/** Names outcomes with what they are, in words that can follow "How often will you get". */
public record OutcomeWords(Experiment experiment) {
    /** Such as "a total of 2 or 3", or "heads at least 2 times out of 3". */
    public Sentence of(List<String> named) {
        Measure measure = experiment.tallied().orElse(null);
        List<String> all = experiment.outcomes();
        if (measure instanceof Measure.HowMany howMany) {
            return times(howMany.label(), named);
        }
        if (!(measure instanceof Measure.By by)) {
            return listed(named);
        }
        if ((by == Measure.By.HIGHEST && named.equals(last(1)))
                || (by == Measure.By.LOWEST && named.equals(all.subList(0, 1)))) {
            return say("at least one {number}", named.get(0));
        }
        return switch (by) {
            case TOTAL -> say("a total of {numbers}", listed(named));
            case DIFFERENCE -> say("a difference of {numbers}", listed(named));
            case PRODUCT -> say("a product of {numbers}", listed(named));
            case HIGHEST, LOWEST -> ofKind(listed(named));
        };
    }

    /** For some kind of number, such as "an even number". */
    Sentence ofKind(Sentence kind) {
        Measure measure = experiment.tallied().orElse(null);
        if (measure instanceof Measure.By by) {
            return switch (by) {
                case TOTAL -> say("{number} as the total", kind);
                case DIFFERENCE -> say("{number} as the difference", kind);
                case PRODUCT -> say("{number} as the product", kind);
                case HIGHEST -> say("{number} as the highest", kind);
                case LOWEST -> say("{number} as the lowest", kind);
            };
        }
        return measure instanceof Measure.HowMany howMany
                ? say("{label} {number} of times", howMany.label(), kind)
                : kind;
    }

    private Sentence times(String label, List<String> named) {
        int steps = experiment.steps().size();
        long least = UserText.wholeNumber(named.get(0)).orElse(0);
        if (named.size() == 1) {
            return say("{label} exactly {count|once|# times} out of {steps}", label, least, steps);
        }
        return least > 0 && named.equals(last(named.size()))
                ? say("{label} at least {count|once|# times} out of {steps}", label, least, steps)
                : say("{label} {numbers} times out of {steps}", label, listed(named), steps);
    }

    private List<String> last(int count) {
        List<String> all = experiment.outcomes();
        return all.subList(Math.max(0, all.size() - count), all.size());
    }

    /** "2 or 3", or "2 to 12" for more than three numbers in a row. */
    static Sentence listed(List<String> outcomes) {
        long first = UserText.wholeNumber(outcomes.get(0)).orElse(0);
        boolean isRow = outcomes.size() > 3
                && IntStream.range(0, outcomes.size())
                        .allMatch(i -> outcomes.get(i).equals(String.valueOf(first + i)));
        return isRow
                ? say("{first} to {last}", outcomes.get(0), outcomes.get(outcomes.size() - 1))
                : say("{outcomes:or}", outcomes);
    }
}
