package potluck.sheet;

import static potluck.sheet.Lists.where;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the students' lines of counts from notes, shares, guesses and lines that cannot be read. */
final class CountLines {
    private static final Pattern JAMMED = Pattern.compile("\\d[,;|\\s]+\\d+\\W*$");

    private final Headings headings;
    private final List<Integer> places;
    private final List<Integer> labels;
    private final Asker asker;

    CountLines(Headings headings, Asker asker) {
        this.headings = headings;
        this.asker = asker;
        places = headings.places();
        labels = headings.labels();
    }

    List<Line> students() {
        List<Line> lines = headings.line()
                .following()
                .filter(this::mayCount)
                .limit(Student.MOST + 1)
                .toList();
        if (!lines.isEmpty()) {
            Student.checkNumber(lines.size(), lines.get(lines.size() - 1));
        }
        lines = calledCounts(withoutShares(lines));
        lines = readable(asker.sift(lines, line -> line.count(labels, Cell::mayBeName) > 0, Cause.NAME_OR_GUESS));
        // A long title over all of them, such as "Predict, and then roll", is the lesson's.
        Set<Line> underAny = underGuess(Integer.MAX_VALUE);
        Set<Line> guesses = underAny.containsAll(lines) ? underGuess(2) : underAny;
        lines = asker.sift(lines, guesses::contains, Cause.UNDER_TITLE);
        lines = asker.sift(lines, headings::areSameAs, Cause.AS_HEADINGS);
        return new OddLines(headings, asker).without(lines);
    }

    private boolean mayCount(Line line) {
        if (line.count(places, Cell::isFigure) == 0 && !isJammed(line) && !hasWords(line)) {
            return false;
        }
        return line.count(labels, Cell::isSurelyGuessOrDerived) == 0
                && !headings.areRepeatedBy(line)
                && !line.isTitle();
    }

    /** Such as tally marks or "twelve", where the line is not called a tally or a comment. */
    private boolean hasWords(Line line) {
        return line.count(places, cell -> cell.isText() && !cell.holds(Word.ABSENT)) > 1
                && line.count(labels, cell -> cell.isTotal() || cell.holds(Word.TALLY) || cell.holds(Word.COMMENT))
                        == 0;
    }

    /** One that has a name and stands among the students may be a student's, who wrote 60% or 12/20. */
    private List<Line> withoutShares(List<Line> lines) {
        Predicate<Line> isShares = line -> {
            int shares = line.count(places, cell -> cell.kind() == Cell.Kind.SHARE);
            return shares > 1 || (shares == 1 && line.count(places, Cell::isCount) == 0);
        };
        int last = lines.stream()
                .filter(isShares.negate())
                .mapToInt(Line::index)
                .max()
                .orElse(0);
        Predicate<Line> isNamed =
                line -> line.count(labels, cell -> cell.isText() && cell.held().isEmpty()) > 0;
        return where(lines, line -> !isShares.test(line) || (line.index() < last && isNamed.test(line)));
    }

    /** As a line with another separator is. */
    private boolean isJammed(Line line) {
        return line.cell(0).numbers() >= Math.max(2, line.sheet().outcomes())
                && JAMMED.matcher(line.cell(0).text()).find();
    }

    /** Beside lines that are called Count or Actual, as many others are guesses, whatever they are called. */
    private List<Line> calledCounts(List<Line> lines) {
        Predicate<Line> isCalledSo = line -> line.count(labels, cell -> cell.isCalled(Word.COUNT)) > 0;
        List<Line> called = where(lines, isCalledSo);
        if (called.isEmpty() || lines.size() <= 2 * called.size()) {
            return called.isEmpty() ? lines : called;
        }
        return asker.sift(lines, isCalledSo.negate(), Cause.NOT_CALLED_COUNTS);
    }

    private List<Line> readable(List<Line> lines) {
        List<Line> good = asker.withoutFaults(
                lines, line -> badPlace(line) >= 0, line -> CountsCounter.notACount(line, badPlace(line)));
        long numbered = good.stream()
                .filter(line -> line.cell(places.get(0) - 1).isCount())
                .count();
        boolean areNumbered = 2 * numbered > good.size();
        return asker.sift(good, line -> isShort(line) || isShifted(line, areNumbered), Cause.OUT_OF_LINE);
    }

    /** A jammed line has no numbers of its own, and its fault is in its first cell. With no fault it is -1. */
    private int badPlace(Line line) {
        return places.stream()
                .filter(place -> line.cell(place).count() < 0)
                .findFirst()
                .orElse(line.count(places, Cell::isFigure) == 0 ? 0 : -1);
    }

    /** It ends early, has a blank where its total says there is more, or has one number, as "Rolls each, 20" does. */
    private boolean isShort(Line line) {
        int last = places.get(places.size() - 1);
        int filled = line.count(places, Cell::isFilled);
        boolean isUnderTotal = headings.line().cell(last + 1).isTotal()
                && line.cell(last + 1).count() > Counts.of(line, places).trials();
        boolean isLone = filled == 1 && line.cell(places.get(0)).count() > 5;
        return !line.isWritten(last) || (filled < places.size() && (isUnderTotal || isLone));
    }

    /** It has a number where the others have a name, or one past the last heading that is not its total. */
    private boolean isShifted(Line line, boolean areNumbered) {
        int last = places.get(places.size() - 1);
        boolean isEarly = !areNumbered
                && line.cell(places.get(0) - 1).isCount()
                && !line.cell(last).isFilled();
        boolean isLate = headings.exist()
                && !line.isColumn()
                && !headings.line().cell(last + 1).isFilled()
                && line.cell(last + 1).isCount()
                && line.cell(last + 1).count() != Counts.of(line, places).trials();
        return isEarly || isLate;
    }

    /** A title such as Predictions holds up to the next. It has a line of its own, or stands before the names. */
    private Set<Line> underGuess(int mostWords) {
        Set<Line> under = new HashSet<>();
        int outer = labels.isEmpty() ? -1 : labels.get(labels.size() - 1) - 1;
        boolean isUnder = false;
        Stream<Line> all = headings.line().sheet().lines(headings.line().isColumn());
        for (Line line : all.limit(2L * Student.MOST).toList()) {
            int first = line.next(0, Cell::isFilled);
            Cell title = line.next(first + 1, Cell::isFilled) < 0 ? line.cell(first) : line.cell(outer);
            if (title.isText() && !line.equals(headings.line())) {
                isUnder = title.holds(Word.GUESS) && title.words().size() <= mostWords;
            }
            if (isUnder) {
                under.add(line);
            }
        }
        return under;
    }
}
