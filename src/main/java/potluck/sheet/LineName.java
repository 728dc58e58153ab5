package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import potluck.text.Sentence;

/** A row or a column, with its number from 1, and what the sheet calls it. */
public record LineName(boolean isColumn, int number, String label) {
    private static final int MOST_NAMED = 5;

    /** Such as "row 5 (Total)" or "column H". */
    public Sentence phrase() {
        Sentence line = isColumn ? say("column {letters}", Ranges.letters(number)) : say("row {number}", "" + number);
        return label.isEmpty() ? line : say("{line} ({label})", line, label);
    }

    /** The first few, and how many more there are. */
    public static Sentence list(List<LineName> lines, int all) {
        List<Sentence> named = new ArrayList<>(
                lines.stream().limit(MOST_NAMED).map(LineName::phrase).toList());
        if (all > MOST_NAMED) {
            named.add(say("{count} more", all - MOST_NAMED));
        }
        return say("{lines}", named);
    }
}
