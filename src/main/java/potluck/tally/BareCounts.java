package potluck.tally;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import potluck.tally.Sheet.Line;
import potluck.text.BadInputException;
import potluck.text.Words;

/** Rows of counts with no header. There must be a column for each outcome, and any other must prove what it is. */
record BareCounts(Sheet sheet, List<String> outcomes) {
    CountsHeader header(boolean mayBeDown) {
        List<Line> rows = sheet.lines().stream()
                .filter(line -> line.hasFigure()
                        && !(Heading.TITLE.matches(line.firstText())
                                && line.places(Cells::isFigure).size() == 1))
                .toList();
        if (rows.isEmpty()) {
            throw new BadInputException("There is no header. " + advice());
        }
        Line top = rows.get(0);
        int lastOfTop = Collections.max(top.places(Cells::isFigure));
        int name = top.places(Cells::isText).stream()
                .filter(place -> place < lastOfTop)
                .reduce(-1, Math::max);
        List<Integer> used = rows.stream()
                .flatMap(row -> row.places(Cells::isFigure).stream())
                .filter(place -> place > name)
                .toList();
        int first = firstColumn(rows, Collections.min(used), Collections.max(used), name >= 0);
        CountsHeader header = CountsHeader.madeUp(sheet, sheet.lines().indexOf(top) - 1, first, outcomes);
        for (Line above : sheet.lines().subList(0, header.index() + 1)) {
            sheet.checkIsNote(above);
            if (above.at(header.columns()).stream().filter(Cells::isText).count() * 2 > outcomes.size()) {
                throw sheet.refusal(above, "These headings are not the outcomes. " + advice());
            }
        }
        if (mayBeDown && name < 0) {
            throw CountsHeader.eitherWay(sheet, top);
        }
        return header;
    }

    private int firstColumn(List<Line> rows, int first, int last, boolean named) {
        int spare = last - first + 1 - outcomes.size();
        List<String> side =
                Sheet.column(rows, first).stream().filter(Cells::isFigure).toList();
        boolean numbered = (spare > 0 ? side.size() > 1 : side.size() > 2 && !named) && Cells.countUp(side);
        int start = numbered ? first + 1 : first;
        boolean totalled = last - start > 1
                && rows.stream()
                        .filter(row -> !Heading.DERIVED.matches(row.firstText()))
                        .allMatch(row -> sheet.count(row.cell(last))
                                == IntStream.range(start, last)
                                        .mapToLong(place -> sheet.count(row.cell(place)))
                                        .sum());
        int figures = rows.get(0).places(Cells::isFigure).size();
        if (spare != (numbered ? 1 : 0) + (totalled ? 1 : 0) || figures * 2 < outcomes.size()) {
            throw sheet.refusal(
                    rows.get(0),
                    "There is no header, and it is not sure which numbers are the counts of the "
                            + Words.count(outcomes.size(), "outcome") + ". " + advice());
        }
        return start;
    }

    private String advice() {
        return "One row must name the outcomes, from " + outcomes.get(0) + " to " + outcomes.get(outcomes.size() - 1)
                + ".";
    }
}
