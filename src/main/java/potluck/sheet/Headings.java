package potluck.sheet;

import static potluck.sheet.Lists.map;
import static potluck.sheet.Lists.where;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A line that says which outcome the counts at each of some places are for.
 *
 * @param line the blank one before the first, if there are no headings
 * @param labels where a line says whose it is
 */
record Headings(Line line, List<Integer> places, List<Integer> labels) {
    /** With two outcomes, the count of one and the number of trials give the other. */
    static final int ALL_TRIALS = -3;

    private static final Pattern OUT_OF = Pattern.compile("(?i)(?:out of|de|in|/) ?(\\d{1,7})\\b");

    Headings(Line line, List<Integer> places) {
        this(line, places, labels(line, places.isEmpty() ? 0 : places.get(0)));
    }

    /** Above a column there may be titles too. Before a row there may be comments, and other figures. */
    private static List<Integer> labels(Line line, int first) {
        List<Integer> before = line.sheet()
                .lines(!line.isColumn())
                .map(Line::index)
                .takeWhile(place -> place < first)
                .toList();
        if (before.isEmpty()) {
            return line.places(Cell::headsNames);
        }
        if (line.isColumn()) {
            return before.subList(Math.max(0, before.size() - 1), before.size());
        }
        return where(before, place -> !headsOtherThanNames(line.cell(place)));
    }

    static boolean headsTrials(Cell cell) {
        return cell.named() < 0 && cell.holds(Word.TRIALS) && !cell.isGuessOrDerived() && !cell.holds(Word.TITLE);
    }

    private static boolean headsOtherThanNames(Cell cell) {
        return cell.holds(Word.COMMENT) || cell.holds(Word.TRIALS) || cell.isGuessOrDerived();
    }

    boolean exist() {
        return line.index() >= 0;
    }

    /** For each place, its outcome or {@link #ALL_TRIALS}. Else another negative number. */
    List<Integer> outcomes() {
        boolean mayBeOutOf =
                places.size() == 2 && line.sheet().outcomes() == 2 && line.count(places, Headings::names) == 1;
        return map(line.at(places), cell -> mayBeOutOf && headsTrials(cell) ? ALL_TRIALS : cell.named());
    }

    /** The 20 of "Heads out of 20". */
    Optional<Long> fixedTrials() {
        Matcher outOf = OUT_OF.matcher(line.cell(places.get(0)).text());
        boolean isThere = places.size() == 1 && line.sheet().outcomes() == 2 && outOf.find();
        return isThere ? Optional.of(Long.parseLong(outOf.group(1))) : Optional.empty();
    }

    private static boolean names(Cell cell) {
        return cell.named() >= 0;
    }

    /** The outcomes that no count would be for. */
    List<String> missing() {
        Set<Integer> named = new HashSet<>(outcomes());
        List<String> all = line.sheet().experiment().outcomes();
        return named.contains(ALL_TRIALS) || fixedTrials().isPresent()
                ? List.of()
                : IntStream.range(0, all.size())
                        .filter(i -> !named.contains(i))
                        .mapToObj(all::get)
                        .toList();
    }

    boolean areComplete() {
        return !places.isEmpty() && missing().isEmpty();
    }

    /** The outcomes that are named more than once. HT and TH are two ways to one head, and no repeat. */
    List<String> repeated() {
        Set<Object> seen = new HashSet<>();
        List<String> all = line.sheet().experiment().outcomes();
        boolean hasSteps = line.sheet().experiment().steps().size() > 1;
        return line.at(places).stream()
                .filter(cell -> names(cell)
                        && !seen.add(hasSteps && cell.isText() && cell.isResult() ? cell.words() : cell.named()))
                .map(cell -> all.get(cell.named()))
                .collect(Collectors.toCollection(LinkedHashSet::new))
                .stream()
                .toList();
    }

    /** Places that hold counts, under a heading that may be meant for an outcome and names none. */
    List<Integer> strays() {
        boolean areComplete = areComplete();
        return line.places(cell -> !names(cell)).stream()
                .filter(place -> mayBeMeant(place, areComplete))
                .filter(place -> line.crossing(place).next(line.index() + 1, cell -> cell.count() > 0) >= 0)
                .toList();
    }

    private boolean mayBeMeant(int place, boolean areComplete) {
        Cell cell = line.cell(place);
        int first = places.get(0);
        int last = places.get(places.size() - 1);
        boolean isBeside = place > 0 && place >= first - 1 && place <= last + 1;
        if (!isUnknown(cell)) {
            return cell.isCount() || (isBeside && !areComplete && !cell.isFilled());
        }
        return areComplete ? isBeside && mayBeOneMore(place, first, last) : isBeside || place > first;
    }

    /** Yellow may be, beside Red and Blue. Beside a row of numbers, a word heads a class's ages or marks. */
    private boolean mayBeOneMore(int place, int first, int last) {
        return line.isColumn() ? place > first : !areBareNumbers() || (place > first && place < last);
    }

    private static boolean isUnknown(Cell cell) {
        return cell.isText() && (cell.held().isEmpty() || cell.named() == Outcomes.MISLEADING);
    }

    boolean areBareNumbers() {
        return line.count(places, Cell::isText) == 0;
    }

    /** Whether most of three or more numbers are one more than the last, or one less. */
    boolean areInOrder() {
        List<Integer> numbers = line.places(Cell::isCount);
        Map<Long, Long> gaps = IntStream.range(1, numbers.size())
                .mapToObj(i -> line.cell(numbers.get(i)).count()
                        - line.cell(numbers.get(i - 1)).count())
                .collect(Collectors.groupingBy(gap -> gap, Collectors.counting()));
        long steps = Math.max(gaps.getOrDefault(1L, 0L), gaps.getOrDefault(-1L, 0L));
        return steps >= Math.max(3, numbers.size() * 2 / 3);
    }

    /** Whether one says Name, Group or the like. */
    boolean areOverNames() {
        return line.has(Cell::headsNames);
    }

    /** Whether their corner says Outcome, Face or the like. */
    boolean areOfOutcomes() {
        int before = places.get(0) - 1;
        Cell corner = line.cell(line.cell(before).isFilled() ? before : before - 1);
        return (corner.holds(Word.OUTCOME) || corner.holds(Word.RESULT))
                && !corner.holds(Word.COUNT)
                && !corner.headsNames()
                && !corner.isNumbered();
    }

    /** As where a second table starts, perhaps in another order. */
    boolean areRepeatedBy(Line other) {
        if (!exist() || other.count(places, Headings::names) < Math.max(1, line.count(places, Headings::names))) {
            return false;
        }
        Headings again = new Headings(other, places);
        Cell label = other.label();
        boolean isCalledSo = label.headsNames()
                || (label.isFilled() && label.words().equals(line.label().words()));
        return !again.areBareNumbers()
                || (isCalledSo && again.repeated().isEmpty())
                || (label.holds(Word.TITLE) && areSameAs(other));
    }

    boolean areSameAs(Line other) {
        return exist() && line.at(places).equals(other.at(places));
    }
}
