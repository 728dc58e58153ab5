package potluck.odds;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import potluck.engine.Race;
import potluck.engine.Rules;

/**
 * One player's race as a Markov chain, from the tables that the solver uses. Both lists run from a score of 0 to the
 * goal.
 *
 * @param transitions the chance that one turn leads from a row's score to a column's
 * @param meanTurns still to play. Empty for a score from which the player might never finish
 */
public record Chain(List<List<BigFraction>> transitions, List<Optional<BigFraction>> meanTurns) {
    /** Only a race has one. */
    public static Optional<Chain> of(Rules rules) {
        return rules instanceof Race race ? Optional.of(of(race)) : Optional.empty();
    }

    private static Chain of(Race race) {
        Transitions steps = new Transitions(race);
        int goal = race.goal();
        List<Integer> scores = IntStream.rangeClosed(0, goal).boxed().toList();
        List<BitSet> reach =
                scores.stream().map(score -> steps.reachable(List.of(score))).toList();
        List<Integer> sureToFinish = scores.stream()
                .filter(score -> reach.get(score).stream()
                        .allMatch(later -> reach.get(later).get(goal)))
                .toList();
        Map<Integer, BigFraction> means = new HashMap<>(new SoloRace(race, sureToFinish).meanTurns());
        means.put(goal, BigFraction.ZERO);
        Stream<Optional<BigFraction>> meanTurns = scores.stream().map(score -> Optional.ofNullable(means.get(score)));
        return new Chain(scores.stream().map(score -> row(race, steps, score)).toList(), meanTurns.toList());
    }

    private static List<BigFraction> row(Race race, Transitions steps, int score) {
        List<BigFraction> row = new ArrayList<>(Collections.nCopies(race.goal() + 1, BigFraction.ZERO));
        if (score == race.goal()) {
            row.set(score, BigFraction.ONE);
        } else {
            Stream.of(steps.from(score))
                    .forEach(step -> row.set(step.to(), BigFraction.of(step.ways(), race.outcomes())));
        }
        return row;
    }
}
