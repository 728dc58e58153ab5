package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import potluck.text.Sentence;

/** Finds the lines that are called totals, or are exact sums of others. */
record Totals(Headings headings, Asker asker) {
    boolean isCalledTotal(Line line) {
        return line.count(headings.labels(), Cell::isTotal) > 0;
    }

    /** A line after the last total is asked about, and so is a total that is no sum, unless all the lines are totals. */
    List<Line> without(List<Line> lines) {
        boolean areAllTotals = lines.stream().allMatch(this::isCalledTotal);
        List<Line> sums = sums(lines, areAllTotals);
        int last = sums.isEmpty() ? -1 : lines.indexOf(sums.get(sums.size() - 1));
        List<Line> after = last > 0 ? lines.subList(last, lines.size()) : List.of();
        List<Line> left = lines.stream().filter(line -> !sums.contains(line)).toList();
        left = asker.sift(
                "no-sum",
                left,
                line -> !areAllTotals && isCalledTotal(line),
                (named, count) -> say(
                        "{lines:capital} {count|is|are} called a total, but the other lines do not add up to that. {count|Is it a student|Are they students}?",
                        named,
                        count));
        return asker.sift("after-total", left, after::contains, Totals::afterTotal);
    }

    /** In cells that a teacher has marked in a hurry. */
    List<Line> withoutMarked(List<Line> lines) {
        List<Line> sums = sums(lines, false);
        Predicate<Line> isSummary = line ->
                sums.contains(line) || isCalledTotal(line) || line.label().isGuessOrDerived();
        return asker.sift(
                "marked",
                lines,
                isSummary,
                (named, count) -> say(
                        "{lines:capital} {count|looks|look} like a total or a summary. {count|Is it a student|Are they students}?",
                        named,
                        count));
    }

    static Sentence afterTotal(Sentence lines, int count) {
        return say(
                "{lines:capital} {count|comes|come} after the total. {count|Is it a student|Are they students}?",
                lines,
                count);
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
            if (isTelling(line)
                    && parts.anyMatch(sum -> sum.values().equals(own.values()) && sum.lines() > (isCalledSo ? 0 : 1))) {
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
                lines.stream()
                        .filter(other -> other.index() > line.index() && !isCalledTotal(other))
                        .toList(),
                headings.places());
    }
}
