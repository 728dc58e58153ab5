package potluck.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.engine.Contest;

/**
 * What every possible run of outcomes scores in a few rounds of a contest, so that one look-up plays them all. A run's
 * result is a byte, in which each round has some bits of its own.
 *
 * @param bits how many of the byte's bits are in use
 */
@SuppressWarnings("ArrayRecordComponent") // Speed is the point, and groups are never compared.
record RoundGroup(List<Hit> hits, int bits, byte[] results) {
    /** One way to score in a round: it has happened if a result's bits under the mask are this pattern. */
    record Hit(int round, int points, int mask, int pattern) {
        Hit shifted(int bits) {
            return new Hit(round, points, mask << bits, pattern << bits);
        }
    }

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

    /** A round's result is the place of its points among the different points that it can give. A miss is 0. */
    private static RoundGroup ofRound(Contest contest, int round) {
        List<Integer> points = new ArrayList<>(List.of(0));
        byte[] results = new byte[contest.outcomes()];
        for (int outcome = 0; outcome < results.length; outcome++) {
            Integer scored = contest.points(round, outcome);
            if (!points.contains(scored)) {
                points.add(scored);
            }
            results[outcome] = (byte) points.indexOf(scored);
        }
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(points.size() - 1);
        if (bits > Byte.SIZE || results.length > Draws.LARGEST_BOUND) {
            throw new IllegalArgumentException("Round " + round + " has too many outcomes to simulate");
        }
        List<Hit> hits = IntStream.range(1, points.size())
                .mapToObj(place -> new Hit(round, points.get(place), (1 << bits) - 1, place))
                .toList();
        return new RoundGroup(hits, bits, results);
    }

    private boolean hasRoomFor(RoundGroup next) {
        return (long) results.length * next.results.length <= Draws.LARGEST_BOUND && bits + next.bits <= Byte.SIZE;
    }

    private RoundGroup then(RoundGroup next) {
        byte[] joined = new byte[results.length * next.results.length];
        for (int run = 0; run < joined.length; run++) {
            joined[run] = (byte) (results[run % results.length] | (next.results[run / results.length] << bits));
        }
        List<Hit> both = Stream.concat(hits.stream(), next.hits.stream().map(hit -> hit.shifted(bits)))
                .toList();
        return new RoundGroup(both, bits + next.bits, joined);
    }
}
