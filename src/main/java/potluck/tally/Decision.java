package potluck.tally;

/** A teacher's word, in the page, on whether a row or a column is counted. */
public record Decision(LineName line, boolean counted) {}
