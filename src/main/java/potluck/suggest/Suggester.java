package potluck.suggest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.engine.Rules;
import potluck.odds.LengthCheck;
import potluck.odds.Solver;
import potluck.setup.Setup;

/** Searches a game's house rules, with the exact solver, for a fair game of about the length that is asked for. */
public final class Suggester {
    public static final int USUAL_MINUTES = 5;
    public static final int MOST_MINUTES = 30;

    private static final int MOST_SUGGESTIONS = 3;

    /** The handicap shifts a game's length, so this many to each side of the right length are tried too. */
    private static final int NEIGHBOURS = 4;

    /** A length that is out by no more than this share is no reason to go further from the classic game. */
    private static final double NEAR = 0.1;

    private static final Comparator<Suggestion> BY_AIMS = Comparator.<Suggestion>comparingInt(
                    each -> each.misses().size())
            .thenComparingDouble(each -> each.misses().isEmpty() ? 0 : error(each))
            .thenComparingDouble(each -> Math.max(NEAR, each.lengthError()));

    private Suggester() {}

    /** What is chosen in the set-up stays, but for its size. */
    public static List<Suggestion> search(Setup start, int minutes) {
        return search(start.type().variations(start).stream(), minutes, MOST_SUGGESTIONS);
    }

    /** The best of each series, the best first. It takes no more series than it needs. */
    public static List<Suggestion> search(Stream<List<Setup>> variations, int minutes, int most) {
        List<Suggestion> found = new ArrayList<>();
        Iterator<List<Setup>> series = variations.iterator();
        while (found.stream().filter(Suggester::isGood).count() < most && series.hasNext()) {
            bestOf(series.next(), minutes).ifPresent(found::add);
        }
        boolean anyMeetsEveryAim = found.stream().anyMatch(each -> each.misses().isEmpty());
        return found.stream()
                .filter(each -> each.misses().isEmpty() || !anyMeetsEveryAim)
                .sorted(BY_AIMS)
                .distinct()
                .limit(most)
                .toList();
    }

    /** The rules as they are, or with the handicap set so that they are fair. */
    public static Suggestion measure(Setup setup, boolean makeFair) {
        Rules rules = setup.rules();
        Optional<Suggestion> fair = makeFair ? tuned(setup, OptionalInt.empty()) : Optional.empty();
        return fair.orElseGet(() -> new Suggestion(setup, Solver.of(rules).odds(), OptionalInt.empty()));
    }

    private static boolean isGood(Suggestion suggestion) {
        return suggestion.misses().isEmpty() && suggestion.lengthError() <= NEAR;
    }

    /** Halves its way to the first of the series that is long enough, and chooses among that and its neighbours. */
    private static Optional<Suggestion> bestOf(List<Setup> series, int minutes) {
        Map<Integer, Optional<Suggestion>> known = new HashMap<>();
        IntFunction<Optional<Suggestion>> at =
                place -> known.computeIfAbsent(place, any -> tuned(series.get(place), OptionalInt.of(minutes)));
        int low = 0;
        int high = series.size() - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            Optional<Suggestion> tried = at.apply(middle);
            if (tried.isPresent() && tried.get().typicalMinutes() < minutes) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return IntStream.range(Math.max(0, low - NEIGHBOURS), Math.min(series.size(), low + NEIGHBOURS + 1))
                .mapToObj(at)
                .flatMap(Optional::stream)
                .min(BY_AIMS.thenComparingInt(each -> each.setup().typed().size())
                        .thenComparingDouble(Suggestion::lengthError));
    }

    /** Empty for rules that might not end, before the handicap is set or after. */
    private static Optional<Suggestion> tuned(Setup setup, OptionalInt minutes) {
        return Optional.of(setup)
                .filter(Suggester::ends)
                .map(Handicap::tuned)
                .filter(Suggester::ends)
                .map(fair ->
                        new Suggestion(fair, Solver.of(fair.type().rules(fair)).odds(), minutes));
    }

    private static boolean ends(Setup setup) {
        return LengthCheck.problem(setup.type().rules(setup)).isEmpty();
    }

    /** Each error counts as a multiple of what is allowed. */
    private static double error(Suggestion suggestion) {
        return Math.max(1, suggestion.lengthError() / Suggestion.LENGTH_SLACK)
                + Math.max(1, suggestion.odds().chances().unfairness());
    }
}
