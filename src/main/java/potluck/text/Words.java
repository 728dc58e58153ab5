package potluck.text;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.apache.commons.numbers.fraction.BigFraction;

/** Small pieces of English. */
public final class Words {
    /** The small numbers in words, each at its own place. */
    public static final List<String> NUMBERS =
            List.of("zero one two three four five six seven eight nine ten eleven twelve".split(" "));

    private Words() {}

    /** "1 spin", "2 spins", "1,000 cherries". */
    public static String count(long number, String noun) {
        return number(number) + " " + (number == 1 ? noun : plural(noun));
    }

    public static String plural(String noun) {
        if (noun.endsWith("ss")) {
            return noun + "es";
        }
        return noun.endsWith("ry") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
    }

    public static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** "headStart" becomes "head-start". */
    public static String hyphenated(String key) {
        return key.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    }

    /** A count with commas between its thousands, whatever the locale. */
    public static String number(long number) {
        String lastThree = Long.toString(1000 + number % 1000).substring(1);
        return number < 1000 ? Long.toString(number) : number(number / 1000) + "," + lastThree;
    }

    /** "1/36", and "1/1" for a whole, so that a program can always split it. */
    public static String fraction(BigFraction fraction) {
        return fraction.getNumerator() + "/" + fraction.getDenominator();
    }

    /** The same for people: a whole is just a number. */
    public static String shortFraction(BigFraction fraction) {
        return fraction.getDenominator().equals(BigInteger.ONE)
                ? fraction.getNumerator().toString()
                : fraction(fraction);
    }

    /** "a, b and c". */
    public static String and(List<?> items) {
        return series(items.stream().map(String::valueOf).toList(), " and ");
    }

    /** "a, b or c". */
    public static String or(List<String> items) {
        return series(items, " or ");
    }

    private static String series(List<String> items, String lastLink) {
        if (items.isEmpty()) {
            return "none";
        }
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + lastLink + items.get(last);
    }
}
