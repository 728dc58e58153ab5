package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.Sentence;

/** Finds the counts in a sheet whose headings name no outcome, or that has none. They have to be in order. */
record BareCounts(Sheet sheet, Asker asker) {
    Headings places() {
        // A title may have a number too, but only one.
        List<Line> rows = sheet.lines(false)
                .filter(row -> row.next(row.next(0, Cell::isCount) + 1, Cell::isCount) >= 0)
                .filter(row -> !row.label().isGuessOrDerived() && !row.label().isCalled(Word.NAME))
                .limit(Student.MOST)
                .toList();
        if (rows.isEmpty()) {
            throw new BadInputException(say("No row of it has counts, and no row or column names the outcomes."));
        }
        Line first = rows.get(0);
        List<Integer> places = chosen(rows);
        Optional<Line> foreign = sheet.lines(false)
                .filter(row -> row.index() < first.index() && row.count(places, Cell::isText) > places.size() / 2)
                .findFirst();
        if (foreign.isPresent()) {
            LineName row = foreign.get().name();
            Sentence text = say(
                    "{line:capital} names none of the outcomes. Do the counts stand in this order: {outcomes}?",
                    row.phrase(),
                    sheet.experiment().outcomes());
            asker.confirm("order", row, text, say("Take them in that order"));
        } else if (mayBeOtherNumbers(rows, places)) {
            Sentence text = say(
                    "{row:capital} has no headings above it. It may hold a student's number, a total or single results.",
                    first.name().phrase());
            asker.confirm("bare", first.name(), text, say("Take them all for counts"));
        }
        return new Headings(sheet.line(false, -1), places);
    }

    /** The places with counts, less a running number or the rows' sums where there are too many. */
    private List<Integer> chosen(List<Line> rows) {
        List<Integer> all = Line.placesInAny(rows, Cell::isCount);
        List<Integer> unnumbered = withoutRunningNumber(rows, all);
        int outcomes = sheet.outcomes();
        List<List<Integer>> fitting = Stream.of(all, unnumbered, withoutSum(rows, all), withoutSum(rows, unnumbered))
                .filter(places -> places.size() == outcomes)
                .toList();
        if (Set.copyOf(fitting).size() == 1) {
            return fitting.get(0);
        }
        LineName first = rows.get(0).name();
        Sentence text = say(
                "{row:capital} starts a table with {count|# number|# numbers} to a row, for {outcomes} outcomes,"
                        + " and no headings say which is which.",
                first.phrase(),
                all.size(),
                outcomes);
        if (all.size() < outcomes) {
            throw new BadInputException(text);
        }
        List<Sentence> choices =
                List.of(say("Count the last {count}", outcomes), say("Count the first {count}", outcomes));
        int start = asker.choose("width", first, text, choices) == 0 ? all.size() - outcomes : 0;
        return all.subList(start, start + outcomes);
    }

    private static List<Integer> withoutRunningNumber(List<Line> rows, List<Integer> places) {
        Line first = rows.get(0).crossing(places.get(0));
        return first.countsUp(first.places(Cell::isCount)) ? places.subList(1, places.size()) : places;
    }

    private static List<Integer> withoutSum(List<Line> rows, List<Integer> places) {
        return places.size() > 2 && rows.stream().allMatch(row -> row.endsInSum(places))
                ? places.subList(0, places.size() - 1)
                : places;
    }

    private static boolean mayBeOtherNumbers(List<Line> rows, List<Integer> places) {
        return !withoutSum(rows, withoutRunningNumber(rows, places)).equals(places)
                || rows.stream().allMatch(row -> row.count(places, Cell::isResult) == places.size());
    }
}
