package potluck.sheet;

import static potluck.sheet.Lists.map;
import static potluck.sheet.Lists.where;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tells the lines of single results from notes, summaries, repeats and lines that cannot be read. */
record ResultsLines(ResultsTable table, Asker asker) {
    /** A student hardly gets so many results again, in the same order. */
    private static final int TELLING_RUN = 5;

    static ResultsTable withoutNotes(ResultsTable table) {
        Predicate<Cell> mayCount = cell -> cell.isFilled() && (cell.isResult() || !isNote(cell));
        List<Line> lines =
                where(table.lines(), line -> line.count(table.places(), mayCount) > 0 || isJammed(line, table));
        return new ResultsTable(table.headings(), lines, table.places());
    }

    /** A note is a few words, or says that somebody was away. One odd word may be a slip of the hand. */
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

    List<Line> trials(boolean asSteps) {
        List<Line> lines = asker.sift(table.lines(), line -> isJammed(line, table), Cause.JAMMED);
        lines = asker.sift(lines, line -> line.label().mayBeName(), Cause.NAME_OR_GUESS);
        lines = asker.withoutFaults(lines, line -> table.hasFault(line, asSteps), line -> table.fault(line, asSteps));
        lines = siftAfter(lines, line -> line.cell(0).isTotal(), Cause.AFTER_TOTAL);
        lines = siftAfter(lines, ResultsLines::isTitleOfSummary, Cause.UNDER_TITLE);
        if (table.places().get(0) == 0 || lines.isEmpty()) {
            return lines;
        }
        lines = asker.siftUnlessAll(lines, mayBeMadeUp(lines), Cause.MADE_UP);
        return asker.sift(lines, repeats(lines)::contains, Cause.SENT_TWICE);
    }

    /** Asks about the lines that come after the last one of some kind. */
    private List<Line> siftAfter(List<Line> lines, Predicate<Line> kind, Cause cause) {
        Line first = table.headings().crossing(0);
        List<Integer> found = where(first.places(Cell::isText), index -> kind.test(first.crossing(index)));
        int last = found.isEmpty() ? -1 : found.get(found.size() - 1);
        return last > table.headings().index() ? asker.sift(lines, line -> line.index() > last, cause) : lines;
    }

    /** Such as "Mode" or "Number of sixes", with its figure below it. */
    private static boolean isTitleOfSummary(Line line) {
        Cell title = line.cell(0);
        boolean isSummary = title.isGuessOrDerived() || title.holds(Word.COUNT) || title.named() >= 0;
        return isSummary && !title.isResult() && !title.isLabel() && line.next(1, Cell::isFilled) < 0;
    }

    /** It is called a sample or the like, or has words where most have the trial's number. */
    private static Predicate<Line> mayBeMadeUp(List<Line> lines) {
        boolean areNumbered = 2 * where(lines, line -> line.cell(0).isCount()).size() > lines.size();
        return line ->
                line.mayBeMadeUp(List.of(0)) || (areNumbered && line.cell(0).isText());
    }

    /** Of a student whose lines are all alike, the later ones. */
    private Set<Line> repeats(List<Line> lines) {
        List<Integer> labels = table.labels();
        Set<Line> repeats = new HashSet<>();
        List<Line> named = where(
                lines,
                line -> results(line).size() >= TELLING_RUN
                        && !line.nameAt(labels).isEmpty());
        for (List<Line> own : named.stream()
                .collect(Collectors.groupingBy(line -> line.nameAt(labels)))
                .values()) {
            if (Set.copyOf(map(own, this::results)).size() == 1) {
                repeats.addAll(own.subList(1, own.size()));
            }
        }
        return repeats;
    }

    private List<Integer> results(Line line) {
        List<Integer> results = new ArrayList<>();
        table.places().forEach(place -> results.addAll(line.cell(place).results()));
        return results;
    }
}
