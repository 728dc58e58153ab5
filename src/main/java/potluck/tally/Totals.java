package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Tells the rows that add up others from the students' own, whatever they are called. */
record Totals(Sheet sheet, int outcomes) {
    /** With fewer outcomes than this, rows add up by chance too often to look far. */
    private static final int TELLING = 4;

    /** A line that has counts. */
    record Row(Sheet.Line line, String name, List<Integer> counts, long trials) {
        boolean saysTotal() {
            return Heading.TOTAL.matches(name);
        }
    }

    List<Row> students(List<Row> rows) {
        List<Row> students = new ArrayList<>();
        for (Row row : rows) {
            if (!addsUpSome(row, students, outcomes >= TELLING || row.saysTotal())) {
                students.add(row);
            }
        }
        // A total may also stand above its rows.
        List<Row> below = new ArrayList<>();
        for (int i = students.size() - 1; i >= 0; i--) {
            Row row = students.get(i);
            if ((outcomes >= TELLING || row.saysTotal()) && addsUpSome(row, below, false)) {
                students.remove(i);
            } else {
                below.add(row);
            }
        }
        List<Row> left = withoutGroups(students);
        IntStream.range(0, left.size())
                .filter(i -> left.size() > 1)
                .forEach(i -> check(left.get(i), left.subList(0, i)));
        return left;
    }

    /** Whether it is the sum of some neighbours among the others: any, or the last few. */
    private boolean addsUpSome(Row row, List<Row> others, boolean anywhere) {
        if (row.trials() == 0) {
            return row.saysTotal();
        }
        List<Row> parts = others.stream().filter(other -> other.trials() > 0).toList();
        int fewest = row.saysTotal() ? 1 : 2;
        for (int end = parts.size(); end >= (anywhere ? 0 : parts.size()); end--) {
            int start = end;
            long trials = 0;
            while (start > 0 && trials < row.trials()) {
                trials += parts.get(--start).trials();
            }
            if (trials == row.trials()
                    && end - start >= fewest
                    && haveSameSums(List.of(row), parts.subList(start, end))) {
                return true;
            }
        }
        return false;
    }

    /** Drops last rows, such as Boys and Girls, that are each larger than any student's and share out all of them. */
    private List<Row> withoutGroups(List<Row> rows) {
        for (int split = 2; split < rows.size(); split++) {
            List<Row> students = rows.subList(0, split);
            List<Row> groups = rows.subList(split, rows.size());
            long most = most(students);
            if (groups.stream().allMatch(group -> group.trials() > most) && haveSameSums(groups, students)) {
                return students;
            }
        }
        return rows;
    }

    /** Refuses a total that is wrong or out of date, and an average that could be a student. */
    private void check(Row row, List<Row> above) {
        boolean telling = outcomes >= TELLING && above.size() > 1;
        long same = IntStream.range(0, outcomes)
                .filter(i -> row.counts().get(i) > 0 && row.counts().get(i) == sum(above, i))
                .count();
        if (row.saysTotal() || (telling && same * 2 > outcomes && row.trials() * 2 > most(above) * 3)) {
            throw sheet.refusal(
                    row.line(),
                    "These totals are not the sums of the students' counts. Mend them, or delete the "
                            + sheet.lineKind() + ".");
        }
        boolean varied = row.counts().stream().distinct().count() > 2
                && above.stream().noneMatch(other -> other.counts().equals(row.counts()));
        if (telling && varied && above.size() > 2 && haveSameSums(Collections.nCopies(above.size(), row), above)) {
            throw sheet.refusal(
                    row.line(),
                    "It is the average of those before it. Call it Average or, if it is a student's, move it up.");
        }
    }

    private boolean haveSameSums(List<Row> some, List<Row> others) {
        return IntStream.range(0, outcomes).allMatch(i -> sum(some, i) == sum(others, i));
    }

    private static long sum(List<Row> rows, int outcome) {
        return rows.stream().mapToLong(row -> row.counts().get(outcome)).sum();
    }

    private static long most(List<Row> rows) {
        return rows.stream().mapToLong(Row::trials).max().orElse(0);
    }
}
