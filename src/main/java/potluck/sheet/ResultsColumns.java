package potluck.sheet;

import static potluck.sheet.Lists.map;
import static potluck.sheet.Lists.where;
import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import potluck.experiment.Measure;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Tells the places that hold results from those of names, running numbers, guesses and totals. */
record ResultsColumns(Line headings, List<Line> lines, Asker asker) {
    ResultsTable table() {
        ResultsTable all = new ResultsTable(headings, lines, Line.placesInAny(lines, ResultsTable::isValue));
        ResultsTable likely = all.at(all.headed(cell -> namesMeasure(cell) || !headsSomethingElse(cell)));
        ResultsTable table = all.at(headedSo(likely).orElseGet(() -> unheaded(likely)));
        if (table.places().isEmpty()) {
            throw new BadInputException(say("No column of it holds single results."));
        }
        return table;
    }

    private static boolean headsSomethingElse(Cell heading) {
        boolean isTitle = heading.holds(Word.TITLE) && !heading.isNumbered();
        return heading.isGuessOrDerived()
                || heading.headsNames()
                || isTitle
                || heading.holds(Word.COMMENT)
                || (heading.isCalled(Word.COUNT) && !heading.holds(Word.RESULT));
    }

    /** As Product does, where products are tallied. Total may head the sum of several trials. */
    private boolean namesMeasure(Cell heading) {
        return heading.holds(Word.STATISTIC)
                && headings.sheet().experiment().measure().orElse(null) instanceof Measure.By by
                && by != Measure.By.TOTAL
                && heading.words().contains(UserText.name(by));
    }

    /** The places of the steps, or those headed as Roll 1 is, or else as Result is. */
    private Optional<List<Integer>> headedSo(ResultsTable table) {
        Stream<Predicate<Cell>> tests = Stream.of(
                cell -> cell.holds(Word.STEP) && cell.words().size() <= 3,
                cell -> cell.holds(Word.TRIAL) && cell.isNumbered(),
                cell -> cell.holds(Word.RESULT) || namesMeasure(cell));
        return tests.map(table::headed)
                .filter(places -> !places.isEmpty())
                .filter(this::mayBeAll)
                .findFirst()
                .map(places ->
                        headings.cell(places.get(0)).isCalled(Word.RESULT) ? headedLike(places.get(0), places) : places)
                .map(places -> {
                    List<Integer> blank = table.headed(cell -> !cell.isFilled()).stream()
                            .filter(place -> place > places.get(0))
                            .toList();
                    List<Integer> more = sift(blank, place -> true, Cause.NO_HEADING);
                    return Stream.concat(places.stream(), more.stream())
                            .sorted()
                            .toList();
                });
    }

    /** Of several steps, one alone is no result, and nor are the steps of two trials side by side. */
    private boolean mayBeAll(List<Integer> places) {
        int steps = headings.sheet().experiment().steps().size();
        boolean areSteps = steps > 1 && headings.count(places, cell -> cell.holds(Word.STEP)) == places.size();
        if (areSteps && places.size() > steps) {
            throw new BadInputException(say(
                    "{line:capital} heads {count} steps, and a trial has {steps}. Give each trial a line of its own.",
                    headings.name().phrase(),
                    places.size(),
                    steps));
        }
        return !areSteps || places.size() == steps;
    }

    private List<Integer> unheaded(ResultsTable table) {
        List<Integer> places = withoutRunningNumbers(table.places());
        if (table.places().size() <= 1) {
            return places;
        }
        Predicate<Cell> isSummary = hasTotalOfSteps(places) ? cell -> false : Cell::isTotal;
        List<Integer> plain = table.at(places)
                .headed(isSummary.or(cell -> cell.isText() && cell.isResult()).negate());
        places = withoutEcho(withoutSum(plain.isEmpty() ? places : plain));
        places = sift(places, this::isUnlikeResults, Cause.UNLIKE_RESULTS);
        return places.size() > 1 ? headedAlike(table.at(places)) : places;
    }

    /** Whether a Total or a Sum may be the result itself, since it is not the sum of the numbers beside it. */
    private boolean hasTotalOfSteps(List<Integer> places) {
        return headings.sheet().experiment().steps().size() > 1
                && headings.count(places, cell -> cell.isCalled(Word.TOTAL)) > 0
                && lines.stream().noneMatch(line -> line.endsInSum(places));
    }

