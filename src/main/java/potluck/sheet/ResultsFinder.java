package potluck.sheet;

import static potluck.sheet.Lists.where;
import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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
        ResultsTable table = new ResultsColumns(headings, lines, asker).table();
        if (!CountsFinder.isTooWide(sheet) && lines.size() <= Student.MOST) {
            confirmNoCounts(table);
        }
        table = new ResultsTable(headings, where(lines, mayCount(table)), table.places());
        boolean asSteps = ResultsCounter.areSteps(table, asker);
        return Block.of(headings, readable(table, asSteps), table.places(), asSteps == isTurned);
    }

    private static boolean isPassedOver(Line line, String corner) {
        Cell label = line.label();
        if (label.isResult() || (label.held().isEmpty() && !label.text().equals(corner)) || !label.isFilled()) {
            return false;
        }
        boolean isRepeat = label.text().equals(corner) && (!line.has(Cell::isResult) || ResultsTable.areHeadings(line));
        boolean isBefore = line.next(0, Cell::isText) < line.next(0, ResultsTable::isValue);
        boolean isSummary = label.isGuessOrDerived() || label.isTotal();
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

    /** A note is a few words, or says that somebody was away. One odd word may be a slip of the hand. */
    private static Predicate<Line> mayCount(ResultsTable table) {
        return line -> line.count(table.places(), cell -> cell.isFilled() && (cell.isResult() || !isNote(cell))) > 0
                || isJammed(line, table);
    }

    private static boolean isNote(Cell cell) {
        boolean isSentence =
                cell.words().size() > 2 || cell.isNumbered() || cell.text().endsWith("!");
        return cell.holds(Word.ABSENT) || (cell.isText() && isSentence && cell.numbers() < 2);
    }

    /** As a line with another separator is, or a name with no separator after it. */
    private static boolean isJammed(Line line, ResultsTable table) {
        Cell name = line.cell(0);
        if (table.places().get(0) == 0 || name.numbers() == 0) {
            return false;
        }
        if (line.count(table.places(), Cell::isResult) == 0) {
            return name.numbers() > 1;
        }
        boolean isNumberedName = name.holds(Word.NAME) || name.holds(Word.TRIAL) || name.holds(Word.TITLE);
        return !isNumberedName
                && line.sheet()
                        .cell(name.text().substring(name.text().lastIndexOf(' ') + 1))
                        .isCount();
    }

    private List<Line> readable(ResultsTable table, boolean asSteps) {
        List<Line> lines = asker.sift(table.lines(), line -> isJammed(line, table), Cause.JAMMED);
        lines = asker.withoutFaults(lines, line -> table.hasFault(line, asSteps), line -> table.fault(line, asSteps));
        List<Integer> totals = table.headings().crossing(0).places(Cell::isTotal);
        int last = totals.isEmpty() ? -1 : totals.get(totals.size() - 1);
        return last > table.headings().index()
                ? asker.sift(lines, line -> line.index() > last, Cause.AFTER_TOTAL)
                : lines;
    }
}
