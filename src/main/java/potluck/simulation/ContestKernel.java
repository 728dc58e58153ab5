package potluck.simulation;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import potluck.engine.Contest;
import potluck.odds.Chances;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/**
 * Plays many contests side by side. The counts are of winners (with ties after the last seat), then of the first seat's
 * hits by round, then of its final scores. One seat is enough for those, and keeps them to one sample a game.
 */
final class ContestKernel implements Kernel {
    private final Contest contest;
    private final int[][] points;
    private final Draws rolls;
    private final int hitsAt;
    private final int scoresAt;
    private final long[] counts;
    private final int[] scores = new int[BATCH];
    private final int[] best = new int[BATCH];
    private final int[] winners = new int[BATCH];

    ContestKernel(Contest contest, int[][] points) {
        this.contest = contest;
        this.points = points;
        rolls = new Draws(contest.outcomes());
        hitsAt = contest.players() + 1;
        scoresAt = hitsAt + contest.rounds();
        counts = new long[scoresAt + contest.highestScore() + 1];
    }

    /** Each outcome's points in each round. */
    static int[][] points(Contest contest) {
        int[][] points = new int[contest.rounds()][contest.outcomes()];
        for (int round = 0; round < points.length; round++) {
            for (int outcome = 0; outcome < contest.outcomes(); outcome++) {
                points[round][outcome] = contest.points(round + 1, outcome);
            }
        }
        return points;
    }

    @Override
    public void play(int games, UniformRandomProvider random) {
        Arrays.fill(best, -1);
        for (int seat = 0; seat < contest.players(); seat++) {
            Arrays.fill(scores, 0);
            for (int round = 0; round < points.length; round++) {
                int hits = playRound(games, points[round], rolls.next(games, random));
                counts[hitsAt + round] += seat == 0 ? hits : 0;
            }
            if (seat == 0) {
                count(games, scores, scoresAt);
            }
            challenge(games, seat);
        }
        count(games, winners, 0);
    }

    /** Plays one seat's turn in every game, and returns the number of hits. */
    private int playRound(int games, int[] round, int[] outcomes) {
        int hits = 0;
        for (int game = 0; game < games; game++) {
            int gain = round[outcomes[game]];
            scores[game] += gain;
            hits += Math.min(gain, 1);
        }
        return hits;
    }

    private void challenge(int games, int seat) {
        int tie = contest.players();
        for (int game = 0; game < games; game++) {
            if (scores[game] >= best[game]) {
                winners[game] = scores[game] > best[game] ? seat : tie;
                best[game] = scores[game];
            }
        }
    }

    private void count(int games, int[] values, int at) {
        for (int game = 0; game < games; game++) {
            counts[at + values[game]]++;
        }
    }

    @Override
    public Kernel twin() {
        return new ContestKernel(contest, points);
    }

    @Override
    public long[] counts() {
        return counts;
    }

    @Override
    public Odds observed(long[] all, long games) {
        return Odds.ofContest(
                contest,
                new Chances(contest.players(), Distribution.ofCounts(Arrays.copyOf(all, hitsAt))),
                Distribution.ofCounts(Arrays.copyOfRange(all, scoresAt, all.length)),
                Arrays.copyOfRange(all, hitsAt, scoresAt),
                games);
    }
}
