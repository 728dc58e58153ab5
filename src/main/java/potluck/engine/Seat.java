package potluck.engine;

import java.util.Optional;
import potluck.text.BadInputException;
import potluck.text.Unicode;
import potluck.text.UserText;

/**
 * A player at the table. A seat never has a name that would be unsafe to print.
 *
 * @param face the animal that the page draws. Any text is kept, since a later release may know more animals
 */
public record Seat(String name, boolean human, Optional<String> face) {
    private static final int LONGEST_NAME = 24;
    private static final String TOO_LONG = "is longer than " + LONGEST_NAME + " characters";

    /** Room for the longest joined emoji in every place, but not for an endless pile of accents. */
    private static final int MOST_CHARS = LONGEST_NAME * 16;

    public Seat {
        name = UserText.trim(name);
        refuseIf(name.codePoints().anyMatch(UserText::isControl), name, "has a control character, which a name cannot");
        refuseIf(name.contains("\uFFFD"), name, "arrived damaged. Send it as UTF-8");
        if (name.codePoints().allMatch(c -> Character.getType(c) == Character.FORMAT || Character.isSpaceChar(c))) {
            throw new BadInputException("A name cannot be empty. Use 1 to " + LONGEST_NAME + " characters.");
        }
        refuseIf(name.length() > MOST_CHARS, name, TOO_LONG);
    }

    /** Only for a new name. Javas and browsers count letters differently, and each must open what another saved. */
    public static void checkLetters(String name) {
        refuseIf(Unicode.letters(name) > LONGEST_NAME, name, TOO_LONG);
    }

    private static void refuseIf(boolean wrong, String name, String fault) {
        if (wrong) {
            throw new BadInputException("The name " + UserText.quote(name) + " " + fault + ".");
        }
    }

    public Seat(String name, boolean human) {
        this(name, human, Optional.empty());
    }
}
