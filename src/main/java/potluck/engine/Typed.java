package potluck.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Reads text as people really type it, and shows it back to them harmlessly. */
public final class Typed {
    private static final int LONGEST_QUOTE = 40;
    private static final int LONGEST_NUMBER = 20;

    private Typed() {}

    /** Drops spaces of every kind, and byte-order marks, from both ends. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (start < end && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF';
    }

    /** The text as a keyword: trimmed, in lower case. */
    public static String word(String text) {
        return trim(text).toLowerCase(Locale.ROOT);
    }

    /** The trimmed items between commas. Empty items are kept, so that they can be refused. */
    public static List<String> list(String text) {
        return Arrays.stream(text.split(",", -1)).map(Typed::trim).toList();
    }

    public static int number(String text, int min, int max) {
        return (int) wholeNumber(text).stream()
                .filter(number -> number >= min && number <= max)
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(quote(text) + " is not a whole number from " + min + " to " + max + "."));
    }

    /** The number that the text spells, if it spells one that fits 64 bits. */
    public static OptionalLong wholeNumber(String text) {
        String digits = trim(text);
        try {
            return digits.length() > LONGEST_NUMBER ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(digits));
        } catch (NumberFormatException notANumber) {
            return OptionalLong.empty();
        }
    }

    /** The constant whose name the text spells. */
    public static <E extends Enum<E>> E choice(String text, Class<E> type) {
        List<String> names = names(type);
        if (!names.contains(word(text))) {
            throw new Refusal(quote(text) + " is not a choice. Use " + Words.or(names) + ".");
        }
        return type.getEnumConstants()[names.indexOf(word(text))];
    }

    /** The constants' names, as they are typed. */
    public static List<String> names(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants())
                .map(each -> word(each.name()))
                .toList();
    }

    /** The text in quotation marks, short enough for a message. */
    public static String quote(String text) {
        if (text.codePointCount(0, text.length()) > LONGEST_QUOTE) {
            return "'" + harmless(text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE))) + "...'";
        }
        return "'" + harmless(text) + "'";
    }

    /** The text with its control characters spelled out, so that it cannot steer a terminal. */
    public static String harmless(String text) {
        return text.codePoints()
                .mapToObj(c -> isControl(c) ? String.format(Locale.ROOT, "\\u%04x", c) : Character.toString(c))
                .collect(Collectors.joining());
    }

    /** Line separators and overrides of the writing direction count too: they would garble the text around them. */
    static boolean isControl(int c) {
        return Character.isISOControl(c)
                || Character.getType(c) == Character.SURROGATE
                || (c >= 0x2028 && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069);
    }
}
