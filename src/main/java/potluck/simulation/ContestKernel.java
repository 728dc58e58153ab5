package potluck.simulation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.engine.Contest;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.odds.WinChances;

/**
 * Plays many contests side by side. The counts are of winners (with ties after the last seat), then of the first seat's
 * results in each group of rounds, then of its final scores. One seat keeps those to one sample a game.
 */
final class ContestKernel implements Kernel {
    private final Contest contest;
    private final List<RoundGroup> groups;
    private final int[][] totals;
    private final int scoresAt;
    private final int[] counts;
    private final int[] scores = new int[BATCH];
    private final int[] best = new int[BATCH];
    private final int[] winners = new int[BATCH];

    ContestKernel(Contest contest, List<RoundGroup> groups) {
        this.contest = contest;
        this.groups = groups;
        totals = groups.stream().map(RoundGroup::totals).toArray(int[][]::new);
        scoresAt = contest.players()
                + 1
                + Stream.of(totals).mapToInt(group -> group.length).sum();
        int highest = Stream.of(totals)
                .mapToInt(group -> IntStream.of(group).max().orElse(0))
                .sum();
        counts = new int[scoresAt + highest + 1];
    }

    @Override
    public void play(int games, Draws draws) {
        Arrays.fill(best, -1);
        for (int seat = 0; seat < contest.players(); seat++) {
            Arrays.fill(scores, 0);
            for (int group = 0, at = contest.players() + 1; group < totals.length; at += totals[group++].length) {
                int[] results = playGroup(games, group, draws);
                if (seat == 0) {
                    count(games, results, at);
                }
            }
            if (seat == 0) {
                count(games, scores, scoresAt);
            }
            compareWithBest(games, seat);
        }
        count(games, winners, 0);
    }

    /** Plays one seat's turns in every game, and returns each game's result. */
    private int[] playGroup(int games, int index, Draws draws) {
        RoundGroup group = groups.get(index);
        int[] points = totals[index];
        int[] drawn = draws.next(games, group.runs());
        for (int game = 0; game < games; game++) {
            drawn[game] = group.result(drawn[game]);
            scores[game] += points[drawn[game]];
        }
        return drawn;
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
    public Kernel copy() {
        return new ContestKernel(contest, groups);
    }

    @Override
    public int[] counts() {
        return counts;
    }

    @Override
    public Odds observed(long[] all, long games) {
        long[] hits = new long[contest.rounds()];
        int at = contest.players() + 1;
        int firstRound = 0;
        for (RoundGroup group : groups) {
            for (List<Integer> points : group.results()) {
                for (int i = 0; i < points.size(); i++) {
                    hits[firstRound + i] += points.get(i) > 0 ? all[at] : 0;
                }
                at++;
            }
            firstRound += group.results().get(0).size();
        }
        return Odds.ofContest(
                contest,
                new WinChances(contest.players(), Distribution.ofCounts(Arrays.copyOf(all, contest.players() + 1))),
                Distribution.ofCounts(Arrays.copyOfRange(all, scoresAt, all.length)),
                hits,
                games);
    }
}
