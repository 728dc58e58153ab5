package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import potluck.text.Words;

/** The doubts that counts and single results share: a line's size, and its place among the others. */
final class Doubts {
    /** More doubts than this would tell nobody any more. */
    static final int MOST = 200;

    /** So many trials more or less are a slip of the hand, however few the others made. */
    private static final int FEW_TRIALS = 5;

    /** More lines than this after a gap are another group, and not a summary. */
    private static final int MOST_SUMMARIES = 3;

    private Doubts() {}

    static boolean areNear(long trials, long usual) {
        return Math.abs(trials - usual) <= Math.max(FEW_TRIALS, usual / 3);
    }

    static long usualTrials(List<Entry> entries) {
        return median(entries.stream().mapToLong(Entry::trials).filter(trials -> trials > 0));
    }

    private static long median(LongStream numbers) {
        long[] sorted = numbers.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(sorted.length - 1) / 2];
    }

    static List<Doubt> calledOtherwise(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entries.size() > 1 && entry.label().is(Kind.ASIDE, Kind.DERIVED))
                .map(entry -> entry.doubt("It is not called as a student would be."))
                .toList();
    }

    /** In a class whose trials vary widely, a line has to be further off. */
    static List<Doubt> farFromTheRest(List<Entry> entries) {
        long usual = usualTrials(entries);
        List<Entry> tried = entries.stream().filter(entry -> entry.trials() > 0).toList();
        long spread =
                tried.size() > 4 ? median(tried.stream().mapToLong(entry -> Math.abs(entry.trials() - usual))) : 0;
        return tried.stream()
                .filter(entry -> !areNear(entry.trials(), usual) && Math.abs(entry.trials() - usual) > 4 * spread)
                .map(entry -> entry.doubt("It has " + Words.count(entry.trials(), "trial") + ", where "
                        + Words.number(usual) + " is usual."))
                .toList();
    }

    /**
     * What comes after the last summary, unless another total closes it, as one does each group.
     *
     * @param summaries the lines that were left out as totals, averages and the like
     */
    static List<Doubt> afterTheTotal(List<Line> counted, List<Line> summaries, Predicate<Line> isTotal) {
        int last = counted.get(counted.size() - 1).index();
        Optional<Line> summary = summaries.stream()
                .filter(line -> line.index() > counted.get(0).index() && line.index() < last)
                .reduce((earlier, later) -> later);
        if (summary.isEmpty()
                || summaries.stream()
                        .anyMatch(line -> line.index() > last
                                && (isTotal.test(line)
                                        || line.label() == summary.get().label()))) {
            return List.of();
        }
        List<Line> late = counted.stream()
                .filter(line -> line.index() > summary.get().index())
                .toList();
        return about(late, isTotal.test(summary.get()) ? "It comes after the total." : "It comes after a summary.");
    }

    /** A few last lines after the one gap. */
    static List<Doubt> afterAGap(List<Line> counted) {
        List<Integer> gaps = new ArrayList<>();
        for (int i = 1; i < counted.size() && gaps.size() < 2; i++) {
            Line line = counted.get(i);
            boolean follows = counted.get(i - 1).index() == line.index() - 1;
            if (!follows
                    && !line.sheet().line(line.isColumn(), line.index() - 1).has(Cell::isFilled)) {
                gaps.add(i);
            }
        }
        List<Line> apart = gaps.size() == 1 ? counted.subList(gaps.get(0), counted.size()) : List.of();
        boolean areFew = apart.size() <= MOST_SUMMARIES && apart.size() * 2 < counted.size();
        return areFew ? about(apart, "It comes after a gap.") : List.of();
    }

    /** Many lines make one doubt. */
    private static List<Doubt> about(List<Line> lines, String reason) {
        if (lines.size() > MOST_SUMMARIES) {
            String more = " So do " + Words.number(lines.size() - 1) + " more.";
            return List.of(new Doubt(lines.get(0), lines.get(0).label().text(), reason + more, lines));
        }
        return lines.stream()
                .map(line -> Doubt.about(line, line.label().text(), reason))
                .toList();
    }

    static Doubt jammed(Line line) {
        return Doubt.toMend(line, line.label().text(), "It was left out, since it is not separated as the rest are.");
    }
}