    /** Columns may be headed differently where each is a step's, or a student's. */
    private List<Integer> headedAlike(ResultsTable table) {
        List<Integer> places = table.places();
        List<Integer> ofOutcomes = table.headed(cell -> cell.isCalled(Word.OUTCOME) || cell.isCalled(Word.TRIAL));
        boolean isMeasured = headings.sheet().experiment().measure().isPresent();
        if (!ofOutcomes.isEmpty() && (isMeasured || !table.hasPlaceForEachStep())) {
            return headedLike(ofOutcomes.get(0), places);
        }
        int usual = places.get(headings.cell(places.get(0)).isNumbered() ? 0 : places.size() - 1);
        return table.hasPlaceForEachStep() || table.labels().isEmpty() ? places : headedLike(usual, places);
    }

    /** They may start again at 1 for each student. A short run may be results too. */
    private List<Integer> withoutRunningNumbers(List<Integer> places) {
        int place = places.isEmpty() ? -1 : places.get(0);
        long last = 0;
        long longest = 0;
        for (Line line : lines) {
            long number = line.cell(place).count();
            if (number > 1 && number != last + 1) {
                return places;
            }
            last = Math.max(0, number);
            longest = Math.max(longest, number);
        }
        if (longest < 2
                || headings.sheet().used(!headings.isColumn()) == 1
                || headings.cell(place).isNumbered()) {
            return places;
        }
        if (places.size() > 1
                && (longest >= CountsFinder.TELLING || headings.cell(place).holds(Word.TRIAL))) {
            return places.subList(1, places.size());
        }
        return sift(places, other -> other == place, Cause.RUNNING_NUMBER);
    }

    /** In a few lines, the last result may be the sum of the others by chance. */
    private List<Integer> withoutSum(List<Integer> places) {
        int last = places.size() - 1;
        if (last < 2
                || !lines.stream()
                        .allMatch(line -> line.cell(places.get(last)).count() >= 0 && line.endsInSum(places))) {
            return places;
        }
        if (lines.size() >= CountsFinder.TELLING) {
            return places.subList(0, last);
        }
        return sift(places, places.get(last)::equals, Cause.WORKED_OUT);
    }

    /** As where HHT has its 2 heads beside it, or two dice have their points. */
    private List<Integer> withoutEcho(List<Integer> places) {
        int last = places.size() - 1;
        ResultsTable before = new ResultsTable(headings, lines, places.subList(0, Math.max(0, last)));
        boolean isSpelledOut = last == 1 && lines.get(0).cell(places.get(0)).isText();
        if (!isSpelledOut && !before.hasPlaceForEachStep()) {
            return places;
        }
        int echoes = where(lines, line -> {
                    Cell echo = line.cell(places.get(last));
                    return echo.isCount() && before.trial(line).results().equals(echo.results());
                })
                .size();
        if (isSpelledOut && echoes == lines.size()) {
            return before.places();
        }
        return sift(places, place -> place.equals(places.get(last)) && 3 * echoes > 2 * lines.size(), Cause.WORKED_OUT);
    }

    /** Most of its cells are no outcomes, it has one number all the way, or it is called a bet or the like. */
    private boolean isUnlikeResults(int place) {
        Line crossing = headings.crossing(place);
        int values = 0;
        int others = 0;
        boolean isConstant =
                lines.size() >= CountsFinder.TELLING && !headings.cell(place).isNumbered();
        for (Line line : lines) {
            Cell cell = crossing.cell(line.index());
            values += ResultsTable.isValue(cell) ? 1 : 0;
            others += cell.isFilled() && !ResultsTable.isValue(cell) ? 1 : 0;
            isConstant &=
                    cell.isCount() && cell.count() == lines.get(0).cell(place).count();
        }
        return others > values || isConstant || headings.cell(place).isCalled(Word.MADE_UP);
    }

    /** Asks about those whose headings differ from the usual one in more than a number. */
    private List<Integer> headedLike(int usual, List<Integer> places) {
        Function<Integer, List<String>> stem =
                place -> where(headings.cell(place).words(), word -> !Cell.isDigits(word));
        List<String> usualStem = stem.apply(usual);
        return sift(places, place -> !stem.apply(place).equals(usualStem), Cause.OTHER_HEADING);
    }

    private List<Integer> sift(List<Integer> places, Predicate<Integer> isInDoubt, Cause cause) {
        return map(
                asker.sift(map(places, headings::crossing), line -> isInDoubt.test(line.index()), cause), Line::index);
    }
}
