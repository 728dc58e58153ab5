package potluck.sheet;

import static potluck.sheet.Lists.where;
import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.Sentence;

/** Finds the cells of a sheet that hold single results: first the columns, and then the rows. */
record ResultsFinder(Sheet sheet, Asker asker) {
    Block find() {
        boolean isTurned = ResultsTable.isTurned(sheet);
        Line first = sheet.lines(isTurned)
                .filter(line -> line.has(ResultsTable::isValue) && !line.isTitle() && !ResultsTable.areHeadings(line))
                .findFirst()
                .orElseThrow(() -> new BadInputException(say("No cell of it holds something that can come up here.")));
        Line headings = ResultsTable.headingsBefore(first);
        String corner = headings.label().text();
        List<Line> lines =
                headings.following().filter(line -> !isPassedOver(line, corner)).toList();
        ResultsTable table = new ResultsColumns(headings, where(lines, ResultsFinder::hasData), asker).table();
        if (!CountsFinder.isTooWide(sheet) && lines.size() <= Student.MOST) {
            confirmNoCounts(table);
        }
        table = ResultsLines.withoutNotes(new ResultsTable(headings, lines, table.places()));
        boolean asSteps = ResultsCounter.areSteps(table, asker);
        return Block.of(headings, new ResultsLines(table, asker).trials(asSteps), table.places(), asSteps == isTurned);
    }

    private static boolean hasData(Line line) {
        return line.has(cell -> cell.isCount() || ResultsTable.isValue(cell));
    }

    private static boolean isPassedOver(Line line, String corner) {
        Cell label = line.label();
        if (label.isResult() || (label.held().isEmpty() && !label.text().equals(corner)) || !label.isFilled()) {
            return false;
        }
        boolean isRepeat = label.text().equals(corner) && (!line.has(Cell::isResult) || ResultsTable.areHeadings(line));
        boolean isBefore = line.next(0, Cell::isText) < line.next(0, ResultsTable::isValue);
        boolean isSummary = label.isSurelyGuessOrDerived() || label.isTotal();
        return isRepeat
                || line.isTitle()
                || (isSummary && (isBefore || line.cell(0).isText()));
    }

    /** A table of counts has small numbers too. */
    private void confirmNoCounts(ResultsTable table) {
        boolean isHeaded = !table.headed(cell -> cell.holds(Word.RESULT) || cell.holds(Word.STEP) || cell.isNumbered())
                .isEmpty();
        CountsFinder counts = new CountsFinder(sheet, asker);
        Optional<Line> naming = Stream.of(false, true)
                .map(counts::first)
                .filter(found -> found.areComplete() && found.repeated().isEmpty())
                .filter(found -> !isHeaded
                        || (found.line().isColumn()
                                && found.areOfOutcomes()
                                && table.places().contains(found.line().index())))
                .map(Headings::line)
                .findFirst();
        if (naming.isPresent()) {
            LineName line = naming.get().name();
            Sentence text = say(
                    "{line:capital} names each outcome once, as in a table of counts. Are these single results?",
                    line.phrase());
            asker.confirm("counts", line, text, say("Take them for single results"));
        }
    }
}
