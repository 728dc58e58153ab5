package potluck.report;

/** Figures for programs and spreadsheets. */
public interface Report {
    /** A tree that {@link potluck.data.Json} can write. */
    Object json();

    String csv();
}
