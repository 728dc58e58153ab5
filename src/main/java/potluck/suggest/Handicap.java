package potluck.suggest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import potluck.engine.Position;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.odds.Solver;
import potluck.setup.Setting;
import potluck.setup.Setup;

/** Sets a game's handicap so that its chances are as near their aim as they can be. */
final class Handicap {
    private Handicap() {}

    /** One that the players have set themselves is left as it is. */
    static Setup tuned(Setup setup) {
        Rules rules = setup.type().rules(setup);
        return setup.type()
                .handicap()
                .filter(handicap -> !setup.has(handicap))
                .map(handicap -> setup.withTyped(
                        handicap, rules instanceof Race race ? headStarts(race) : rivalsPath(setup, handicap)))
                .orElse(setup);
    }

    /** Gives the weakest seat one more, again and again, and stops as soon as that is fair enough. */
    private static String headStarts(Race race) {
        Solver solver = Solver.of(race);
        List<Integer> starts = new ArrayList<>(race.start().scores());
        List<Integer> best = List.copyOf(starts);
        double least = 1;
        while (least > Suggestion.SEAT_SLACK && starts.contains(0) && !starts.contains(race.goal())) {
            List<Double> wins = solver.chances(new Position(0, starts)).wins();
            if (Suggestion.unevenness(wins) < least) {
                least = Suggestion.unevenness(wins);
                best = List.copyOf(starts);
            }
            int weakest = wins.lastIndexOf(Collections.min(wins));
            starts.set(weakest, starts.get(weakest) + 1);
        }
        return best.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    /** A rival that has made some of the longest path stands for any shorter one, so one solver tries them all. */
    private static String rivalsPath(Setup setup, Setting<?> path) {
        int longest = path.type().max();
        Rules rules = setup.type().rules(setup.withTyped(path, String.valueOf(longest)));
        Solver solver = Solver.of(rules);
        ToDoubleFunction<Integer> error =
                length -> Math.abs(solver.chances(new Position(0, rules.start().scores(), longest - length))
                                .wins()
                                .get(0)
                        - Suggestion.TEAM_AIM);
        return String.valueOf(Collections.min(
                IntStream.rangeClosed(path.type().min(), longest).boxed().toList(), Comparator.comparingDouble(error)));
    }
}
