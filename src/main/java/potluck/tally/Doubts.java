package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.text.Words;

/** Finds the lines that are unlike the rest, and those that were left out though they look like the rest. */
record Doubts(Table table, List<Entry> entries) {
    private static final String LEFT_OUT = "It was left out, though it looks like the rest.";

    /** More doubts of one kind would tell nobody any more. */
    private static final int MOST = 200;

    /** More lines than this after a gap are another group, and not a summary. */
    private static final int MOST_SUMMARIES = 3;

    /** So many trials hardly ever give one outcome alone. */
    private static final int LONG_RUN = 8;

    /** The likeliest reason for a line comes first. */
    List<List<Doubt>> ofCounts() {
        Stream<Line> outOfLine = entries.stream().filter(this::isOutOfLine).map(Entry::line);
        List<Entry> leftOut = table.others().stream()
                .filter(line -> line.count(table.places(), Cell::isFigure) > 1)
                .limit(MOST)
                .map(line -> Entry.of(line, table.called(line).label(), table.places()))
                .filter(Entry::isCountable)
                .toList();
        return List.of(
                ofPlace(),
                about(outOfLine, "Its numbers do not line up with the headings."),
                ofSize(),
                ofNotes(),
                about(leftOut.stream().filter(this::looksLikeCounts).map(Entry::line), LEFT_OUT),
                about(
                        leftOut.stream().filter(this::isAWrongTotal).map(Entry::line),
                        "It is not the sum of the counts."),
                about(
                        Stream.of(entries.get(entries.size() - 1))
                                .filter(this::isTheAverage)
                                .map(Entry::line),
                        "It is the average of those before it."),
                about(
                        table.lines().stream().limit(mayBeResults() ? 1 : 0),
                        "These may be single results, and not counts."),
                about(otherHeader(), "It may name the outcomes, and not the students."));
    }

    List<List<Doubt>> ofResults() {
        boolean severalALine = table.places().size() > 1 && !table.dice().areThere();
        Stream<Line> jammed = entries.stream().filter(this::endsInAResult).map(Entry::line);
        Stream<Line> first = table.places().stream().limit(1).map(table.header()::crossing);
        List<Integer> indexes = table.indexes();
        return List.of(
                ofPlace(),
                severalALine ? ofSize() : List.of(),
                severalALine ? about(headedOtherwise(), "It is not headed like the rest.") : List.of(),
                about(
                        table.lines().stream().limit(table.dice().mayBeRolls() ? 1 : 0),
                        "These may be several rolls, and not dice. If so, head them Roll 1 and Roll 2."),
                about(
                        first.filter(line -> severalALine && ResultsHeader.surelyNumber(line.at(indexes))),
                        "It may only number the rows."),
                about(jammed, "Its name may end in a result."),
                ofNotes(),
                about(table.others().stream().filter(line -> looksLikeResults(line, table.places())), LEFT_OUT),
                about(table.otherCrossings().filter(line -> looksLikeResults(line, indexes)), LEFT_OUT));
    }

    private List<Doubt> about(Stream<Line> lines, String reason) {
        return lines.limit(MOST)
                .map(line -> new Doubt(table.called(line), reason))
                .toList();
    }

    /** Running totals have no usual size, and only the last of them should be counted. */
    private List<Doubt> ofSize() {
        List<Long> trials = entries.stream().map(Entry::trials).toList();
        int last = trials.size() - 1;
        long rises = IntStream.range(0, last)
                .filter(i -> trials.get(i) < trials.get(i + 1))
                .count();
        if (last > 1 && rises >= last - last / 5 && trials.get(last) > 2 * trials.get(0)) {
            return about(
                    entries.stream().limit(last).map(Entry::line),
                    "The counts only rise, so the last may be the total.");
        }
        long usual = Entry.usualTrials(entries);
        Stream<Entry> far = entries.stream().filter(entry -> entry.trials() > 0 && !entry.isNear(usual));
        return about(far.map(Entry::line), "Its trials are far from the usual " + Words.number(usual) + ".");
    }

    /** A few last lines after the one break, unless a total closes them as it does a group. */
    private List<Doubt> ofPlace() {
        List<Line> lines = table.lines();
        List<Line> starts = lines.stream()
                .skip(1)
                .filter(line -> isABreak(line.previous()))
                .limit(2)
                .toList();
        if (starts.size() != 1
                || starts.get(0).following().anyMatch(line -> line.label().is(Kind.TOTAL))) {
            return List.of();
        }
        int early = lines.indexOf(starts.get(0));
        boolean areFew = early > 1 && lines.size() - early <= MOST_SUMMARIES;
        String reason =
                starts.get(0).previous().label().is(Kind.TOTAL) ? "It comes after the total." : "It comes after a gap.";
        return areFew ? about(lines.stream().skip(early), reason) : List.of();
    }

    /** Somebody who was absent makes no break, and the grid may have an empty row for them. */
    private boolean isABreak(Line line) {
        return !table.cells().has(line)
                && (line.has(Cell::isFilled)
                        ? line.count(table.places(), Cell::isValue) > 0
                        : !line.sheet().isGrid());
    }

    /** A row that was passed over as a note may be tally marks, a mistyped result, or parted by another separator. */
    private List<Doubt> ofNotes() {
        Stream<Line> notes = table.others().stream()
                .filter(line -> !line.isColumn() && line.count(table.places(), Cell::isFigure) == 0);
        return about(
                notes.filter(note -> isMistyped(note) || note.has(cell -> cell.is(Kind.JAMMED))),
                "It was left out, since it could not be read.");
    }

