package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the lines that sum up others, whatever they are called. A total may stand after its lines or before them. */
final class Totals {
    private static final String SUM_OF_TWO = "It is the sum of two others, so it was taken for their total.";

    private Totals() {}

    /** @param doubts gains each line that is left out, though it could be a student's */
    static List<Entry> without(List<Entry> entries, List<Doubt> doubts) {
        List<Entry> kept = withoutSumsOfEarlier(entries, true, doubts);
        Collections.reverse(kept);
        kept = withoutSumsOfEarlier(kept, false, doubts);
        Collections.reverse(kept);
        return withoutGroups(kept, doubts);
    }

    /** @param atAnyDistance whether other lines may stand between a total and its own */
    private static List<Entry> withoutSumsOfEarlier(List<Entry> entries, boolean atAnyDistance, List<Doubt> doubts) {
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            boolean saysTotal = entry.label().is(Kind.TOTAL);
            boolean isTelling = entry.counts().size() >= Header.TELLING;
            int parts = parts(entry, kept, saysTotal ? 0 : 2, atAnyDistance);
            // With few outcomes, a line may be the sum of some others by chance, but hardly of them all.
            if (parts < 0 || !(saysTotal || isTelling || (parts > 2 && parts == kept.size()))) {
                kept.add(entry);
            } else if (!saysTotal && parts == 2 && !entry.name().isEmpty()) {
                doubts.add(entry.doubt(SUM_OF_TWO));
            }
        }
        return kept;
    }

    private static int parts(Entry total, List<Entry> others, int fewest, boolean atAnyDistance) {
        int parts = parts(total, others, fewest);
        for (int end = others.size() - 1; atAnyDistance && parts < 0 && end > 0; end--) {
            parts = parts(total, others.subList(0, end), fewest);
        }
        return parts;
    }

    /** How many of the last lines it is the sum of, if that is enough. Else -1. */
    private static int parts(Entry total, List<Entry> others, int fewest) {
        int start = others.size();
        long sum = 0;
        int parts = 0;
        while (start > 0 && sum < total.trials()) {
            start--;
            sum += others.get(start).trials();
            parts += others.get(start).trials() > 0 ? 1 : 0;
        }
        boolean addsUp = sum == total.trials()
                && parts >= fewest
                && (sum == 0 || Entry.sums(others.subList(start, others.size())).equals(total.counts()));
        return addsUp ? parts : -1;
    }

    /** Large last lines, such as Boys and Girls, may share out all the others. */
    private static List<Entry> withoutGroups(List<Entry> entries, List<Doubt> doubts) {
        for (int split = 2; split < entries.size(); split++) {
            List<Entry> students = entries.subList(0, split);
            List<Entry> groups = entries.subList(split, entries.size());
            long most = students.stream().mapToLong(Entry::trials).max().orElse(0);
            if (groups.stream().allMatch(group -> group.trials() > most)
                    && Entry.sums(groups).equals(Entry.sums(students))) {
                if (entries.size() == 3) {
                    doubts.add(groups.get(0).doubt(SUM_OF_TWO));
                }
                return students;
            }
        }
        return entries;
    }
}
