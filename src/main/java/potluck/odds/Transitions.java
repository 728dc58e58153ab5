package potluck.odds;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import potluck.engine.Race;

/** Where one turn of a race can lead from each score, and by how many outcomes. */
final class Transitions {
    /** So many of a turn's outcomes lead to this score. */
    record Step(int to, int ways) {}

    private final Step[][] steps;
    private final int outcomes;

    Transitions(Race race) {
        outcomes = race.outcomes();
        steps = new Step[race.goal()][];
        for (int score = 0; score < race.goal(); score++) {
            int[] ways = new int[race.goal() + 1];
            for (int outcome = 0; outcome < race.outcomes(); outcome++) {
                ways[race.move(score, outcome)]++;
            }
            steps[score] = IntStream.range(0, ways.length)
                    .filter(to -> ways[to] > 0)
                    .mapToObj(to -> new Step(to, ways[to]))
                    .toArray(Step[]::new);
        }
    }

    Step[] from(int score) {
        return steps[score];
    }

    /** The average, over where one turn leads from a score, of a figure that each score has. */
    double average(int score, double[] figures) {
        double sum = 0;
        for (Step step : steps[score]) {
            sum += step.ways() * figures[step.to()];
        }
        return sum / outcomes;
    }

    /** The scores that a player could ever have, starting from any of the given ones. */
    BitSet reachable(List<Integer> starts) {
        BitSet seen = new BitSet();
        Deque<Integer> open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            int score = open.pop();
            if (!seen.get(score) && score < steps.length) {
                Arrays.stream(steps[score]).forEach(step -> open.push(step.to()));
            }
            seen.set(score);
        }
        return seen;
    }
}