    /** One word, such as "absent", says why a row of several cells has no values. */
    private boolean isMistyped(Line note) {
        if (note.index() <= table.header().index() || note.count(table.places(), Cell::isText) == 0) {
            return false;
        }
        List<String> words = note.at(table.places()).stream()
                .filter(Cell::isText)
                .map(Cell::word)
                .distinct()
                .toList();
        return !note.label().equals(table.header().label())
                && (table.places().size() > 1
                        ? words.size() > 1
                        : words.stream().anyMatch(word -> !word.contains(" ")));
    }

    /** It is short, has one number alone, has slipped to the left or the right, or repeats the headings. */
    private boolean isOutOfLine(Entry entry) {
        Line line = entry.line();
        List<Integer> places = table.places();
        int name = places.get(0) - 1;
        int last = Collections.max(places);
        boolean isShort = !line.isColumn() && line.sheet().written(line.index()) <= last;
        boolean isAlone = entry.trials() >= LONG_RUN && line.count(places, Cell::isFilled) == 1;
        boolean slippedLeft = line.cell(name).isFigure()
                && !line.cell(last).isFilled()
                && table.lines().get(0).cell(name).isText();
        boolean isAHeader = places.size() > Totals.TELLING
                && line.at(places).equals(table.header().at(places));
        return isShort || isAlone || slippedLeft || spillsInto(entry, last + 1) || isAHeader;
    }

    /** Whether a number that is not its total stands here, under no heading or under Total. */
    private boolean spillsInto(Entry entry, int place) {
        Cell heading = table.header().cell(place);
        long number = entry.line().cell(place).count();
        return number > 0 && number != entry.trials() && (!heading.isFilled() || heading.is(Kind.TOTAL));
    }

    /** It has whole counts, about two students' worth at most, and no word for what it is. */
    private boolean looksLikeCounts(Entry entry) {
        if (entry.isCalled(Kind.TOTAL, Kind.DERIVED)) {
            return false;
        }
        long usual = Entry.usualTrials(entries);
        CountsHeader header = new CountsHeader(entry.line(), table.places());
        if (header.isWhole()) {
            return header.mayBeCounts() && (header.isInOrder() ? entry.trials() == usual : entry.isNear(usual));
        }
        return entry.trials() * 2 <= usual * 5;
    }

    /** With few outcomes, or few others, a student is the exact average too often by luck. */
    private boolean isTheAverage(Entry last) {
        List<Entry> before = entries.subList(0, entries.size() - 1);
        return before.size() > 2
                && table.places().size() >= Totals.TELLING
                && before.stream().noneMatch(other -> other.counts().equals(last.counts()))
                && Totals.sums(before).equals(Totals.sums(Collections.nCopies(before.size(), last)));
    }

    /** Headings such as "Try 1" and "Try 2" hold the outcomes too, but then every cell under them is an outcome. */
    private boolean mayBeResults() {
        List<Integer> places = table.places();
        return table.header().count(places, cell -> cell.outcome() < 0 && cell.named() >= 0) == places.size()
                && table.lines().stream()
                        .allMatch(line -> line.count(places, Cell::isResult) == line.count(places, Cell::isFilled));
    }

    private boolean isAWrongTotal(Entry entry) {
        List<Entry> parts = table.lines().stream()
                .map(line -> Entry.of(line, "", table.places()))
                .toList();
        return entry.line().index() > table.header().index()
                && entry.isCalled(Kind.TOTAL)
                && !Totals.sumsARun(entry, parts, 1);
    }

    /** The column of names, if it lists the outcomes too, and the rows are not of one size. */
    private Stream<Line> otherHeader() {
        return HeaderSearch.down(table.cells().sheet()).stream()
                .map(CountsHeader::line)
                .filter(line -> !table.header().isColumn()
                        && entries.stream().map(Entry::trials).distinct().count() > 1);
    }

    /** It has results alone, no word for what it is, and does not merely number the others. */
    private boolean looksLikeResults(Line line, List<Integer> places) {
        int results = line.count(places, Cell::isResult);
        if (results == 0 || results < line.count(places, Cell::isFilled)) {
            return false;
        }
        Cell label = line.sheet().cell(table.called(line).label());
        return !label.isCorner() && !label.is(Kind.TOTAL, Kind.DERIVED) && !ResultsHeader.surelyNumber(line.at(places));
    }

    /** Headings that all differ are students' names, unless the rows have those. */
    private Stream<Line> headedOtherwise() {
        Line header = table.header();
        Map<String, List<Integer>> byStem = new LinkedHashMap<>();
        List<Integer> headed = table.places().stream()
                .filter(place -> header.cell(place).isFilled())
                .toList();
        headed.forEach(place -> byStem.computeIfAbsent(header.cell(place).stem(), any -> new ArrayList<>())
                .add(place));
        // Of equals the last is taken, since the answer to a form is most often its last column.
        List<Integer> most =
                byStem.values().stream().reduce(List.of(), (one, next) -> next.size() < one.size() ? one : next);
        boolean areNames = table.names().isEmpty()
                && header.count(headed, cell -> cell.is(Kind.OUTCOME)) == 0
                && most.size() * 2 <= headed.size();
        return byStem.values().stream()
                .filter(alike -> !areNames && !alike.equals(most))
                .flatMap(List::stream)
                .map(header::crossing);
    }

    /** As in "Ann 3, 5, 2". Gruppe 1 and Gruppe 2 are alike, so their numbers are part of their names. */
    private boolean endsInAResult(Entry entry) {
        String start = entry.name().replaceFirst("\\d+$", "");
        return start.endsWith(" ")
                && !entry.line().sheet().cell(start).isCorner()
                && entries.stream()
                                .filter(other -> other.name().startsWith(start))
                                .count()
                        == 1;
    }
}
