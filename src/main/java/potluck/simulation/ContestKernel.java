package potluck.simulation;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import potluck.engine.Contest;
import potluck.odds.Chances;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/**
 * Plays a contest from a table of each outcome's points in each round. The counts are of winners (with ties after the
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
        long[] counts = new long[size];
        int players = contest.players();
        for (int game = 0; game < games; game++) {
            int best = playFirstSeat(counts, random);
            int winner = 0;
            for (int seat = 1; seat < players; seat++) {
                int score = playSeat(random);
                if (score >= best) {
                    winner = score > best ? seat : players;
                    best = score;
                }
            }
            counts[winner]++;
        }
        return counts;
    }

    private int playFirstSeat(long[] counts, UniformRandomProvider random) {
        int score = 0;
        for (int round = 0; round < points.length; round++) {
            int gain = roll(points[round], random);
            counts[hitsAt + round] += Integer.signum(gain);
            score += gain;
        }
        counts[scoresAt + score]++;
        return score;
    }

    private int playSeat(UniformRandomProvider random) {
        int score = 0;
        for (char[] round : points) {
            score += roll(round, random);
        }
        return score;
    }

    private static int roll(char[] round, UniformRandomProvider random) {
        return round[random.nextInt(round.length)];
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
