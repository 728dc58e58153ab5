package potluck.tally;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The counts in one line of a sheet, which may be a student's.
 *
 * @param counts negative for a cell that is no count
 */
record Entry(Line line, String name, List<Long> counts) {
    /** So many trials more or less are a slip of the hand, however few the others made. */
    private static final int FEW_TRIALS = 5;

    static Entry of(Line line, String name, List<Integer> places) {
        return new Entry(line, name, line.at(places).stream().map(Cell::count).toList());
    }

    /** The median. */
    static long usualTrials(List<Entry> entries) {
        List<Long> sorted = entries.stream()
                .map(Entry::trials)
                .filter(trials -> trials > 0)
                .sorted()
                .toList();
        return sorted.isEmpty() ? 0 : sorted.get((sorted.size() - 1) / 2);
    }

    boolean isNear(long usual) {
        return Math.abs(trials() - usual) <= Math.max(FEW_TRIALS, usual / 3);
    }

    long trials() {
        return counts.stream().reduce(0L, Long::sum);
    }

    boolean isCalled(Kind... kinds) {
        return line.sheet().cell(name).is(kinds);
    }

    boolean isCountable() {
        return trials() > 0 && Collections.min(counts) >= 0;
    }

    /** As a guess or an expected count is. */
    boolean isFlat() {
        return Set.copyOf(counts).size() == 1;
    }
}
