package potluck.tally;

import java.util.Comparator;

/** A "row" or a "column" of a sheet, with its number from 1, and what the sheet calls it. */
public record LineName(String kind, int number, String label) {
    static final Comparator<LineName> ROWS_FIRST =
            Comparator.comparing(LineName::kind).reversed().thenComparingInt(LineName::number);

    /** Such as "row 5 (Total)" or "column H". */
    public String phrase() {
        return kind + " " + Cells.name(kind, number) + (label.isEmpty() ? "" : " (" + label + ")");
    }
}
