package potluck.tally;

import java.util.Collections;
import java.util.List;
import potluck.text.BadInputException;

/** Finds the columns of counts in a sheet that has no header. */
final class Headerless {
    private Headerless() {}

    /** There must be a column for each outcome. Any other must prove to number the rows, or to sum them. */
    static List<Integer> places(Sheet sheet) {
        List<String> outcomes = sheet.experiment().outcomes();
        String advice = "One row must name the outcomes, from " + outcomes.get(0) + " to "
                + outcomes.get(outcomes.size() - 1) + ".";
        List<Line> rows = sheet.lines(false).stream()
                .filter(row -> row.has(Cell::isFigure) && !row.isTitle())
                .toList();
        if (rows.isEmpty()) {
            throw new BadInputException("There is no header. " + advice);
        }
        Line top = rows.get(0);
        top.refuseIf(
                !top.has(Cell::isText) && HeaderSearch.down(sheet).isPresent(),
                "The outcomes may stand across the top or down the side. Give the students names.");
        List<Integer> places = betweenNumberAndSum(rows);
        top.refuseIf(
                places.size() != outcomes.size() || top.places(Cell::isFigure).size() * 2 < places.size(),
                "There is no header, and it is not sure which numbers are the counts. " + advice);
        for (Line above : sheet.lines(false).subList(0, sheet.lines(false).indexOf(top))) {
            above.refuseIf(
                    above.count(places, Cell::isText) * 2 > places.size(),
                    "These headings are not the outcomes. " + advice);
        }
        return places;
    }

    private static List<Integer> betweenNumberAndSum(List<Line> rows) {
        Line top = rows.get(0);
        int outcomes = top.sheet().outcomes();
        int lastFigure = Collections.max(top.places(Cell::isFigure));
        int name = top.places(Cell::isText).stream()
                .filter(place -> place < lastFigure)
                .reduce(-1, Math::max);
        List<Integer> indexes = rows.stream().map(Line::index).toList();
        List<Integer> used = top.crossing(name)
                .following()
                .filter(column -> column.count(indexes, Cell::isFigure) > 0)
                .map(Line::index)
                .toList();
        int first = used.get(0);
        int last = Collections.max(used);
        List<Cell> side =
                top.crossing(first).at(indexes).stream().filter(Cell::isFigure).toList();
        boolean isNumbered = Line.countUp(side) && (last - first >= outcomes || (name < 0 && side.size() > 2));
        top.refuseIf(
                isNumbered && last - first == outcomes && addUp(rows, first, last),
                "The first column may number the students, or the last may be totals.");
        int from = isNumbered ? first + 1 : first;
        if (addUp(rows, from, last)) {
            return Line.range(from, last);
        }
        boolean hasBlankEnds = last - from + 1 < outcomes && top.sheet().written(top.index()) == name + 1 + outcomes;
        return hasBlankEnds && !isNumbered ? Line.range(name + 1, name + 1 + outcomes) : Line.range(from, last + 1);
    }

    private static boolean addUp(List<Line> rows, int from, int sum) {
        List<Integer> parts = Line.range(from, sum);
        return parts.size() > 1
                && rows.stream()
                        .allMatch(row -> Entry.of(row, "", parts).trials()
                                        == row.cell(sum).count()
                                || row.label().is(Kind.DERIVED));
    }
}
