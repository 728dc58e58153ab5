package potluck.text;

import static potluck.text.Sentence.say;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The one reader of what people type, in options, prompts, forms, links and files. It also quotes it back safely. */
public final class UserText {
    private static final int LONGEST_QUOTE = 40;
    private static final int LONGEST_NUMBER = 20;

    /** The commas and semicolons of every script. */
    private static final String SEPARATORS =
            ",;\u055D\u060C\u061B\u07F8\u1363\u1364\u1802\u1808\u3001\uA4FE\uA60D\uA6F5\uFE10\uFE11\uFE14\uFE50\uFE51"
                    + "\uFE54\uFF0C\uFF1B\uFF64";

    /** 1.000 is a thousand in some countries and one in others, so it is not read as either. */
    private static final String COUNT =
            "\\+?(?!\\d{1,3}\\.000$)(\\d{1,3}(,\\d{3}){1,9}|\\d[\\d_]{0,30}(\\.\\d{1,30})?(e\\+?\\d{1,2})?)";

    private UserText() {}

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

    private static boolean isBlank(int c) {
        return Character.isWhitespace(c) || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF'));
    }

    /** The text as a keyword or number: in lower case, with single spaces, and plain digits and signs. */
    public static String word(String text) {
        String trimmed = trim(text);
        StringBuilder word = new StringBuilder();
        for (int at = 0; at < trimmed.length(); at += Character.charCount(trimmed.codePointAt(at))) {
            int c = plain(trimmed.codePointAt(at));
            if (c != ' ' || word.charAt(word.length() - 1) != ' ') {
                word.appendCodePoint(c);
            }
        }
        return word.toString().toLowerCase(Locale.ROOT);
    }

    private static int plain(int c) {
        if (c >= '\uFF01' && c <= '\uFF5E') {
            return c - '\uFF01' + '!';
        }
        if (Character.isDigit(c)) {
            return '0' + Character.digit(c, 10);
        }
        if (c == '\u2212') {
            return '-';
        }
        return isBlank(c) ? ' ' : c;
    }

    /** The trimmed items of a list. A last comma is passed over. Other empty items are kept, to be refused. */
    public static List<String> list(String text) {
        List<String> items = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || SEPARATORS.indexOf(text.charAt(end)) >= 0) {
                items.add(trim(text.substring(start, end)));
                start = end + 1;
            }
        }
        int last = items.size() - 1;
        return last > 0 && items.get(last).isEmpty() ? items.subList(0, last) : items;
    }

    /** A list of keywords or numbers, which spaces also separate. "dog: 3" is one item. */
    public static List<String> words(String text) {
        return list(word(text).replace(" :", ":").replace(": ", ":")).stream()
                .flatMap(item -> Stream.of(item.split(" ")))
                .toList();
    }

    public static int number(String text, int min, int max) {
        long number = wholeNumber(text).orElse(Long.MIN_VALUE);
        if (number < min || number > max) {
            throw notBetween(text, min, Integer.toString(max));
        }
        return (int) number;
    }

    private static BadInputException notBetween(String text, int min, Object max) {
        return new BadInputException(say("{typed} is not a whole number from {min} to {max}.", quote(text), min, max));
    }

    /** The number that the text spells, if it spells one that fits 64 bits. */
    public static OptionalLong wholeNumber(String text) {
        String word = word(text);
        String digits = word.startsWith("+") || word.startsWith("-") ? word.substring(1) : word;
        if (digits.isEmpty()
                || word.length() > LONGEST_NUMBER
                || !digits.chars().allMatch(c -> c >= '0' && c <= '9')) {
            return OptionalLong.empty();
        }
        BigInteger number = new BigInteger(word.startsWith("-") ? word : digits);
        return number.bitLength() < Long.SIZE ? OptionalLong.of(number.longValue()) : OptionalLong.empty();
    }

    /** A count that may be large, such as 1000000, 1e6, 1_000_000 or 1,000,000. */
    public static long count(String text, long most) {
        String word = word(text);
        BigDecimal count = word.matches(COUNT) ? new BigDecimal(word.replaceAll("[,_]", "")) : BigDecimal.ZERO;
        if (count.signum() == 0
                || count.stripTrailingZeros().scale() > 0
                || count.compareTo(new BigDecimal(most)) > 0) {
            throw notBetween(text, 1, most);
        }
        return count.longValueExact();
    }

    /** The choice whose name the text spells. */
    public static <E extends Enum<E>> E choice(String text, List<E> choices) {
        List<String> names = choices.stream().map(UserText::name).toList();
        if (!names.contains(word(text))) {
            throw new BadInputException(say("{typed} is not a choice. Use {choices:or}.", quote(text), names));
        }
        return choices.get(names.indexOf(word(text)));
    }

    /** A constant's name, as it is typed. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether two names of a game or a setting differ only in letter case, spaces and punctuation. */
    public static boolean sameName(String one, String other) {
        return word(one).replaceAll("[-_! ]", "").equals(word(other).replaceAll("[-_! ]", ""));
    }

    /** For what only the terminal is told: what was typed, and then its fault, such as "is not an answer." */
    public static BadInputException refusal(String typed, String fault) {
        return new BadInputException(quote(typed) + " " + fault);
    }

    /** The text in quotation marks, short enough for a message. */
    public static String quote(String text) {
        if (text.codePointCount(0, text.length()) > LONGEST_QUOTE) {
            return "'" + escaped(text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE))) + "...'";
        }
        return "'" + escaped(text) + "'";
    }

    /** The text with its control characters spelled out, so that it cannot steer a terminal. */
    public static String escaped(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (isControl(c)) {
                shown.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
            } else {
                shown.appendCodePoint(c);
            }
        });
        return shown.toString();
    }

    /** Line separators and overrides of the writing direction count too: they would garble the text around them. */
    public static boolean isControl(int c) {
        return Character.isISOControl(c)
                || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
                || (c >= 0x2028 && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069);
    }
}
