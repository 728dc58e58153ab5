package potluck.experiment;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * One item of a typed list, such as "red:3", "3 red" or "light blue".
 *
 * @param label what is left if any number that may be a size is one
 * @param size that number as it was typed, or else empty
 */
record Item(String text, String label, String size) {
    static final String COLON = "[:\uFF1A]";
    static final String AND = " (?:and|or|y|&) ";

    /** Nobody calls a section "3 red", so beside a colour a number is a size. */
    static final String COLOUR = "(?:red|blue|green|yellow|white|black|orange|purple|pink|brown|gr[ae]y"
            + "|roj[oa]|azule?|verde|amarill[oa]|blanc[oa]|negr[oa])s?";

    private static final String SIZE = "(" + Size.PATTERN + "|" + String.join("|", Words.NUMBERS) + ")";
    private static final Pattern WITH_COLON = Pattern.compile("(.*)" + COLON + "(.*)");
    private static final Pattern SIZE_FIRST = Pattern.compile("(?i)" + SIZE + "(?: ?[x\u00d7*])? (.+)");
    private static final Pattern SIZE_LAST =
            Pattern.compile("(?i)(.+?)(?: ?[=(] ?| x ?| ?[\u00d7*] ?| - |(?<=\\p{L})-| )" + SIZE + "\\)?");
    private static final String AMOUNT_IN_WORDS =
            "(half|third|quarter|dozen|hundred|(thir|four|fif|six|seven|eigh|nine)teen"
                    + "|(twen|thir|for|fif|six|seven|eigh|nine)ty"
                    + "|mitad|tercio|cuarto|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|doce|quince|veinte)s?";
    private static final Pattern AMOUNT =
            Pattern.compile("(?i)\\d.* | .*\\d|\\p{L} ?(\\d+%|[\u00bc-\u00be\u2150-\u215e])" + "|\\b" + AMOUNT_IN_WORDS
                    + "[ -]|" + COLOUR + " " + AMOUNT_IN_WORDS + "$|double " + COLOUR);
    private static final Pattern RUN_TOGETHER =
            Pattern.compile("(?i)^(" + COLOUR + ")-?(?=\\d)|^(\\d+)(?=" + COLOUR + "$)");

    static Item of(String text) {
        Matcher withColon = WITH_COLON.matcher(text);
        if (withColon.matches()) {
            String label = UserText.trim(withColon.group(1));
            boolean isQuoted = label.length() > 1 && label.startsWith("\"") && label.endsWith("\"");
            return new Item(text, isQuoted ? label.substring(1, label.length() - 1) : label, withColon.group(2));
        }
        Matcher together = RUN_TOGETHER.matcher(text);
        String spaced =
                together.find() ? together.group().replace("-", "") + " " + text.substring(together.end()) : text;
        Matcher last = SIZE_LAST.matcher(spaced);
        if (last.matches()) {
            return new Item(text, last.group(1), last.group(2));
        }
        Matcher first = SIZE_FIRST.matcher(spaced);
        return first.matches() ? new Item(text, first.group(2), first.group(1)) : new Item(text, text, "");
    }

    boolean hasColon() {
        return text.contains(":") || text.contains("\uFF1A");
    }

    /** Whether it has a number that may be a size, or may belong to the label. */
    boolean hasLooseNumber() {
        return !hasColon() && (!size.isEmpty() || AMOUNT.matcher(text).find());
    }

    /** Whether its number is marked as a size, as in "red=3" and "rain 40%", but not in "Room 3". */
    boolean isSurelySized() {
        if (size.isEmpty() || hasColon()) {
            return hasColon();
        }
        boolean isMarked = text.matches("(?i).*([=(\u00d7*]| x ?\\d|\\d ?x ).*")
                || Size.parse(size).filter(each -> !each.isBare()).isPresent()
                || label.matches("(?i)" + COLOUR + "( \\S+)?");
        return isMarked && pieces().size() == 1;
    }

    /** What "1 point" and "2 points" have in common. */
    String stem() {
        return UserText.word(label).replaceAll(size.isEmpty() ? "\\d+|e?s?$" : "e?s?$", "");
    }

    /** The items that it would be, with a comma wherever one may be missing. */
    List<String> pieces() {
        if (!text.contains(" ")) {
            return List.of(text);
        }
        boolean isRow = text.matches("(?i)[\\d ]+|(" + COLOUR + " ){1,24}" + COLOUR);
        String beforeEach = text.matches("\\d.*") ? " (?=\\d+ \\D)" : "(?<=[\\d%)]) (?=\\D+\\d)";
        return List.of(text.split(isRow ? " " : "(?i)" + AND + "|" + beforeEach));
    }

    /** With its size after a colon. */
    String sized() {
        return hasColon() || size.isEmpty() ? text : label + ":" + Size.inDigits(size);
    }

    /** With all of it as one label. */
    String whole() {
        return hasColon() ? text : spelled(text) + ":1";
    }

    /** In quotation marks if the reader would take some of it for something else. */
    static String spelled(String label) {
        boolean misleads = label.matches(
                "(?i)(of|with|containing|and|or|bag|spinner) .*|.*(\"|" + COLON + ".* |\\bthen\\b|\\d and ).*");
        return misleads ? '"' + label + '"' : label;
    }
}
