package potluck.sheet;

import java.util.List;
import java.util.Set;

/**
 * A text in a sheet, and what it may mean.
 *
 * @param words its runs of letters, and of digits, in lower case
 * @param held what those words are known to mean
 * @param count its whole number, 0 for a blank, and negative for anything else
 * @param named the outcome that it names as a heading, as "How many heads?" does. Else negative
 * @param results the outcomes that it lists, as "3", "3, 5, 2" and "HTTH" do
 * @param isLabel whether one of the experiment's steps can show it
 */
record Cell(
        String text,
        Kind kind,
        List<String> words,
        Set<Word> held,
        long count,
        int named,
        List<Integer> results,
        boolean isLabel) {
    /** An odd figure is one such as -3, or 1.000, which is a thousand in some countries and one in others. */
    enum Kind {
        BLANK,
        COUNT,
        SHARE,
        ODD_FIGURE,
        DATE,
        TEXT
    }

    boolean isFilled() {
        return kind != Kind.BLANK;
    }

    boolean isText() {
        return kind == Kind.TEXT;
    }

    boolean isCount() {
        return kind == Kind.COUNT;
    }

    boolean isFigure() {
        return isCount() || kind == Kind.SHARE || kind == Kind.ODD_FIGURE;
    }

    boolean isResult() {
        return !results.isEmpty();
    }

    boolean holds(Word word) {
        return held.contains(word);
    }

    /** Whether it says that and no more. */
    boolean isCalled(Word word) {
        return holds(word) && words.stream().allMatch(word::isSpelled);
    }

    boolean isGuessOrDerived() {
        return holds(Word.GUESS) || holds(Word.DERIVED) || isCalled(Word.STATISTIC);
    }

    /** As "Ben Guess" and "Mean Girls" may, and "Class Mean" may not. */
    boolean mayBeName() {
        return holds(Word.IN_NAMES) && held.size() == 2 && text.matches("(?!My |Our )\\p{Lu}\\S+ \\p{Lu}\\S+");
    }

    boolean isSurelyGuessOrDerived() {
        return isGuessOrDerived() && !mayBeName();
    }

    boolean isTotal() {
        return holds(Word.TOTAL) && (isCalled(Word.TOTAL) || words.contains("total") || words.contains("totals"));
    }

    /** As "Name" is, and "Group 1" is not. */
    boolean headsNames() {
        return isCalled(Word.NUMBERING) || (holds(Word.NAME) && !isNumbered());
    }

    /** As "Roll 1", "R1" and "1st roll" are. */
    boolean isNumbered() {
        return words.size() <= 3 && numbers() > 0;
    }

    /** How many of its words are digits. */
    int numbers() {
        int numbers = 0;
        for (String word : words) {
            numbers += isDigits(word) ? 1 : 0;
        }
        return numbers;
    }

    static boolean isDigits(String word) {
        return Character.isDigit(word.charAt(0));
    }
}
