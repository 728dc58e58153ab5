package potluck.simulation;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import potluck.engine.Contest;
import potluck.odds.Chances;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/**
 * Plays many contests side by side, from a table of each outcome's points in each round. The counts are of winners (with ties after the
 * last seat), then of the first seat's hits by round, then of its final scores. One seat is enough for those, and keeps
 * them to one sample a game.
 */
final class ContestKernel implements Kernel {
    private final Contest contest;
    private final char[][] points;
    private final int hitsAt;
    private final int scoresAt;
    private final int size;

    ContestKernel(Contest contest) {
        this.contest = contest;
        points = new char[contest.rounds()][contest.outcomes()];
        for (int round = 0; round < points.length; round++) {
            for (int outcome = 0; outcome < contest.outcomes(); outcome++) {
                points[round][outcome] = (char) contest.points(round + 1, outcome);
            }
        }
        hitsAt = contest.players() + 1;
        scoresAt = hitsAt + contest.rounds();
        size = scoresAt + contest.highestScore() + 1;
    }

    @Override
    public long[] play(int games, UniformRandomProvider random) {
        Draws rolls = new Draws(random, contest.outcomes(), games);
        long[] counts = new long[size];
        int[] best = new int[games];
        for (int round = 0; round < points.length; round++) {
            counts[hitsAt + round] = playRound(points[round], rolls.next(games), best);
        }
        for (int score : best) {
            counts[scoresAt + score]++;
        }
        int[] winners = new int[games];
        for (int seat = 1; seat < contest.players(); seat++) {
            int[] scores = new int[games];
            for (char[] round : points) {
                playRound(round, rolls.next(games), scores);
            }
            challenge(seat, scores, best, winners);
        }
        for (int winner : winners) {
            counts[winner]++;
        }
        return counts;
    }

    /** Plays one seat's turn in every game, and returns the number of hits. */
    private static int playRound(char[] points, int[] outcomes, int[] scores) {
        int hits = 0;
        for (int game = 0; game < scores.length; game++) {
            int gain = points[outcomes[game]];
            scores[game] += gain;
            hits += Math.min(gain, 1);
        }
        return hits;
    }

    private void challenge(int seat, int[] scores, int[] best, int[] winners) {
        int tie = contest.players();
        for (int game = 0; game < scores.length; game++) {
            if (scores[game] >= best[game]) {
                winners[game] = scores[game] > best[game] ? seat : tie;
                best[game] = scores[game];
            }
        }
    }

    @Override
    public Odds observed(long[] counts, long games) {
        return Odds.ofContest(
                contest,
                new Chances(contest.players(), Distribution.ofCounts(Arrays.copyOf(counts, hitsAt))),
                Distribution.ofCounts(Arrays.copyOfRange(counts, scoresAt, size)),
                Arrays.copyOfRange(counts, hitsAt, scoresAt),
                games);
    }
}
