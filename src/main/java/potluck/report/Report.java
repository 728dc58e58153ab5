package potluck.report;

import potluck.data.Csv;

/** Figures for programs, spreadsheets and the page. */
public interface Report {
    /** A tree that {@link potluck.data.Json} can write. */
    Object json();

    Csv csv();

    /** The same, worded and arranged for the page. */
    default Object forPage() {
        return json();
    }
}
