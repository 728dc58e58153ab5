package potluck.experiment;

import static potluck.text.Sentence.say;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * A size as it was typed: 3, 0.4, 2/5, 40% or 144 degrees.
 *
 * @param amount for a percentage or an angle, its share of the whole
 * @param isBare whether it is a whole number with no unit
 */
record Size(BigFraction amount, boolean hasUnit, boolean isBare) {
    static final int LARGEST = 1_000;
    static final String PATTERN = "(?:\\d+/\\d+|\\d*\\.\\d+|\\d+)(?: ?(?:%|percent|[\u00b0\u00ba]|degrees))?";

    private static final Pattern PIECES =
            Pattern.compile("(?=" + PATTERN + "$)(\\d{0,9})(?:\\.(\\d{1,9}))?(?:/([1-9]\\d{0,8}))? ?(\\D*)");
    private static final int PERCENT = 100;
    private static final int DEGREES = 360;
    private static final int FINEST = 1_000_000;

    /** Empty unless it is a size above 0. */
    static Optional<Size> parse(String typed) {
        String word = inDigits(typed);
        Matcher pieces = PIECES.matcher(word);
        if (!pieces.matches()) {
            return Optional.empty();
        }
        String decimals = Optional.ofNullable(pieces.group(2)).orElse("");
        BigFraction number = BigFraction.of(new BigInteger(pieces.group(1) + decimals))
                .divide(BigInteger.TEN.pow(decimals.length()))
                .divide(new BigInteger(Optional.ofNullable(pieces.group(3)).orElse("1")));
        int whole = switch (pieces.group(4)) {
            case "" -> 1;
            case "%", "percent" -> PERCENT;
            default -> DEGREES;
        };
        return number.signum() > 0
                ? Optional.of(new Size(number.divide(whole), whole > 1, word.equals(pieces.group(1))))
                : Optional.empty();
    }

    /** "three" is 3. */
    static String inDigits(String typed) {
        String word = UserText.word(typed);
        return Words.NUMBERS.contains(word) ? String.valueOf(Words.NUMBERS.indexOf(word)) : word;
    }

    /** Whether these are all sizes, and are shares that make one whole. */
    static boolean makeAWhole(List<String> typed) {
        List<Size> sizes = typed.stream().flatMap(text -> parse(text).stream()).toList();
        return sizes.size() == typed.size() && !sizes.stream().allMatch(Size::isBare) && isWhole(sizes);
    }

    /** Decimals may be percentages that lack their sign. */
    private static boolean isWhole(List<Size> sizes) {
        boolean hasUnit = sizes.stream().anyMatch(Size::hasUnit);
        return sum(sizes).equals(BigFraction.ONE) || (!hasUnit && sum(sizes).equals(BigFraction.of(PERCENT)));
    }

    private static BigFraction sum(List<Size> sizes) {
        return sizes.stream().map(Size::amount).reduce(BigFraction.ZERO, BigFraction::add);
    }

    /** Whole numbers in the same proportions. Shares become percentages if those are whole. */
    static List<Integer> inWholeNumbers(List<Size> sizes) {
        if (sizes.stream().allMatch(Size::isBare)) {
            return sizes.stream().map(size -> size.amount.intValue()).toList();
        }
        BigFraction sum = sum(sizes);
        if (!isWhole(sizes)) {
            throw new BadInputException(say(
                    "Shares must add up to 1, which is 100% or 360 degrees. These add up to {sum}."
                            + " Give every label its share, or use whole numbers, as in red:3,blue:2.",
                    Words.shortFraction(sum)));
        }
        List<BigFraction> shares =
                sizes.stream().map(size -> size.amount.divide(sum)).toList();
        BigInteger least = shares.stream()
                .map(BigFraction::getDenominator)
                .reduce(BigInteger.ONE, (one, other) -> one.multiply(other).divide(one.gcd(other)));
        if (least.compareTo(BigInteger.valueOf(FINEST)) > 0) {
            throw new BadInputException(say("These shares are finer than a millionth. Round them."));
        }
        int whole = PERCENT % least.intValue() == 0 ? PERCENT : least.intValue();
        return shares.stream().map(share -> share.multiply(whole).intValue()).toList();
    }
}
