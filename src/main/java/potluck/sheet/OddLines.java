package potluck.sheet;

import static potluck.sheet.Lists.map;
import static potluck.sheet.Lists.where;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import potluck.experiment.Experiment;
import potluck.text.UserText;

/** Among lines of good counts, asks about those that are unlike a student's. */
final class OddLines {
    /** A real student's counts are just those of a summary less often than this. */
    private static final double HARDLY = 0.008;

    private static final int MOST_SUMMARIES = 3;

    private final Headings headings;
    private final Asker asker;
    private final Map<Line, Counts> counts = new HashMap<>();

    OddLines(Headings headings, Asker asker) {
        this.headings = headings;
        this.asker = asker;
    }

    List<Line> without(List<Line> all) {
        Totals totals = new Totals(headings, asker);
        List<Line> lines = totals.without(where(all, line -> trials(line) > 0));
        lines = asker.siftUnlessAll(lines, mayBeMadeUp(lines), Cause.MADE_UP);
        lines = asker.sift(lines, repeats(lines)::contains, Cause.SENT_TWICE);
        lines = asker.sift(lines, runningTotals(lines)::contains, Cause.RUNNING_TOTAL);
        lines = asker.sift(lines, corrected(lines)::contains, Cause.CORRECTED);
        lines = asker.sift(lines, large(lines)::contains, Cause.FAR_MORE);
        lines = asker.sift(lines, summaries(lines)::contains, Cause.SUMMARY);
        Set<Line> kept = new HashSet<>(lines);
        return where(all, line -> kept.contains(line) || (trials(line) == 0 && !totals.isCalledTotal(line)));
    }

    /** In cells that a teacher has marked in a hurry, only what may be a total is asked about. */
    List<Line> withoutMarked(List<Line> marked) {
        List<Line> lines = new Totals(headings, asker).withoutMarked(marked);
        return asker.sift(lines, large(where(lines, line -> trials(line) > 0))::contains, Cause.FAR_MORE);
    }

    private Counts counts(Line line) {
        return counts.computeIfAbsent(line, any -> Counts.of(line, headings.places()));
    }

    private long trials(Line line) {
        return counts(line).trials();
    }

    private String name(Line line) {
        return UserText.word(line.nameAt(headings.labels()));
    }

    /** It is called a sample or the like, or comes first and gives the ways of each outcome. */
    private Predicate<Line> mayBeMadeUp(List<Line> lines) {
        List<Long> ways = ways().orElse(List.of());
        return line -> line.mayBeMadeUp(headings.labels())
                || (counts(line).values().equals(ways) && line.equals(lines.get(0)));
    }

    /** Those with the counts of an earlier line and all the words of its name, as "Ann (again)" has. */
    private Set<Line> repeats(List<Line> lines) {
        Map<Counts, List<List<String>>> namesByCounts = new HashMap<>();
        Set<Line> repeats = new HashSet<>();
        for (Line line : where(lines, this::isSigned)) {
            List<String> words = CellReader.words(name(line));
            List<List<String>> earlier = namesByCounts.computeIfAbsent(counts(line), any -> new ArrayList<>());
            if (earlier.stream().anyMatch(words::containsAll)) {
                repeats.add(line);
            }
            earlier.add(words);
        }
        return repeats;
    }

    /** A form that asks for no name still has the time. Its counts then say who it was, if they are rare enough. */
    private boolean isSigned(Line line) {
        return !name(line).isEmpty()
                || (line.isTimed() && chances().map(counts(line)::chance).orElse(1.0) < HARDLY);
    }

    /** In a form, the earlier lines of the few who sent it again. */
    private Set<Line> corrected(List<Line> lines) {
        Map<String, Line> latest = new HashMap<>();
        Set<Line> earlier =
                new HashSet<>(where(lines, line -> line.isTimed() && !name(line).isEmpty()));
        lines.forEach(line -> latest.put(name(line), line));
        earlier.removeAll(Set.copyOf(latest.values()));
        return earlier.size() < latest.size() ? earlier : Set.of();
    }

