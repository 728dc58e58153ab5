package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import potluck.tally.Cell.Kind;

/** A line with a count for each outcome. It is a student's, unless its counts show that it sums up others. */
record CountsRow(Line line, String name, Cell label, List<Integer> counts, long trials) {
    /** With fewer outcomes than this, rows agree by chance too often to tell much. */
    private static final int TELLING = 4;

    /** A total may stand below its rows or above them. */
    static List<CountsRow> withoutTotals(List<CountsRow> rows) {
        List<CountsRow> above = new ArrayList<>();
        for (CountsRow row : rows) {
            int nearest = row.mayBeATotal() ? 0 : above.size();
            if (IntStream.rangeClosed(nearest, above.size()).noneMatch(end -> row.sumsTheLast(above.subList(0, end)))) {
                above.add(row);
            }
        }
        Collections.reverse(above);
        List<CountsRow> below = new ArrayList<>();
        for (CountsRow row : above) {
            if (!row.mayBeATotal() || !row.sumsTheLast(below)) {
                below.add(row);
            }
        }
        Collections.reverse(below);
        return withoutGroups(below);
    }

    /** Large last rows, such as Boys and Girls, may share out all the others. */
    private static List<CountsRow> withoutGroups(List<CountsRow> rows) {
        for (int split = 2; split < rows.size(); split++) {
            List<CountsRow> above = rows.subList(0, split);
            List<CountsRow> groups = rows.subList(split, rows.size());
            long most = most(above);
            if (groups.stream().allMatch(group -> group.trials > most)
                    && sums(groups).equals(sums(above))) {
                return above;
            }
        }
        return rows;
    }

    boolean isTelling() {
        return counts.size() >= TELLING;
    }

    private boolean mayBeATotal() {
        return isTelling() || label.is(Kind.TOTAL);
    }

    /** Whether it is the sum of the last two or more of the others. One will do, or none, if it is called a total. */
    private boolean sumsTheLast(List<CountsRow> others) {
        int start = others.size();
        long sum = 0;
        int parts = 0;
        while (start > 0 && sum < trials) {
            sum += others.get(--start).trials;
            parts += others.get(start).trials > 0 ? 1 : 0;
        }
        return sum == trials
                && (parts > 1 || label.is(Kind.TOTAL))
                && (trials == 0 || sums(others.subList(start, others.size())).equals(sums(List.of(this))));
    }

    /** Refuses a total that is wrong or out of date, and an average that could be a student. */
    void checkIsNoSummary(List<CountsRow> above, int students) {
        List<Long> sums = sums(above);
        long same = IntStream.range(0, sums.size())
                .filter(i -> sums.get(i) > 0 && sums.get(i) == (long) counts.get(i))
                .count();
        boolean nearlySums = isTelling() && above.size() > 1 && same * 2 > sums.size() && trials * 2 > most(above) * 3;
        line.refuseIf(
                nearlySums || (label.is(Kind.TOTAL) && students > 1),
                "These totals are not the sums of the students' counts. Mend them, or delete them.");
        boolean varied = Set.copyOf(counts).size() > 2 && above.stream().noneMatch(row -> row.counts.equals(counts));
        List<CountsRow> copies = Collections.nCopies(above.size(), this);
        line.refuseIf(
                isTelling() && varied && above.size() > 2 && sums(copies).equals(sums),
                "It is the average of those before it. Call it Average or, if it is a student's, move it up.");
    }

    private static List<Long> sums(List<CountsRow> rows) {
        return IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).counts.size())
                .mapToObj(i -> rows.stream().mapToLong(row -> row.counts.get(i)).sum())
                .toList();
    }

    private static long most(List<CountsRow> rows) {
        return rows.stream().mapToLong(CountsRow::trials).max().orElse(0);
    }
}
