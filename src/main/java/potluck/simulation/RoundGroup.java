package potluck.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import potluck.engine.Contest;

/**
 * What every possible run of outcomes scores in a few rounds of a contest, so that one look-up plays them all.
 *
 * @param results each different way that the rounds can go, as the points in each round
 * @param resultOfRun for each equally likely run, its place among the results
 */
@SuppressWarnings("ArrayRecordComponent") // Speed is the point, and groups are never compared.
record RoundGroup(List<List<Integer>> results, byte[] resultOfRun) {
    private static final int MOST_RESULTS = 1 << Byte.SIZE;

    /** The whole contest, in order. */
    static List<RoundGroup> all(Contest contest) {
        List<RoundGroup> groups = new ArrayList<>(List.of(ofRound(contest, 1)));
        for (int round = 2; round <= contest.rounds(); round++) {
            RoundGroup next = ofRound(contest, round);
            int last = groups.size() - 1;
            if (groups.get(last).hasRoomFor(next)) {
                groups.set(last, groups.get(last).then(next));
            } else {
                groups.add(next);
            }
        }
        return groups;
    }

    private static RoundGroup ofRound(Contest contest, int round) {
        List<Integer> points = new ArrayList<>();
        byte[] resultOfRun = new byte[contest.outcomes()];
        for (int outcome = 0; outcome < resultOfRun.length; outcome++) {
            Integer scored = contest.points(round, outcome);
            if (!points.contains(scored)) {
                points.add(scored);
            }
            resultOfRun[outcome] = (byte) points.indexOf(scored);
        }
        if (points.size() > MOST_RESULTS || resultOfRun.length > Draws.LARGEST_BOUND) {
            throw new IllegalArgumentException("Round " + round + " has too many outcomes to simulate");
        }
        return new RoundGroup(points.stream().map(List::of).toList(), resultOfRun);
    }

    private boolean hasRoomFor(RoundGroup next) {
        return (long) runs() * next.runs() <= Draws.LARGEST_BOUND
                && results.size() * next.results.size() <= MOST_RESULTS;
    }

    private RoundGroup then(RoundGroup next) {
        List<List<Integer>> both = new ArrayList<>();
        for (List<Integer> first : results) {
            next.results.forEach(second ->
                    both.add(Stream.concat(first.stream(), second.stream()).toList()));
        }
        byte[] joined = new byte[runs() * next.runs()];
        for (int run = 0; run < joined.length; run++) {
            joined[run] = (byte) (result(run / next.runs()) * next.results.size() + next.result(run % next.runs()));
        }
        return new RoundGroup(both, joined);
    }

    int runs() {
        return resultOfRun.length;
    }

    int result(int run) {
        return resultOfRun[run] & (MOST_RESULTS - 1);
    }

    /** The points of each result. */
    int[] totals() {
        return results.stream()
                .mapToInt(points -> points.stream().mapToInt(each -> each).sum())
                .toArray();
    }
}
