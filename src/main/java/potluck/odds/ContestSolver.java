package potluck.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import potluck.engine.Contest;
import potluck.engine.Position;

/** Adds up a contest's rounds into each player's distribution of final scores, and sees who is on top at each score. */
final class ContestSolver implements Solver {
    /** Higher scores are left out once the games that they could decide are rarer than this. */
    private static final double TAIL = 1e-12;

    private final Contest contest;

    /** For the last round and then each one before it, the chance of each number of points from there to the end. */
    private final List<double[]> toCome = new ArrayList<>(List.of(new double[] {1}));

    /** For each round in order, how many outcomes give each number of points. */
    private final List<Map<Integer, Integer>> ways;

    ContestSolver(Contest contest) {
        this.contest = contest;
        this.ways = IntStream.rangeClosed(1, contest.rounds())
                .mapToObj(this::waysToScore)
                .toList();
    }

    private Map<Integer, Integer> waysToScore(int round) {
        Map<Integer, Integer> byPoints = new TreeMap<>();
        // Big dice have thousands of misses a round, and counting those outside the map is far quicker.
        int misses = contest.outcomes();
        for (int outcome = 0; outcome < contest.outcomes(); outcome++) {
            int points = contest.points(round, outcome);
            if (points > 0) {
                byPoints.merge(points, 1, Integer::sum);
                misses--;
            }
        }
        byPoints.put(0, misses);
        return byPoints;
    }

    @Override
    public Odds odds() {
        long[] hits = ways.stream()
                .mapToLong(round -> contest.outcomes() - round.getOrDefault(0, 0))
                .toArray();
        double[] score = {1};
        for (int round = 1; round <= contest.rounds(); round++) {
            score = addRound(score, round);
        }
        WinChances chances = highestOf(contest.start(), Collections.nCopies(contest.players(), score), 0);
        return Odds.ofContest(contest, chances, new Distribution(score), hits, contest.outcomes());
    }

    @Override
    public WinChances chances(Position position) {
        if (contest.isOver(position) || contest.players() == 1) {
            return WinChances.Seats.settled(contest, position);
        }
        List<double[]> points = IntStream.range(0, contest.players())
                .mapToObj(seat -> pointsFrom(position.round() + (seat < position.seat() ? 1 : 0)))
                .toList();
        return highestOf(position, points, TAIL);
    }

    private synchronized double[] pointsFrom(int firstRound) {
        int roundsLeft = contest.rounds() - firstRound + 1;
        for (int known = toCome.size() - 1; known < roundsLeft; known++) {
            toCome.add(addRound(toCome.get(known), contest.rounds() - known));
        }
        return toCome.get(roundsLeft);
    }

    private double[] addRound(double[] before, int round) {
        Map<Integer, Integer> byPoints = ways.get(round - 1);
        double[] after = new double[before.length + Collections.max(byPoints.keySet())];
        byPoints.forEach((points, count) -> {
            double chance = (double) count / contest.outcomes();
            for (int score = 0; score < before.length; score++) {
                after[score + points] += before[score] * chance;
            }
        });
        return after;
    }

    /** Given each seat's chance of each number of points to come, takes every final score in turn as the best one. */
    private WinChances highestOf(Position position, List<double[]> points, double tail) {
        int players = points.size();
        int[] scores = position.scores().stream().mapToInt(score -> score).toArray();
        double[][] gains = points.toArray(double[][]::new);
        int highest = position.best() + gains[players - 1].length;
        double[] winner = new double[players + 1];
        double[] below = new double[players];
        double[] at = new double[players];
        for (int score = 0; score <= highest; score++) {
            double allBelow = 1;
            for (int seat = 0; seat < players; seat++) {
                int gain = score - scores[seat];
                below[seat] += at[seat];
                at[seat] = gain >= 0 && gain < gains[seat].length ? gains[seat][gain] : 0;
                allBelow *= below[seat];
            }
            // A result that has not turned up yet may still be possible, so it is looked for to the end.
            if (tail > 0 && allBelow > 1 - tail && Arrays.stream(winner).allMatch(chance -> chance > 0)) {
                break;
            }
            for (int seat = 0; seat < players; seat++) {
                winner[seat] += at[seat] == 0 ? 0 : at[seat] * othersBelow(seat, below);
            }
            winner[players] += shared(at, below);
        }
        return new WinChances.Seats(contest, new Distribution(winner));
    }

    private static double othersBelow(int seat, double[] below) {
        double chance = 1;
        for (int other = 0; other < below.length; other++) {
            chance *= other == seat ? 1 : below[other];
        }
        return chance;
    }

    /** The chance that two or more seats are at the score, and the rest below it. */
    private static double shared(double[] at, double[] below) {
        double none = 1;
        double one = 0;
        double several = 0;
        for (int seat = 0; seat < at.length; seat++) {
            several = several * (below[seat] + at[seat]) + one * at[seat];
            one = one * below[seat] + none * at[seat];
            none *= below[seat];
        }
        return several;
    }
}
