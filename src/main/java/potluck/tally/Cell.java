package potluck.tally;

import java.util.List;
import java.util.Map;

/**
 * A text in a sheet, and what it may mean. Equal texts share one cell, so each is classified once.
 *
 * @param word the text in lower case, with single spaces
 * @param isFilled whether it is more than a blank or a dash
 * @param isFigure whether it is a number of any kind
 * @param count its whole number, 0 for a blank, and negative for anything else
 * @param outcome the place of the outcome that it spells, or that its dice give. Else -1
 * @param named the outcome that it names as a heading, such as "How many heads?". Else -1
 * @param results the outcomes that it lists, such as "3", "3, 5, 2" or "HTTH"
 * @param kinds the answers of {@link #is} so far, since a large sheet has no time to try every kind on every text
 */
record Cell(
        String text,
        String word,
        boolean isFilled,
        boolean isFigure,
        long count,
        int outcome,
        int named,
        List<Integer> results,
        Map<Kind, Boolean> kinds) {
    static final int LONGEST_LABEL = 100;

    boolean is(Kind... some) {
        for (Kind kind : some) {
            if (word.length() <= LONGEST_LABEL && kinds.computeIfAbsent(kind, any -> kind.matches(word))) {
                return true;
            }
        }
        return false;
    }

    boolean isText() {
        return isFilled() && !isFigure();
    }

    boolean isResult() {
        return !results.isEmpty();
    }

    boolean isValue() {
        return isResult() || isFigure();
    }

    /** Whether it may stand in the corner of a table, where no student's name does. */
    boolean isCorner() {
        return isText() && is(Kind.NAME, Kind.PERSON, Kind.NUMBERING, Kind.TITLE, Kind.OUTCOME);
    }

    /** What headings that are alike, such as Wurf 1 and Wurf 2, have in common. */
    String stem() {
        return is(Kind.TRIAL, Kind.DIE) ? "" : word.replaceAll("[\\d ]", "");
    }
}
