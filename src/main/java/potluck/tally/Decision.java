package potluck.tally;

import java.util.Optional;

/** A teacher's word, in the page, on whether a "row" or a "column" is counted. The first of either is number 1. */
public record Decision(String kind, int number, boolean counted) {
    static final int MOST = 1_000;

    /** Each goes over all the sheet's cells. */
    static final int MOST_WORK = 50_000_000;

    /** Empty if the sheet ends before it. */
    Optional<Line> lineIn(Sheet sheet) {
        boolean isColumn = kind.equals("column");
        return number <= (isColumn ? sheet.width() : sheet.usedHeight())
                ? Optional.of(sheet.line(isColumn, number - 1))
                : Optional.empty();
    }
}
