package potluck.tally;

/** A row or a column that may have been counted, or left out, wrongly. It changes no count. */
public record Doubt(LineName where, String reason) {}
