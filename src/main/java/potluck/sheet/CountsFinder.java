package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import potluck.text.Sentence;
import potluck.text.UserText;

/** Finds the cells of a sheet that hold counts: first the headings, and then the lines under them. */
record CountsFinder(Sheet sheet, Asker asker) {
    /** With fewer outcomes than this, a student's counts are too often like something else by chance. */
    static final int TELLING = 4;

    /** No table of counts is, even with a column of notes for each student. */
    static boolean isTooWide(Sheet sheet) {
        return sheet.used(true) > 2 * Student.MOST;
    }

    Block find() {
        if (isTooWide(sheet)) {
            Student.checkNumber(sheet.used(true), sheet.line(true, Student.MOST + 1));
        }
        Headings headings = headings();
        if (headings.exist() && isTakenForStudent(headings)) {
            headings = none();
        }
        headings = headings.exist() ? checked(headings) : new BareCounts(sheet, asker).places();
        List<Line> lines = new CountLines(headings, asker).students();
        return Block.of(
                headings.line(), lines, headings.places(), headings.line().isColumn());
    }

    private Headings none() {
        return new Headings(sheet.line(false, -1), List.of());
    }

    Headings first(boolean isColumn) {
        return HeadingsSearch.among(sheet.lines(isColumn), HeadingsSearch::in, none());
    }

    private Headings headings() {
        Headings across = first(false);
        Headings down = first(true);
        if (HeadingsSearch.areWithin(across, down) != HeadingsSearch.areWithin(down, across)) {
            return HeadingsSearch.areWithin(across, down) ? down : across;
        }
        long columns = down.exist()
                ? down.line().following().filter(line -> !isSummary(line)).count()
                : 0;
        return HeadingsSearch.runDown(across, down, columns == sheet.outcomes(), asker) ? down : across;
    }

    private static boolean isSummary(Line line) {
        return line.label().isTotal() || line.label().isGuessOrDerived();
    }

    /** Bare numbers after a name may be that student's counts. */
    private boolean isTakenForStudent(Headings headings) {
        Line line = headings.line();
        List<Integer> places = headings.places();
        if (line.isColumn() || !headings.areBareNumbers() || headings.areOverNames() || headings.areOfOutcomes()) {
            return false;
        }
        boolean hasEmptyCorner =
                places.get(0) > 0 && !line.cell(places.get(0) - 1).isFilled();
        boolean isAfterCounts = sheet.lines(false)
                .filter(other -> other.index() < line.index() && !isSummary(other))
                .anyMatch(other -> other.count(places, Cell::isCount) == places.size());
        boolean isUnlikeCounts = headings.areInOrder()
                || hasEmptyCorner
                || (line.countsUp(places) && !line.cell(0).isText());
        if (!isAfterCounts && isUnlikeCounts) {
            return false;
        }
        Sentence text = say(
                "{row:capital} may be the headings, or a student's counts. Which is it?",
                line.name().phrase());
        return asker.choose("headings", line.name(), text, List.of(say("Take it for the headings"), say("Count it")))
                == 1;
    }

    private Headings checked(Headings headings) {
        LineName line = headings.line().name();
        List<String> missing = headings.missing();
        List<String> repeated = headings.repeated();
        List<Integer> strays = headings.strays();
        if (!missing.isEmpty() && !repeated.isEmpty()) {
            throw CountsCounter.twiceAndNever(headings);
        }
        if (!strays.isEmpty()) {
            Sentence text = aboutStray(headings.line(), strays.get(0));
            asker.choose("strays", line, text, missing.isEmpty() ? List.of(say("Leave those counts out")) : List.of());
        }
        if (!missing.isEmpty()) {
            Sentence text = say(
                    "{line:capital} has no heading for {missing}. Did {count|it|they} never come up?",
                    line.phrase(),
                    missing,
                    missing.size());
            asker.confirm("missing", line, text, say("Count 0 for {missing}", missing));
        }
        return repeated.isEmpty() ? headings : chosenAmongRepeats(headings);
    }

    private static Sentence aboutStray(Line headings, int place) {
        Cell stray = headings.cell(place);
        return stray.isFilled()
                ? say(
                        "{line:capital} has counts for {stray}, which is not an outcome here.",
                        headings.name().phrase(),
                        UserText.quote(stray.text()))
                : say(
                        "The heading in cell {cell} is blank, and has counts. Which outcome are they for?",
                        headings.cellName(place));
    }

    private Headings chosenAmongRepeats(Headings headings) {
        LineName line = headings.line().name();
        Sentence text = say(
                "{line:capital} names {outcomes} more than once. Which are the counts?",
                line.phrase(),
                headings.repeated());
        int choice = asker.choose(
                "repeats",
                line,
                text,
                List.of(say("Add them up"), say("Count the first of each"), say("Count the last of each")));
        Map<Integer, Integer> chosen = new HashMap<>();
        for (int place : headings.places()) {
            chosen.merge(headings.line().cell(place).named(), place, choice == 1 ? Math::min : Math::max);
        }
        return choice == 0
                ? headings
                : new Headings(
                        headings.line(), chosen.values().stream().sorted().toList());
    }
}
