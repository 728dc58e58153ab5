package potluck.suggest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    private final Setup start;
    private final int minutes;
    /** Of the lengths that would do, the one nearest to that of the game as it stands. */
    private final double aim;

    private final Map<Setup, Optional<Suggestion>> tried = new HashMap<>();

    private Suggester(Setup start, int minutes) {
        this.start = start;
        this.minutes = minutes;
        double usual = measure(start.classic(), false).typicalMinutes();
        this.aim = Math.max(
                minutes * (1 - Suggestion.LENGTH_SLACK), Math.min(minutes * (1 + Suggestion.LENGTH_SLACK), usual));
    }

    /** The best of each series of variations, the best first. What is chosen in the set-up stays, but for its size. */
    public static List<Suggestion> search(Setup start, int minutes) {
        return new Suggester(start, minutes).search();
    }

    /** The rules as they are, or with the handicap set so that they are fair. */
    public static Suggestion measure(Setup setup, boolean makeFair) {
        Rules rules = setup.rules();
        Optional<Suggestion> fair = makeFair ? solved(Handicap.tuned(setup), OptionalInt.empty()) : Optional.empty();
        return fair.orElseGet(() -> new Suggestion(setup, Solver.of(rules).odds(), OptionalInt.empty()));
    }

    private List<Suggestion> search() {
        Comparator<Suggestion> byMisses = Comparator.<Suggestion>comparingInt(
                        each -> each.misses().size())
                .thenComparingDouble(each -> each.misses().isEmpty() ? 0 : Suggester.error(each));
        List<Suggestion> found = new ArrayList<>();
        for (List<Setup> series : start.type().variations(start)) {
            if (found.stream().filter(each -> each.misses().isEmpty()).count() < MOST_SUGGESTIONS) {
                aboutTheRightLength(series)
                        .min(byMisses.thenComparingDouble(this::distance))
                        .ifPresent(found::add);
            }
        }
        boolean anyMeetsEveryAim = found.stream().anyMatch(each -> each.misses().isEmpty());
        return found.stream()
                .filter(each -> each.misses().isEmpty() || !anyMeetsEveryAim)
                .distinct()
                .sorted(byMisses)
                .limit(MOST_SUGGESTIONS)
                .toList();
    }

    /** Halves its way to the first of the series that is long enough, and gives that and its neighbours. */
    private Stream<Suggestion> aboutTheRightLength(List<Setup> series) {
        int low = 0;
        int high = series.size() - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (tuned(series.get(middle))
                    .filter(each -> each.typicalMinutes() < aim)
                    .isPresent()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return series.subList(Math.max(0, low - NEIGHBOURS), Math.min(series.size(), low + NEIGHBOURS + 1)).stream()
                .flatMap(setup -> tuned(setup).stream());
    }

    private Optional<Suggestion> tuned(Setup variation) {
        return tried.computeIfAbsent(
                variation,
                setup -> LengthCheck.problem(setup.type().rules(setup)).isPresent()
                        ? Optional.empty()
                        : solved(Handicap.tuned(setup), OptionalInt.of(minutes)));
    }

    private static Optional<Suggestion> solved(Setup setup, OptionalInt minutes) {
        Rules rules = setup.type().rules(setup);
        return LengthCheck.problem(rules).isPresent()
                ? Optional.empty()
                : Optional.of(new Suggestion(setup, Solver.of(rules).odds(), minutes));
    }

    /** Each error counts as a multiple of what is allowed. */
    private static double error(Suggestion suggestion) {
        return Math.max(1, suggestion.lengthError() / Suggestion.LENGTH_SLACK)
                + Math.max(1, suggestion.odds().chances().unfairness());
    }

    /** How far the rules' numbers are from the classic game's, in all. */
    private double distance(Suggestion suggestion) {
        Map<String, Object> classic =
                Setup.of(start.type()).withPlayers(start.players()).json();
        return suggestion.setup().json().entrySet().stream()
                .mapToDouble(setting -> Math.abs(sum(setting.getValue()) - sum(classic.get(setting.getKey()))))
                .sum();
    }

    private static double sum(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().mapToDouble(Suggester::sum).sum();
        }
        return value instanceof Integer number ? number : 0;
    }
}
