package potluck.tally;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Tells the line that heads a list of results from titles, notes and the results themselves. */
final class ResultsHeader {
    /** So many numbers that run 1, 2, 3 are not luck. */
    static final int SURE_RUN = 5;

    private ResultsHeader() {}

    /** Whether a line that comes before all the results may head them. */
    static boolean mayBe(Line line) {
        List<Cell> values = line.at(line.places(Cell::mayBeResult));
        if (values.isEmpty()) {
            return !line.has(cell -> cell.is(Kind.ABSENT));
        }
        boolean isLast = !line.isColumn() && line.number() == line.sheet().usedHeight();
        boolean numbersTheTrials = values.size() == 1
                ? values.get(0).count() == 1 && line.label().is(Kind.NAME)
                : Line.countUp(values) && (line.label().isCorner() || values.size() >= SURE_RUN);
        return line.count(cell -> cell.isText() && cell.is(Kind.TRIAL, Kind.DIE)) > 1
                || (numbersTheTrials && !isLast && !areTheOutcomes(values, line.sheet()));
    }

    /** The later of two such lines, unless it is a lone note under a sure header. */
    static Line nearer(Line earlier, Line later) {
        return isSure(earlier)
                        && later.count(Cell::isFilled) == 1
                        && !later.label().isCorner()
                ? earlier
                : later;
    }

    static boolean isSure(Line line) {
        return line.label().isCorner() && !line.label().is(Kind.TITLE);
    }

    /** As a table of counts has them. Under outcomes that are not numbers, counts are refused anyway. */
    static boolean areTheOutcomes(List<Cell> values, Sheet sheet) {
        return sheet.outcomes() > 2
                && values.size() == sheet.outcomes()
                && values.stream()
                        .anyMatch(cell -> cell.isFigure() || sheet.experiment().diceCount() > 0)
                && IntStream.range(0, values.size()).allMatch(i -> values.get(i).outcome() == i);
    }

    /** The most places whose headings differ only in their numbers, if there are several. */
    static List<Integer> alike(Line header, List<Integer> places) {
        Map<String, List<Integer>> byStem = new LinkedHashMap<>();
        places.stream()
                .filter(place -> header.cell(place).isFilled())
                .forEach(place -> byStem.computeIfAbsent(stem(header.cell(place)), any -> new ArrayList<>())
                        .add(place));
        return byStem.values().stream()
                .filter(alike -> alike.size() > 1)
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    /** What headings that are alike, such as Wurf 1 and Wurf 2, have in common. */
    static String stem(Cell heading) {
        return heading.is(Kind.TRIAL, Kind.DIE) ? "" : heading.word().replaceAll("[\\d ]", "");
    }
}
