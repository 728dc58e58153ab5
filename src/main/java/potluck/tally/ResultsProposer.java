package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.UserText;

/**
 * Proposes which cells hold what came up, one trial after another.
 *
 * @param indexes those of the rows
 * @param lastValue where the first row's values end
 */
record ResultsProposer(Line header, List<Line> rows, List<Integer> indexes, int lastValue) {
    static Cells propose(Sheet sheet) {
        Line start = sheet.lines(false).stream()
                .filter(ResultsProposer::startsTheResults)
                .findFirst()
                .orElseThrow(() -> new BadInputException("Nothing in it is an outcome of this spinner or these dice."));
        Line header = ResultsHeader.before(start);
        List<Line> rows = Stream.concat(Stream.of(start), start.following().filter(row -> holdsResults(row, header)))
                .toList();
        List<Integer> indexes = rows.stream().map(Line::index).toList();
        return Cells.of(
                sheet,
                rows,
                new ResultsProposer(header, rows, indexes, Collections.max(start.places(Cell::isValue))).places());
    }

    private static boolean startsTheResults(Line row) {
        if (!row.has(Cell::isValue) || row.isTitle()) {
            return false;
        }
        if (row.index() + 1 == row.sheet().usedHeight()) {
            return true;
        }
        List<Cell> values = row.at(row.places(Cell::isValue));
        row.refuseIf(
                ResultsHeader.areTheOutcomes(values, row.sheet()),
                "This names each outcome once, as the header of counts does.");
        // Such as "Rolls each" and "20".
        boolean isAFact = values.size() == 1 && row.has(Cell::isText) && !row.has(Cell::isResult);
        return !isAFact && !ResultsHeader.mayBe(row);
    }

    private static boolean holdsResults(Line row, Line header) {
        Cell label = row.first(Cell::isFilled);
        boolean isSummary =
                !label.isValue() && (label.is(Kind.TITLE) ? row.isTitle() : label.is(Kind.TOTAL, Kind.DERIVED));
        boolean isHeader =
                header.has(Cell::isValue) && label.equals(header.first(Cell::isFilled)) && ResultsHeader.mayBe(row);
        return row.has(Cell::isValue) && !isSummary && !isHeader;
    }

    private List<Integer> places() {
        List<Integer> places = new ArrayList<>();
        for (Line column : header.sheet().lines(true)) {
            Cell heading = header.cell(column.index());
            if (places.size() < 2 && heading.is(Kind.COUNT) && !heading.word().equals("actual")) {
                throw header.refusal(UserText.quote(heading.text()) + " is a column of counts.");
            }
            if (places.isEmpty() ? !leadsIn(column) : holdsMore(column)) {
                places.add(column.index());
            }
        }
        int said = header.count(places, cell -> cell.is(Kind.DIE));
        header.refuseIf(
                dice() > 1 && said > 1 && said != dice(),
                "There must be one column for each of the " + dice() + " dice.");
        return withoutSum(headedAsResults(places));
    }

    /** Whether a column before any results names the rows, numbers them, or says something else about them. */
    private boolean leadsIn(Line column) {
        Cell heading = header.cell(column.index());
        List<Cell> cells = column.at(indexes).stream().filter(Cell::isFilled).toList();
        if (cells.isEmpty() || heading.is(Kind.NAME, Kind.NUMBERING)) {
            return true;
        }
        if (headsATrial(column.index()) || isTheLast(column)) {
            return false;
        }
        rows.get(0)
                .refuseIf(
                        ResultsHeader.areTheOutcomes(cells, header.sheet())
                                && !heading.word().matches("roll|spin|toss"),
                        "Each outcome stands once down the side, as in a table of counts.");
        return describeTheRows(heading, cells)
                || (heading.is(Kind.OUTCOME) ? ResultsHeader.mayNumber(cells) : Line.countUp(cells));
    }

    private boolean headsATrial(int place) {
        Cell heading = header.cell(place);
        return heading.is(Kind.TRIAL, Kind.DIE)
                || (heading.word().endsWith("1")
                        && heading.stem().equals(header.cell(place + 1).stem()));
    }

    private boolean isTheLast(Line column) {
        return column.index() >= lastValue && column.count(indexes, Cell::isValue) > 0;
    }

    /** "Period" heads a column of periods. "Period 3" is a title, or heads that period's results. */
    private boolean describeTheRows(Cell heading, List<Cell> cells) {
        // The 1 of a die is no outcome of two.
        long results = cells.stream()
                .filter(cell -> cell.isResult() || (dice() > 1 && cell.count() == 1))
                .count();
        boolean isATitle =
                heading.word().contains(" ") || header.size() < rows.get(0).size();
        return results * 2 < cells.size()
                || heading.is(Kind.PERSON)
                || (heading.is(Kind.TITLE) && (!isATitle || results < cells.size()));
    }

    private boolean holdsMore(Line column) {
        Cell heading = header.cell(column.index());
        boolean mayHaveSlips = !heading.isFilled() || heading.is(Kind.TRIAL, Kind.DIE);
        return !heading.is(Kind.NAME, Kind.TOTAL, Kind.DERIVED)
                && column.count(indexes, mayHaveSlips ? Cell::isFilled : Cell::isValue) > 0;
    }

    /** Where some columns are headed as trials, or else as the results, the others with a heading are not results. */
    private List<Integer> headedAsResults(List<Integer> places) {
        Predicate<Cell> isTrial = heading -> heading.is(Kind.TRIAL, Kind.DIE);
        Predicate<Cell> isResult = header.count(places, isTrial) > 0 ? isTrial : heading -> heading.is(Kind.OUTCOME);
        boolean hasOneDie = dice() > 1 && header.count(places, cell -> cell.is(Kind.DIE)) == 1;
        if (header.count(places, isResult) == 0 || hasOneDie) {
            return places;
        }
        return places.stream()
                .filter(place ->
                        isResult.test(header.cell(place)) || !header.cell(place).isFilled())
                .toList();
    }

    /** After a column for each die may stand what they make, or their sum. */
    private List<Integer> withoutSum(List<Integer> places) {
        boolean endsInSum = places.size() == dice() + 1
                && !header.cell(places.get(dice())).is(Kind.TRIAL, Kind.DIE)
                && new Dice(header, rows, places.subList(0, dice())).make(places.get(dice()));
        return endsInSum ? places.subList(0, dice()) : places;
    }

    private int dice() {
        return header.sheet().experiment().diceCount();
    }
}
