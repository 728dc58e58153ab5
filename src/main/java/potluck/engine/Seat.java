package potluck.engine;

import static potluck.text.Sentence.say;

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

    /** Room for the longest joined emoji in every place, but not for an endless pile of accents. */
    private static final int MOST_CHARS = LONGEST_NAME * 16;

    public Seat {
        name = UserText.trim(name);
        if (name.codePoints().anyMatch(UserText::isControl)) {
            throw new BadInputException(
                    say("The name {name} has a control character, which a name cannot.", UserText.quote(name)));
        }
        if (name.contains("\uFFFD")) {
            throw new BadInputException(
                    say("The name {name} arrived damaged. Send it as UTF-8.", UserText.quote(name)));
        }
        if (name.codePoints().allMatch(c -> Character.getType(c) == Character.FORMAT || Character.isSpaceChar(c))) {
            throw new BadInputException(say("A name cannot be empty. Use 1 to {most} characters.", LONGEST_NAME));
        }
        checkLength(name, name.length() > MOST_CHARS);
    }

    /** Only for a new name. Javas and browsers count letters differently, and each must open what another saved. */
    public static void checkLetters(String name) {
        checkLength(name, Unicode.letters(name) > LONGEST_NAME);
    }

    private static void checkLength(String name, boolean tooLong) {
        if (tooLong) {
            throw new BadInputException(
                    say("The name {name} is longer than {most} characters.", UserText.quote(name), LONGEST_NAME));
        }
    }

    public Seat(String name, boolean human) {
        this(name, human, Optional.empty());
    }
}
