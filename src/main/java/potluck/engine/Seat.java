package potluck.engine;

import java.util.regex.Pattern;

/** A player at the table. A seat never has a name that would be unsafe to print. */
public record Seat(String name, boolean human) {
    private static final int LONGEST_NAME = 24;

    /** Room for the longest joined emoji in every place, but not for an endless pile of accents. */
    private static final int MOST_CHARS = LONGEST_NAME * 16;

    private static final Pattern AS_A_READER_COUNTS = Pattern.compile("\\X");

    public Seat {
        name = Typed.trim(name);
        if (name.codePoints().anyMatch(Typed::isControl)) {
            throw new Refusal("The name " + Typed.quote(name) + " has a control character, which a name cannot.");
        }
        if (name.contains("\uFFFD")) {
            throw new Refusal("The name " + Typed.quote(name) + " arrived damaged. Send it as UTF-8.");
        }
        if (name.codePoints().allMatch(c -> Character.getType(c) == Character.FORMAT || Character.isSpaceChar(c))) {
            throw new Refusal("A name cannot be empty. Use 1 to " + LONGEST_NAME + " characters.");
        }
        if (name.length() > MOST_CHARS
                || AS_A_READER_COUNTS.matcher(name).results().count() > LONGEST_NAME) {
            throw new Refusal("The name " + Typed.quote(name) + " is longer than " + LONGEST_NAME + " characters.");
        }
    }
}
