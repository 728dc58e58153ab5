package potluck.tally;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A text in a sheet, and what it may mean. Equal texts share one cell, and each meaning is worked out once. */
final class Cell {
    static final int LONGEST_LABEL = 100;

    private final CellReader reader;
    private final String text;
    private final String word;
    private final int outcome;
    private final long count;
    private final boolean blank;
    private final Set<Kind> kindsTried = EnumSet.noneOf(Kind.class);
    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    private @Nullable Integer named;
    private @Nullable List<Integer> results;

    Cell(CellReader reader, String text, String word) {
        this.reader = reader;
        this.text = text;
        this.word = word;
        outcome = reader.outcome(word);
        boolean nothing = word.isEmpty() || (word.length() == 1 && "-\u2013\u2014".contains(word));
        blank = nothing && outcome < 0;
        count = nothing ? 0 : reader.count(word);
    }

    String text() {
        return text;
    }

    /** In lower case, with single spaces. */
    String word() {
        return word;
    }

    /** The place of the outcome that it spells, or that its dice give. Else -1. */
    int outcome() {
        return outcome;
    }

    /** Its whole number, 0 for a blank, and negative for anything else. */
    long count() {
        return count;
    }

    /** The outcome that it names as a heading, such as "How many heads?". Else -1. */
    int named() {
        if (named == null) {
            int held = outcome < 0 && isText() ? reader.heldIn(word) : -1;
            named = held < 0 || is(Kind.TRIAL, Kind.NUMBERED_PERSON, Kind.TITLE, Kind.DIE) ? outcome : held;
        }
        return named;
    }

    /** The outcomes that it lists, such as "3", "3, 5, 2" or "HTTH". Empty if anything else is in it. */
    List<Integer> results() {
        if (results == null) {
            results = outcome >= 0 ? List.of(outcome) : reader.listedIn(this);
        }
        return results;
    }

    /** Whether it holds numbers or outcomes side by side, which no separator has parted. */
    boolean isJammed() {
        return isText() && reader.isJammed(word);
    }

    boolean is(Kind kind) {
        if (kindsTried.add(kind) && word.length() <= LONGEST_LABEL && kind.matches(word)) {
            kinds.add(kind);
        }
        return kinds.contains(kind);
    }

    boolean is(Kind... some) {
        for (Kind kind : some) {
            if (is(kind)) {
                return true;
            }
        }
        return false;
    }

    boolean isBlank() {
        return blank;
    }

    boolean isFilled() {
        return !blank;
    }

    boolean isFigure() {
        return !blank && (count >= 0 || (!Character.isLetter(word.charAt(0)) && is(Kind.FIGURE)));
    }

    boolean isText() {
        return !blank && !isFigure();
    }

    boolean isValue() {
        return outcome >= 0 || isFigure();
    }

    boolean isResult() {
        return !results().isEmpty();
    }

    boolean mayBeResult() {
        return isValue() || isResult();
    }

    /** Whether it may stand in the corner of a table, where no student's name does. */
    boolean isCorner() {
        return isText() && is(Kind.NAME, Kind.PERSON, Kind.NUMBERING, Kind.TITLE, Kind.OUTCOME);
    }
}
