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
import potluck.odds.WinChances;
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
        double least = Double.MAX_VALUE;
        while (least > 1 && starts.contains(0) && !starts.contains(race.goal())) {
            WinChances chances = solver.chances(new Position(0, starts));
            if (chances.unfairness() < least) {
                least = chances.unfairness();
                best = List.copyOf(starts);
            }
            List<Double> wins = chances.wins();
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
                length -> solver.chances(new Position(0, rules.start().scores(), longest - length))
                        .unfairness();
        return String.valueOf(Collections.min(
                IntStream.rangeClosed(path.type().min(), longest).boxed().toList(), Comparator.comparingDouble(error)));
    }
}
