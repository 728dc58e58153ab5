package potluck.experiment;

import static potluck.text.Sentence.say;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.UserText;

/** What makes one number of all that an experiment's steps show. */
public sealed interface Measure {
    /** What one label is worth. */
    BigInteger value(String label);

    BigInteger combine(List<BigInteger> values);

    /** Two values in one, for a measure that needs more than the ends. */
    default BigInteger combine(BigInteger one, BigInteger other) {
        return this == By.PRODUCT ? one.multiply(other) : one.add(other);
    }

    /** Whether the lowest and the highest value settle it. */
    default boolean needsOnlyTheEnds() {
        return this == By.DIFFERENCE || this == By.HIGHEST || this == By.LOWEST;
    }

    /** For labels that are all numbers. */
    enum By implements Measure {
        TOTAL,
        DIFFERENCE,
        PRODUCT,
        HIGHEST,
        LOWEST;

        @Override
        public BigInteger value(String label) {
            return BigInteger.valueOf(UserText.wholeNumber(label)
                    .orElseThrow(() -> new BadInputException(say(
                            "This is for labels that are whole numbers, and {label} is not one.",
                            UserText.quote(label)))));
        }

        @Override
        public BigInteger combine(List<BigInteger> values) {
            return switch (this) {
                case TOTAL -> values.stream().reduce(BigInteger.ZERO, this::combine);
                case PRODUCT -> values.stream().reduce(BigInteger.ONE, this::combine);
                case DIFFERENCE -> Collections.max(values).subtract(Collections.min(values));
                case HIGHEST -> Collections.max(values);
                case LOWEST -> Collections.min(values);
            };
        }
    }

    /** How many of the steps show a label. */
    record HowMany(String label) implements Measure {
        /** For the label that was typed, as the steps spell it. */
        public static HowMany among(List<Step> steps, String typed) {
            List<String> labels = Experiment.distinct(
                    steps.stream().flatMap(step -> step.labels().stream()).toList());
            return labels.stream()
                    .filter(label -> Names.lookAlike(typed, label))
                    .findFirst()
                    .map(HowMany::new)
                    .orElseThrow(() -> new BadInputException(say(
                            "{typed} is not among the labels, which are {labels}.", UserText.quote(typed), labels)));
        }

        @Override
        public BigInteger value(String shown) {
            return shown.equals(label) ? BigInteger.ONE : BigInteger.ZERO;
        }

        @Override
        public BigInteger combine(List<BigInteger> values) {
            return By.TOTAL.combine(values);
        }
    }
}
