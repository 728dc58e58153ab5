package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import potluck.text.UserText;

/**
 * The lines of a table of counts that are unlike the rest.
 *
 * @param others the lines that were not counted
 */
record CountsDoubts(Header header, List<Entry> entries, List<Line> others) {
    /** So many trials hardly ever give one outcome alone, or the same counts twice. */
    private static final int LONG_RUN = 8;

    /** With this many outcomes, and three trials for each, a student hardly ever has the class's average. */
    private static final int MANY_OUTCOMES = 6;

    /** So many students hardly ever have only counts that are also outcomes. */
    private static final int LARGE_CLASS = 20;

    /** The likeliest reason for a line comes first. */
    List<Doubt> all() {
        Entry first = entries.get(0);
        if (areRunningTotals()) {
            String reason = "The counts only ever rise from here, so the last line may be the total.";
            return List.of(new Doubt(first.line(), first.name(), reason, lines().subList(0, entries.size() - 1)));
        }
        List<Doubt> doubts = new ArrayList<>();
        if (mayRunDown()) {
            doubts.add(Doubt.toMend(first.line(), "", "The outcomes may run down the side. Give the students names."));
        }
        if (mayBeResults()) {
            doubts.add(Doubt.toMend(first.line(), "", "These may be single trials, and not counts."));
        }
        doubts.addAll(Doubts.afterTheTotal(lines(), summaries(), line -> !header.isDerived(line)));
        // The grid has a row for each student, whether or not they came.
        doubts.addAll(isGrid() ? List.of() : Doubts.afterAGap(lines()));
        doubts.addAll(each(this::hasOneNumber, "It has only one number, and may be a note."));
        doubts.addAll(each(this::isShort, "It is short, so its counts may be under the wrong outcomes."));
        doubts.addAll(each(this::hasSlipped, "A number stands where its name should, and its last count is missing."));
        doubts.addAll(each(this::spellsTheOutcomes, "It may be a header."));
        doubts.addAll(each(this::isCalledATotal, "It is called a total, but is not the sum of the others."));
        doubts.addAll(each(this::isRepeated, "It has the same name and counts as an earlier line."));
        doubts.addAll(each(this::isTheSum, "It is the sum of the others."));
        doubts.addAll(each(this::isTheAverage, "It is the average of the others."));
        entries.forEach(entry -> numberBeside(entry).ifPresent(doubts::add));
        doubts.addAll(Doubts.farFromTheRest(entries));
        doubts.addAll(Doubts.calledOtherwise(entries));
        long usual = Doubts.usualTrials(entries);
        for (Line line : others) {
            (line.index() > header.line().index() ? unread(line) : studentAbove(line, usual)).ifPresent(doubts::add);
        }
        return doubts;
    }

    private List<Doubt> each(Predicate<Entry> isOdd, String reason) {
        return entries.stream().filter(isOdd).map(entry -> entry.doubt(reason)).toList();
    }

    private List<Line> lines() {
        return entries.stream().map(Entry::line).toList();
    }

    private List<Line> summaries() {
        return others.stream()
                .filter(line -> line.count(header.places(), Cell::isFigure) > 1)
                .filter(line -> !header.isRepeatedBy(line) && !header.isOneStudents(line))
                .toList();
    }

    private boolean isGrid() {
        return header.line().sheet().isGrid();
    }

    private int outcomes() {
        return header.places().size();
    }

    /** A line or two, such as a total, may break the run. */
    private boolean areRunningTotals() {
        int last = entries.size() - 1;
        long breaks = IntStream.range(0, last)
                .filter(i -> !entries.get(i).growsInto(entries.get(i + 1)))
                .count();
        return last > 1
                && breaks <= last / 5
                && entries.get(last).trials() > 2 * entries.get(0).trials();
    }

    /** With students numbered as the outcomes are, it is they who have equal trials. */
    private boolean mayRunDown() {
        return entries.size() == outcomes()
                && !header.isSpelled()
                && Line.countUp(entries.stream().map(Entry::label).toList())
                && Set.copyOf(Entry.sums(entries)).size() == 1
                && entries.stream()
                        .anyMatch(entry -> entry.trials() != entries.get(0).trials());
    }

    /** Single results have no usual sum, and each is an outcome. */
    private boolean mayBeResults() {
        long usual = Doubts.usualTrials(entries);
        boolean mayNumberTrials = header.line().cell(header.first()).word().matches("\\p{L}+(?<!ed) 1");
        return (mayNumberTrials || entries.size() >= LARGE_CLASS)
                && outcomes() >= Header.TELLING
                && entries.stream().filter(entry -> entry.trials() == usual).count() * 2 <= entries.size()
                && lines().stream().allMatch(line -> line.count(header.places(), Cell::isResult) == outcomes());
    }

    private boolean hasOneNumber(Entry entry) {
        return outcomes() > 1 && entry.trials() >= LONG_RUN && entry.line().count(header.places(), Cell::isFilled) == 1;
    }

    private boolean isShort(Entry entry) {
        Line line = entry.line();
        return !isGrid() && !line.isColumn() && line.sheet().written(line.index()) <= header.last();
    }

