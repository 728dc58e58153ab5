package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.Sentence;

/** Finds the counts in a sheet whose headings name no outcome, or that has none. They have to be in order. */
record BareCounts(Sheet sheet, Asker asker) {
    Headings places() {
        List<Line> rows = withCounts(false);
        List<Integer> places = narrowed(rows);
        if (places.size() != sheet.outcomes() && narrowed(withCounts(true)).size() == sheet.outcomes()) {
            List<Line> columns = withCounts(true);
            confirmOrder(columns.get(0));
            return new Headings(sheet.line(true, -1), narrowed(columns));
        }
        if (rows.isEmpty()) {
            throw new BadInputException(say("No row or column of it holds counts."));
        }
        Line first = rows.get(0);
        List<Integer> chosen = places.size() == sheet.outcomes() ? places : chosen(first, places);
        sheet.lines(false)
                .filter(row -> row.index() < first.index() && row.count(chosen, Cell::isText) > chosen.size() / 2)
                .reduce((earlier, later) -> later)
                .ifPresentOrElse(this::confirmOrder, () -> confirmCounts(rows, chosen));
        return new Headings(sheet.line(false, -1), chosen);
    }

    /** A title may have a number too, but only one. */
    private List<Line> withCounts(boolean areColumns) {
        return sheet.lines(areColumns)
                .filter(line -> line.has(Cell::isCount) && !line.label().isGuessOrDerived())
                .filter(line ->
                        sheet.outcomes() == 1 || line.next(line.next(0, Cell::isCount) + 1, Cell::isFigure) >= 0)
                .limit(Student.MOST)
                .toList();
    }

    /** The places with counts, less a running number or the lines' sums where there are too many. */
    private List<Integer> narrowed(List<Line> lines) {
        BitSet counted = new BitSet();
        lines.forEach(line -> line.places(Cell::isCount).forEach(counted::set));
        List<Integer> all = counted.stream().boxed().toList();
        if (all.isEmpty() || all.size() > sheet.outcomes() + 2) {
            return all;
        }
        // A last cell that is blank on every line is a count of 0.
        if (all.size() == sheet.outcomes() - 1 && lines.stream().allMatch(line -> line.isWritten(counted.length()))) {
            return IntStream.rangeClosed(all.get(0), counted.length()).boxed().toList();
        }
        List<Integer> unnumbered = isNumbered(lines, all) ? all.subList(1, all.size()) : all;
        List<List<Integer>> fitting = Stream.of(unnumbered, withoutSum(lines, all), withoutSum(lines, unnumbered))
                .filter(places -> places.size() == sheet.outcomes())
                .toList();
        return Set.copyOf(fitting).size() == 1 ? fitting.get(0) : all;
    }

    private static boolean isNumbered(List<Line> lines, List<Integer> places) {
        Line first = lines.get(0).crossing(places.get(0));
        return first.countsUp(Line.indexes(lines).stream()
                .filter(index -> first.cell(index).isCount())
                .toList());
    }

    private static List<Integer> withoutSum(List<Line> lines, List<Integer> places) {
        List<Integer> parts = places.subList(0, Math.max(0, places.size() - 1));
        return parts.size() > 1 && lines.stream().allMatch(line -> line.isSumAt(places.get(parts.size()), parts))
                ? parts
                : places;
    }

    private List<Integer> chosen(Line first, List<Integer> places) {
        int outcomes = sheet.outcomes();
        Sentence text = say(
                "{row:capital} starts a table with {count|# number|# numbers} to a row, for {outcomes} outcomes,"
                        + " and no headings say which is which.",
                first.name().phrase(),
                places.size(),
                outcomes);
        if (places.size() < outcomes) {
            throw new BadInputException(text);
        }
        List<Sentence> choices =
                List.of(say("Count the last {count}", outcomes), say("Count the first {count}", outcomes));
        int start = asker.choose("width", first.name(), text, choices) == 0 ? places.size() - outcomes : 0;
        return places.subList(start, start + outcomes);
    }

    private void confirmOrder(Line line) {
        Sentence text = say(
                "{line:capital} names none of the outcomes. Do the counts stand in this order: {outcomes}?",
                line.name().phrase(),
                sheet.experiment().outcomes());
        asker.confirm("order", line.name(), text, say("Take them in that order"));
    }

    private void confirmCounts(List<Line> rows, List<Integer> places) {
        LineName first = rows.get(0).name();
        Sentence counts = say("Take them all for counts");
        if (isNumbered(rows, places) || withoutSum(rows, places).size() < places.size()) {
            Sentence text = say(
                    "{row:capital} has no headings above it, and may start with a student's number or end with a total.",
                    first.phrase());
            asker.confirm("ends", first, text, counts);
        } else if (rows.stream().allMatch(row -> row.count(places, Cell::isResult) == places.size())) {
            Sentence text = say(
                    "{row:capital} has no headings above it, and each of its numbers may be a single result.",
                    first.phrase());
            asker.confirm("results", first, text, counts);
        }
    }
}
