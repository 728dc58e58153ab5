package potluck.sheet;

import static potluck.sheet.Lists.where;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the lines that are called totals, or are exact sums of others. */
record Totals(Headings headings, Asker asker) {
    boolean isCalledTotal(Line line) {
        return line.count(headings.labels(), Cell::isTotal) > 0;
    }

    /** A line after the last total is asked about, and so is a total that is no sum, unless all the lines are totals. */
    List<Line> without(List<Line> lines) {
        boolean areAllTotals = lines.stream().allMatch(this::isCalledTotal);
        List<Line> sums = sums(lines, areAllTotals);
        List<Line> sure = where(sums, this::isTelling);
        int last = sure.isEmpty() ? -1 : lines.indexOf(sure.get(sure.size() - 1));
        List<Line> after = last > 0 ? lines.subList(last, lines.size()) : List.of();
        List<Line> left = asker.sift(where(lines, line -> !sure.contains(line)), sums::contains, Cause.LIKE_TOTAL);
        left = asker.sift(left, line -> !areAllTotals && isCalledTotal(line), Cause.WRONG_TOTAL);
        return asker.sift(left, after::contains, Cause.AFTER_TOTAL);
    }

    List<Line> withoutMarked(List<Line> lines) {
        List<Line> sums = sums(lines, false);
        Predicate<Line> isSummary = line ->
                sums.contains(line) || isCalledTotal(line) || line.label().isGuessOrDerived();
        return asker.sift(lines, isSummary, Cause.LIKE_TOTAL);
    }

    /** Of all the students above, of those since the last total, or else of all below. */
    private List<Line> sums(List<Line> lines, boolean areAllTotals) {
        List<Line> sums = new ArrayList<>();
        Counts none = Counts.sum(List.of(), headings.places());
        Counts above = none;
        Counts sinceTotal = none;
        for (Line line : lines) {
            Counts own = Counts.of(line, headings.places());
            boolean isCalledSo = isCalledTotal(line) && !areAllTotals;
            Stream<Counts> parts = above.equals(none) ? Stream.of(below(line, lines)) : Stream.of(above, sinceTotal);
            if (parts.anyMatch(sum -> sum.values().equals(own.values()) && sum.lines() > (isCalledSo ? 0 : 1))) {
                sums.add(line);
                sinceTotal = none;
            } else if (!isCalledSo) {
                above = above.plus(own);
                sinceTotal = sinceTotal.plus(own);
            }
        }
        return sums;
    }

    /** With few outcomes, a student's counts may be the sum of others' by chance. */
    private boolean isTelling(Line line) {
        return isCalledTotal(line)
                || headings.places().size() >= CountsFinder.TELLING
                || !line.label().isFilled();
    }

    private Counts below(Line line, List<Line> lines) {
        return Counts.sum(
                where(lines, other -> other.index() > line.index() && !isCalledTotal(other)), headings.places());
    }
}
