package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the lines that sum up others: by what they are called, or by their counts. */
final class Totals {
    /** With fewer outcomes than this, lines agree by chance too often to tell much. */
    static final int TELLING = 4;

    private Totals() {}

    /** A total may stand after its lines or before them. */
    static List<Entry> without(List<Entry> entries) {
        List<Entry> kept = withoutSumsOfEarlier(withoutCalledSo(entries));
        if (!kept.isEmpty() && kept.get(0).counts().size() >= TELLING) {
            Collections.reverse(kept);
            kept = withoutSumsOfEarlier(kept);
            Collections.reverse(kept);
        }
        return withoutGroups(kept);
    }

    /** Unless there are no others, as where each line is a group's total. */
    private static List<Entry> withoutCalledSo(List<Entry> entries) {
        List<Entry> plain = entries.stream()
                .filter(entry -> !entry.isCalled(Kind.TOTAL, Kind.EXPERIMENTAL))
                .toList();
        long usual = Entry.usualTrials(plain);
        return entries.stream()
                .filter(entry -> plain.isEmpty()
                        || plain.contains(entry)
                        || (!entry.isCalled(Kind.TOTAL) && entry.isNear(usual)))
                .toList();
    }

    private static List<Entry> withoutSumsOfEarlier(List<Entry> entries) {
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            if (!sumsARun(entry, kept, 2)) {
                kept.add(entry);
            }
        }
        return kept;
    }

    /** Whether it is the sum of at least so many lines that stand together. With few outcomes, they must be the last. */
    static boolean sumsARun(Entry total, List<Entry> entries, int fewest) {
        List<Entry> parts = entries.stream().filter(Entry::isCountable).toList();
        boolean mayStandApart = total.counts().size() >= TELLING || total.isCalled(Kind.TOTAL);
        int start = 0;
        long missing = total.trials();
        for (int end = 1; end <= parts.size() && total.isCountable(); end++) {
            missing -= parts.get(end - 1).trials();
            while (missing < 0) {
                missing += parts.get(start++).trials();
            }
            boolean isInPlace = end - start >= fewest && (mayStandApart || end == parts.size());
            if (missing == 0 && isInPlace && sums(parts.subList(start, end)).equals(total.counts())) {
                return true;
            }
        }
        return false;
    }

    /** Large last lines, such as Boys and Girls, may share out all the others. */
    private static List<Entry> withoutGroups(List<Entry> entries) {
        for (int split = 2; split < entries.size(); split++) {
            List<Entry> students = entries.subList(0, split);
            List<Entry> groups = entries.subList(split, entries.size());
            long most = students.stream().mapToLong(Entry::trials).max().orElse(0);
            if (groups.stream().allMatch(group -> group.trials() > most)
                    && sums(groups).equals(sums(students))) {
                return students;
            }
        }
        return entries;
    }

    static List<Long> sums(List<Entry> entries) {
        return IntStream.range(0, entries.get(0).counts().size())
                .mapToObj(i -> entries.stream()
                        .mapToLong(entry -> entry.counts().get(i))
                        .sum())
                .toList();
    }
}