    private boolean hasSlipped(Entry entry) {
        return entry.label().isFigure()
                && entry.line().cell(header.last()).isBlank()
                && entries.stream().filter(other -> other.label().isText()).count() * 2 >= entries.size();
    }

    private boolean spellsTheOutcomes(Entry entry) {
        Header again = new Header(entry.line(), header.places());
        return outcomes() >= Header.TELLING
                && again.isWhole()
                && again.isInOrder()
                && (outcomes() > Header.TELLING || entry.trials() != Doubts.usualTrials(entries));
    }

    private boolean isCalledATotal(Entry entry) {
        return entry.label().is(Kind.TOTAL)
                && entries.stream().anyMatch(other -> !other.label().is(Kind.TOTAL));
    }

    private boolean isRepeated(Entry entry) {
        return entry.label().isText()
                && entry.trials() >= LONG_RUN
                && entries.subList(0, entries.indexOf(entry)).stream().anyMatch(entry::isSameAs);
    }

    /** The other lines, if this one stands where a summary would: first or last. */
    private List<Entry> summedUpBy(Entry entry) {
        int place = entries.indexOf(entry);
        if (place == 0) {
            return entries.subList(1, entries.size());
        }
        return place == entries.size() - 1 ? entries.subList(0, place) : List.of();
    }

    private boolean isTheSum(Entry entry) {
        List<Entry> rest = summedUpBy(entry);
        return rest.size() > 1 && Entry.sums(rest).equals(entry.counts());
    }

    private boolean isTheAverage(Entry entry) {
        List<Entry> rest = summedUpBy(entry);
        if (rest.size() < 3 || outcomes() < Header.TELLING || entry.isFlat()) {
            return false;
        }
        List<Long> sums = Entry.sums(rest);
        boolean mayBeRounded = outcomes() >= MANY_OUTCOMES && entry.trials() >= 3L * outcomes();
        int slack = mayBeRounded ? rest.size() / 2 : 0;
        return rest.stream().noneMatch(other -> other.counts().equals(entry.counts()))
                && IntStream.range(0, sums.size())
                        .allMatch(i -> Math.abs(sums.get(i) - entry.counts().get(i) * rest.size()) <= slack);
    }

    /** A total that is not the line's own, or a number just after the last outcome, may show that a count has slipped. */
    private Optional<Doubt> numberBeside(Entry entry) {
        List<Integer> places = header.line().places(cell -> cell.is(Kind.TOTAL) && !cell.is(Kind.TITLE));
        if (header.line().cell(header.last() + 1).isBlank()) {
            places.add(header.last() + 1);
        }
        List<Cell> numbers = entry.line().at(places).stream()
                .filter(cell -> cell.count() > 0)
                .toList();
        if (numbers.isEmpty() || numbers.stream().anyMatch(cell -> cell.count() == entry.trials())) {
            return Optional.empty();
        }
        String number = UserText.quote(numbers.get(0).text());
        return Optional.of(
                entry.doubt("It has " + number + " beside it, but its counts add up to " + entry.trials() + "."));
    }

    /** A header of bare numbers, or a line above one, may be a student's. */
    private Optional<Doubt> studentAbove(Line line, long usual) {
        if (header.saysItIsAHeader() || line.count(header.places(), Cell::isFigure) < 2) {
            return Optional.empty();
        }
        Entry entry = Entry.of(line, line.label().text(), header.places());
        boolean isHeader = line.index() == header.line().index();
        boolean mayBeAStudent = isHeader
                ? header.mayBeAStudent()
                : !entry.isFlat() && !entry.label().is(Kind.DERIVED);
        String reason =
                "It was taken for " + (isHeader ? "the header" : "a title") + ", but may be a student's counts.";
        return mayBeAStudent && entry.isCountable() && Doubts.areNear(entry.trials(), usual)
                ? Optional.of(entry.doubt(reason))
                : Optional.empty();
    }

    /** A line that was passed over as a note must not be somebody's counts. */
    private Optional<Doubt> unread(Line line) {
        if (line.count(header.places(), Cell::isFigure) > 0 || header.isRepeatedBy(line)) {
            return Optional.empty();
        }
        if (mayBeCountsInWords(line)) {
            return Optional.of(Doubt.toMend(line, header.nameOf(line), "It was left out, since it is not in digits."));
        }
        return !line.isColumn() && line.has(Cell::isJammed) ? Optional.of(Doubts.jammed(line)) : Optional.empty();
    }

    /** In a frequency table, the tally marks have their figures beside them. */
    private boolean mayBeCountsInWords(Line line) {
        boolean isFrequencyTable = entries.size() == 1
                && (line.isColumn() || entries.get(0).label().is(Kind.COUNT, Kind.TOTAL));
        if (isFrequencyTable || line.count(header.places(), Cell::isText) == 0) {
            return false;
        }
        List<Cell> words =
                line.at(header.places()).stream().filter(Cell::isText).toList();
        return words.stream().anyMatch(cell -> cell.is(Kind.TALLY_MARKS) && !cell.is(Kind.ABSENT))
                || (!line.isColumn() && Set.copyOf(words).size() > 1);
    }
}
