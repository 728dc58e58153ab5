package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import potluck.text.UserText;
import potluck.text.Words;

/** Takes exactly the given cells as counts. The headings, or else the shape, say which outcome each is for. */
final class CountsCounter {
    private CountsCounter() {}

    static Counted count(Cells cells) {
        CountsHeader header = header(cells);
        Table table = Table.of(cells, header.line(), header.names());
        boolean isGrid = cells.sheet().isGrid();
        List<Entry> entries = new ArrayList<>();
        Line headings = header.line();
        for (Line line : header.line().following().toList()) {
            if (cells.has(line)) {
                Counted.checkStudents(entries.size() + 1, line);
                String name = Table.name(line, table.names());
                String number = String.valueOf(1 + (isGrid ? line.index() : entries.size()));
                entries.add(new Entry(
                        line,
                        name.isEmpty() ? number : name,
                        counts(line, cells.placesIn(line, table.places()), headings)));
            } else if (header.isRepeatedBy(line)) {
                headings = line;
            }
        }
        return new Counted(table, entries, headings.index() < 0 && !isGrid && !entries.isEmpty() ? inOrder(table) : "");
    }

    /** The sheet's own, if the cells stand under it. */
    private static CountsHeader header(Cells cells) {
        Sheet sheet = cells.sheet();
        boolean runDown = !sheet.isGrid()
                && cells.columns().cardinality() != sheet.outcomes()
                && cells.rows().cardinality() == sheet.outcomes();
        return HeaderSearch.find(sheet)
                .map(CountsHeader::line)
                .filter(line -> line.index() < cells.used(line.isColumn()).nextSetBit(0))
                .map(line -> new CountsHeader(line, cells.indexes(!line.isColumn())))
                .filter(header -> !header.outcomes().contains(-1))
                .orElse(new CountsHeader(sheet.line(runDown, -1), cells.indexes(!runDown)));
    }

    private static List<Long> counts(Line line, List<Integer> places, Line headings) {
        int outcomes = line.sheet().outcomes();
        boolean isInOrder = headings.count(places, cell -> cell.named() < 0) > 0;
        line.refuseIf(
                isInOrder && places.size() != outcomes,
                "It has " + Words.count(places.size(), "cell") + " to count, for " + Words.count(outcomes, "outcome")
                        + ", and no headings say which is which.");
        List<Long> counts = new ArrayList<>(Collections.nCopies(outcomes, 0L));
        for (int place : places) {
            int outcome =
                    isInOrder ? places.indexOf(place) : headings.cell(place).named();
            counts.set(outcome, Math.min(counts.get(outcome) + count(line, place, outcome), Integer.MAX_VALUE));
        }
        return counts;
    }

    private static long count(Line line, int place, int outcome) {
        Cell cell = line.cell(place);
        if (cell.count() < 0 || cell.count() > Tally.MOST_TRIALS_IN_ALL) {
            throw line.refusal(UserText.quote(cell.text()) + (line.isColumn() ? " beside " : " under ")
                    + line.sheet().experiment().outcomes().get(outcome) + ", in cell " + line.cellName(place)
                    + ", is not a count. Use a whole number in plain digits, up to "
                    + Words.number(Tally.MOST_TRIALS_IN_ALL) + ".");
        }
        return cell.count();
    }

    /** Says which heading, or else which line, was taken for which outcome. */
    private static String inOrder(Table table) {
        Line first = table.lines().get(0);
        List<Integer> places = table.cells().placesIn(first, table.places());
        List<String> pairs = new ArrayList<>();
        for (int place : places) {
            String heading = first.crossing(place)
                    .called(first.crossing(place).label().text())
                    .phrase();
            pairs.add(heading + " for " + first.sheet().experiment().outcomes().get(pairs.size()));
        }
        return "The outcomes were taken in order: " + Words.and(pairs) + ".";
    }
}
