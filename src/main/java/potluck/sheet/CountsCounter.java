package potluck.sheet;

import static potluck.sheet.Lists.where;
import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.UserText;

/**
 * Takes exactly the given cells as counts. The teacher, or else the headings, or else the order, says which outcome each
 * is for.
 *
 * @param takenFor the teacher's word on the outcome at each place. One that is negative is not counted
 */
record CountsCounter(Block block, Optional<List<Integer>> takenFor) {
    /** Settles which way the outcomes run, for cells that the teacher has named. */
    static Block directed(Block block, Asker asker) {
        int outcomes = block.sheet().outcomes();
        Headings across = headingsBefore(block, false);
        Headings down = headingsBefore(block, true);
        boolean isSquare = across.places().size() == outcomes;
        if (block.byColumn().isPresent() && isSquare && down.places().size() == outcomes) {
            return block;
        }
        boolean isDownByShape =
                !across.exist() && !down.exist() && !isSquare && down.places().size() == outcomes;
        return block.by(isDownByShape || HeadingsSearch.runDown(across, down, isSquare, asker));
    }

    private static Headings headingsBefore(Block block, boolean isColumn) {
        List<Integer> places = block.places(isColumn);
        int start = block.used(isColumn).nextSetBit(0);
        return HeadingsSearch.among(
                block.sheet().lines(isColumn).filter(line -> line.index() < start),
                line -> new Headings(line, places),
                new Headings(block.sheet().line(isColumn, -1), places));
    }

    Headings headings() {
        return headingsBefore(block, block.byColumn().orElse(false));
    }

    /** For each place, its outcome or a negative number. */
    List<Integer> outcomes(Headings headings) {
        int size = headings.places().size();
        boolean areInOrder = !headings.exist() && size == block.sheet().outcomes();
        return takenFor.orElseGet(
                () -> areInOrder ? IntStream.range(0, size).boxed().toList() : headings.outcomes());
    }

    Reading count() {
        Headings first = headings();
        check(first);
        List<Integer> labels = first.labels();
        List<Student> students = new ArrayList<>();
        List<Reading.Doubt> doubts = new ArrayList<>();
        Headings headings = first;
        for (Line line : first.line().following().toList()) {
            if (block.used(line.isColumn()).get(line.index())) {
                Student.checkNumber(students.size() + 1, line);
                String name = line.nameAt(labels);
                Student student =
                        new Student(name.isEmpty() ? "" + (students.size() + 1) : name, counts(line, headings));
                students.add(student);
                ownTotal(line, headings, student).ifPresent(doubts::add);
            } else if (first.areRepeatedBy(line)) {
                headings = new Headings(line, first.places());
            }
        }
        boolean isInOrder = !first.exist() && takenFor.isEmpty();
        return new Reading(
                students,
                isInOrder ? Optional.of(order(first)) : Optional.empty(),
                block.leftOut(first.line(), labels),
                doubts,
                () -> Ranges.write(block));
    }

    private void check(Headings headings) {
        if (takenFor.isPresent() || !headings.exist()) {
            return;
        }
        List<Integer> outcomes = headings.outcomes();
        for (int i = 0; i < outcomes.size(); i++) {
            int place = headings.places().get(i);
            if (outcomes.get(i) < 0 && outcomes.get(i) != Headings.ALL_TRIALS) {
                throw new BadInputException(say(
                        "The heading {heading}, in cell {cell}, does not name one of the outcomes, which are {outcomes}.",
                        UserText.quote(headings.line().cell(place).text()),
                        headings.line().cellName(place),
                        block.sheet().experiment().outcomes()));
            }
        }
        if (!headings.repeated().isEmpty() && !headings.missing().isEmpty()) {
            throw twiceAndNever(headings);
        }
    }

    static BadInputException twiceAndNever(Headings headings) {
        return new BadInputException(say(
                "{line:capital} names {repeated} more than once, and {missing} never. Is a heading mistyped?",
                headings.line().name().phrase(),
                headings.repeated(),
                headings.missing()));
    }

    private int[] counts(Line line, Headings headings) {
        int[] counts = new int[block.sheet().outcomes()];
        List<Integer> places = where(headings.places(), place -> block.has(line, place));
        if (!headings.exist() && takenFor.isEmpty() && places.size() != counts.length) {
            throw new BadInputException(say(
                    "{line:capital} has {count|# cell|# cells} to count, for {outcomes} outcomes, and no headings say which is which.",
                    line.name().phrase(),
                    places.size(),
                    counts.length));
        }
        Headings own = new Headings(headings.line(), places);
        List<Integer> outcomes = outcomes(own);
        Optional<Long> trials = takenFor.isPresent() ? Optional.empty() : own.fixedTrials();
        for (int i = 0; i < places.size(); i++) {
            int outcome = outcomes.get(i);
            if (outcome >= 0) {
                counts[outcome] =
                        Math.min(counts[outcome] + count(line, places.get(i)), Student.MOST_TRIALS_IN_ALL + 1);
            } else if (outcome == Headings.ALL_TRIALS) {
                trials = Optional.of((long) count(line, places.get(i)));
            }
        }
        trials.ifPresent(
                all -> counts[1 - Collections.max(outcomes)] = rest(line, all, counts[Collections.max(outcomes)]));
        return counts;
    }

    private static int rest(Line line, long trials, int count) {
        if (count > trials) {
            throw new BadInputException(say(
                    "{line:capital} has {count} out of only {trials}.",
                    line.name().phrase(),
                    count,
                    trials));
        }
        return (int) trials - count;
    }

    static int count(Line line, int place) {
        Cell cell = line.cell(place);
        if (cell.count() < 0) {
            throw new BadInputException(notACount(line, place));
        }
        return (int) cell.count();
    }

    static Sentence notACount(Line line, int place) {
        if (line.cell(place).text().startsWith("=")) {
            return say(
                    "Cell {cell} has a formula with no value. Open the file in a spreadsheet, and save it again.",
                    line.cellName(place));
        }
        return say(
                "{text}, in cell {cell}, is not a count. Use a whole number in plain digits.",
                UserText.quote(line.cell(place).text()),
                line.cellName(place));
    }

    private static Optional<Reading.Doubt> ownTotal(Line line, Headings headings, Student student) {
        int after = headings.places().get(headings.places().size() - 1) + 1;
        Cell total = line.cell(after);
        boolean differs = headings.line().cell(after).isTotal() && total.isCount() && total.count() != student.trials();
        Sentence reason =
                say("Its counts add up to {sum}, and its total says {total}.", student.trials(), total.count());
        return differs ? Optional.of(new Reading.Doubt(line.name(), reason)) : Optional.empty();
    }

    /** Says which line was taken for which outcome. */
    private Sentence order(Headings none) {
        Line first = block.lines(none.line().isColumn()).get(0);
        List<Sentence> pairs = new ArrayList<>();
        none.places().stream()
                .filter(place -> block.has(first, place))
                .forEach(place -> pairs.add(say(
                        "{line} for {outcome}",
                        first.crossing(place).name().phrase(),
                        block.sheet().experiment().outcomes().get(pairs.size()))));
        return say("The outcomes were taken in order: {pairs}.", pairs);
    }
}
