package potluck.experiment;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.UserText;
import potluck.text.Words;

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
        return false;
    }

    /** What follows the steps in a title. */
    String phrase();

    /** What a student does with what came up. */
    String instruction();

    /** For labels that are all numbers. */
    enum By implements Measure {
        TOTAL(", by their total", "Add the numbers, and tally the total."),
        DIFFERENCE(", by their difference", "Take the lowest number from the highest, and tally that difference."),
        PRODUCT(", by their product", "Multiply the numbers, and tally that product."),
        HIGHEST(", by the highest", "Tally the highest number."),
        LOWEST(", by the lowest", "Tally the lowest number.");

        private final String phrase;
        private final String instruction;

        By(String phrase, String instruction) {
            this.phrase = phrase;
            this.instruction = instruction;
        }

        @Override
        public BigInteger value(String label) {
            return BigInteger.valueOf(UserText.wholeNumber(label)
                    .orElseThrow(() -> new BadInputException("This is for labels that are whole numbers, and "
                            + UserText.quote(label) + " is not one.")));
        }

        @Override
        public BigInteger combine(List<BigInteger> values) {
            return switch (this) {
                case TOTAL -> values.stream().reduce(BigInteger.ZERO, BigInteger::add);
                case DIFFERENCE -> Collections.max(values).subtract(Collections.min(values));
                case PRODUCT -> values.stream().reduce(BigInteger.ONE, BigInteger::multiply);
                case HIGHEST -> Collections.max(values);
                case LOWEST -> Collections.min(values);
            };
        }

        @Override
        public boolean needsOnlyTheEnds() {
            return this != TOTAL && this != PRODUCT;
        }

        @Override
        public String phrase() {
            return phrase;
        }

        @Override
        public String instruction() {
            return instruction;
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
                    .orElseThrow(() ->
                            UserText.refusal(typed, "is not among the labels, which are " + Words.and(labels) + "."));
        }

        @Override
        public BigInteger value(String shown) {
            return shown.equals(label) ? BigInteger.ONE : BigInteger.ZERO;
        }

        @Override
        public BigInteger combine(List<BigInteger> values) {
            return By.TOTAL.combine(values);
        }

        @Override
        public String phrase() {
            return ", by how many show " + label;
        }

        @Override
        public String instruction() {
            return "Count how many show " + label + ", and tally that number.";
        }
    }
}
