package potluck.tally;

import java.util.Comparator;

/** A "row" or a "column" of a sheet, with its number from 1, and what the sheet calls it. */
public record LineName(String kind, int number, String label) {
    static final Comparator<LineName> ROWS_FIRST =
            Comparator.comparing(LineName::kind).reversed().thenComparingInt(LineName::number);

    boolean isColumn() {
        return kind.equals("column");
    }

    /** Such as "row 5 (Total)" or "column H". */
    public String phrase() {
        return kind + " " + (isColumn() ? Ranges.letters(number) : number)
                + (label.isEmpty() ? "" : " (" + label + ")");
    }

    LineName withoutLabel() {
        return new LineName(kind, number, "");
    }
}
