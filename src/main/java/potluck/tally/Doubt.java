package potluck.tally;

import java.util.List;

/** A row or a column that may have been counted, or left out, wrongly. It changes no count. */
public final class Doubt {
    private final LineName where;
    private final String reason;
    private final List<Line> lines;

    /** @param lines those that would be decided the other way. None if that would not help */
    Doubt(Line line, String label, String reason, List<Line> lines) {
        this.where = line.called(label);
        this.reason = reason;
        this.lines = lines;
    }

    static Doubt about(Line line, String label, String reason) {
        return new Doubt(line, label, reason, List.of(line));
    }

    /** For what only a change to the sheet can settle. */
    static Doubt toMend(Line line, String label, String reason) {
        return new Doubt(line, label, reason, List.of());
    }

    public LineName where() {
        return where;
    }

    public String reason() {
        return reason;
    }

    List<Line> lines() {
        return lines;
    }
}
