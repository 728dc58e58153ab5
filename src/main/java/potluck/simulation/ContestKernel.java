package potluck.simulation;

import java.util.Arrays;
import java.util.List;
import potluck.engine.Contest;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.odds.WinChances;

/**
 * Plays many contests side by side. The counts are of winners (with ties after the last seat), then of the first seat's
 * hits by round, then of its final scores. One seat keeps those to one sample a game.
 */
final class ContestKernel implements Kernel {
    private final Contest contest;
    private final List<RoundGroup> groups;
    private final int hitsAt;
    private final int scoresAt;
    private final int[] counts;
    private final int[] scores = new int[BATCH];
    private final int[] best = new int[BATCH];
    private final int[] winners = new int[BATCH];

    ContestKernel(Contest contest, List<RoundGroup> groups) {
        this.contest = contest;
        this.groups = groups;
        hitsAt = contest.players() + 1;
        scoresAt = hitsAt + contest.rounds();
        int highest = groups.stream()
                .flatMap(group -> group.hits().stream())
                .mapToInt(RoundGroup.Hit::points)
                .sum();
        counts = new int[scoresAt + highest + 1];
    }

    @Override
    public void play(int games, Draws draws) {
        Arrays.fill(best, -1);
        for (int seat = 0; seat < contest.players(); seat++) {
            Arrays.fill(scores, 0);
            for (RoundGroup group : groups) {
                int[] results = lookUp(games, draws.next(games, group.results().length), group.results());
                for (RoundGroup.Hit hit : group.hits()) {
                    int hits = score(games, results, hit.mask(), hit.pattern(), hit.points());
                    counts[hitsAt + hit.round() - 1] += seat == 0 ? hits : 0;
                }
            }
            if (seat == 0) {
                count(games, scores, scoresAt);
            }
            compareWithBest(games, seat);
        }
        count(games, winners, 0);
    }

    /** Replaces each game's run with its result. */
    private static int[] lookUp(int games, int[] runs, byte[] results) {
        for (int game = 0; game < games; game++) {
            runs[game] = results[runs[game]];
        }
        return runs;
    }

    /** Returns the number of hits. With no "if", the processor can do this for several games at once. */
    private int score(int games, int[] results, int mask, int pattern, int points) {
        int hits = 0;
        for (int game = 0; game < games; game++) {
            int hit = (((results[game] & mask) ^ pattern) - 1) >>> (Integer.SIZE - 1);
            scores[game] += hit * points;
            hits += hit;
        }
        return hits;
    }

    /** By sign bits, since who is ahead is a toss-up that the processor would often guess wrong. */
    private void compareWithBest(int games, int seat) {
        int tie = contest.players();
        for (int game = 0; game < games; game++) {
            int lead = scores[game] - best[game];
            int ahead = -lead >> (Integer.SIZE - 1);
            int behind = lead >> (Integer.SIZE - 1);
            winners[game] = (ahead & seat) | (behind & winners[game]) | (~(ahead | behind) & tie);
            best[game] += ahead & lead;
        }
    }

    private void count(int games, int[] values, int at) {
        for (int game = 0; game < games; game++) {
            counts[at + values[game]]++;
        }
    }

    @Override
    public int[] counts() {
        return counts;
    }

    @Override
    public Odds observed(long[] all, long games) {
        return Odds.ofContest(
                contest,
                new WinChances.Seats(contest, Distribution.ofCounts(Arrays.copyOf(all, hitsAt))),
                Distribution.ofCounts(Arrays.copyOfRange(all, scoresAt, all.length)),
                Arrays.copyOfRange(all, hitsAt, scoresAt),
                games);
    }
}
