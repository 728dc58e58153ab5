package potluck.tally;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The counts in one line of a sheet, which may be a student's.
 *
 * @param counts negative for a cell that is no count
 */
record Entry(Line line, String name, List<Long> counts, long trials) {
    static Entry of(Line line, String name, List<Integer> places) {
        return new Entry(line, name, line.at(places).stream().map(Cell::count).toList(), line.sum(places));
    }

    Cell label() {
        return line.sheet().cell(name);
    }

    boolean isCountable() {
        return trials > 0 && counts.stream().allMatch(count -> count >= 0);
    }

    /** As a guess or an expected count is. */
    boolean isFlat() {
        return Set.copyOf(counts).size() == 1;
    }

    /** As running totals do. */
    boolean growsInto(Entry next) {
        return next.trials > trials
                && IntStream.range(0, counts.size()).allMatch(i -> next.counts.get(i) >= counts.get(i));
    }

    boolean isSameAs(Entry other) {
        return name.equals(other.name) && counts.equals(other.counts);
    }

    static List<Long> sums(List<Entry> entries) {
        return IntStream.range(0, entries.isEmpty() ? 0 : entries.get(0).counts.size())
                .mapToObj(i ->
                        entries.stream().mapToLong(entry -> entry.counts.get(i)).sum())
                .toList();
    }

    Doubt doubt(String reason) {
        return Doubt.about(line, name, reason);
    }
}