    /** All but the last of three or more lines that only rise, or of two that have one name. */
    private Set<Line> runningTotals(List<Line> lines) {
        List<List<Line>> runs = new ArrayList<>(lines.stream()
                .filter(line -> !name(line).isEmpty())
                .collect(Collectors.groupingBy(this::name))
                .values());
        runs.add(lines.size() > 2 ? lines : List.of());
        return runs.stream()
                .filter(run -> IntStream.range(1, run.size())
                        .allMatch(i -> counts(run.get(i)).isAbove(counts(run.get(i - 1)))))
                .flatMap(run -> run.stream().limit(Math.max(0, run.size() - 1)))
                .collect(Collectors.toSet());
    }

    /** One line with far more trials than every other, or a few at the ends. Several honest sizes are mixed. */
    private List<Line> large(List<Line> lines) {
        List<Line> falling = lines.stream()
                .sorted(Comparator.comparingLong(this::trials).reversed())
                .toList();
        for (int few = Math.min(MOST_SUMMARIES, lines.size() / 2); few > 0; few--) {
            List<Line> largest = falling.subList(0, few);
            boolean areLast = lines.subList(lines.size() - few, lines.size()).containsAll(largest);
            if ((few == 1 || areLast) && Counts.isFarMore(trials(falling.get(few - 1)), trials(falling.get(few)))) {
                return largest;
            }
        }
        return List.of();
    }

    /** The last line is set beside those before it, and so on back while it is one. The first may be an example. */
    private List<Line> summaries(List<Line> lines) {
        int end = lines.size();
        while (end > 1
                && end > lines.size() - MOST_SUMMARIES
                && isSummary(lines.get(end - 1), lines.subList(0, end - 1))) {
            end--;
        }
        boolean isFirst = end > 1 && isSummary(lines.get(0), lines.subList(1, end));
        return Stream.concat(
                        lines.stream().limit(isFirst ? 1 : 0), lines.stream().skip(end))
                .toList();
    }

    /** Whether it is the expected counts, or the others' sum, average, percentages, highest or lowest. */
    private boolean isSummary(Line line, List<Line> others) {
        Counts own = counts(line);
        Counts sum = Counts.sum(others, headings.places());
        IntToDoubleFunction share = i -> (double) sum.values().get(i) / sum.trials();
        IntToDoubleFunction chance = chances().orElse(share);
        IntFunction<LongStream> column =
                i -> others.stream().mapToLong(other -> counts(other).values().get(i));
        Stream<IntToDoubleFunction> ofOthers = Stream.of(
                i -> (double) sum.values().get(i) / others.size(),
                i -> 100 * share.applyAsDouble(i),
                i -> column.apply(i).max().orElseThrow(),
                i -> column.apply(i).min().orElseThrow());
        boolean isJustThat = own.isJust(i -> own.trials() * chance.applyAsDouble(i))
                || (others.size() > 1 && ofOthers.anyMatch(own::isJust));
        boolean isLarger = others.stream().allMatch(other -> own.trials() > 1.2 * trials(other)) && others.size() > 1;
        boolean isNearSum = others.size() > 1
                && own.isNear(sum)
                && others.stream().allMatch(other -> own.trials() > trials(other) + 2);
        boolean isUnlikely =
                isLarger || own.chance(chance) < HARDLY || name(line).matches("max|min");
        return isNearSum || (isJustThat && isUnlikely);
    }

    private Optional<IntToDoubleFunction> chances() {
        double all = headings.line().sheet().experiment().allWays();
        return ways().map(ways -> i -> ways.get(i) / all);
    }

    /** Of the outcome at each place, where there is one place for each and the chances are known. */
    private Optional<List<Long>> ways() {
        Experiment experiment = headings.line().sheet().experiment();
        List<Integer> outcomes = headings.outcomes();
        if (!experiment.hasKnownChances()
                || outcomes.size() != experiment.outcomes().size()
                || outcomes.contains(Headings.ALL_TRIALS)) {
            return Optional.empty();
        }
        return Optional.of(headings.exist() ? map(outcomes, experiment.ways()::get) : experiment.ways());
    }
}
