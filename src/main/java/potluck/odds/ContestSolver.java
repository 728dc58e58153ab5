package potluck.odds;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import potluck.engine.Contest;
import potluck.engine.Position;

/** Adds up a contest's rounds into each player's distribution of final scores, and sees who is on top at each score. */
final class ContestSolver implements Solver {
    private final Contest contest;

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
        Chances chances = chances(Position.start(contest));
        return Odds.ofContest(contest, chances, new Distribution(pointsFrom(1)), hits, contest.outcomes());
    }

    @Override
    public Chances chances(Position position) {
        if (contest.isOver(position)) {
            return Chances.settled(position);
        }
        double[] afterThisRound = pointsFrom(position.round() + 1);
        double[] withThisRound = addRound(afterThisRound, position.round());
        int size = position.best() + withThisRound.length;
        double[][] finals = new double[contest.players()][size];
        for (int seat = 0; seat < finals.length; seat++) {
            double[] toCome = seat < position.seat() ? afterThisRound : withThisRound;
            System.arraycopy(toCome, 0, finals[seat], position.score(seat), toCome.length);
        }
        return highestOf(finals);
    }

    /** The chance of each number of points, from the given round to the last. */
    private double[] pointsFrom(int firstRound) {
        double[] points = {1};
        for (int round = firstRound; round <= contest.rounds(); round++) {
            points = addRound(points, round);
        }
        return points;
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

    /** Given each seat's chance of each final score, takes every score in turn as the one that nobody beats. */
    private static Chances highestOf(double[][] finals) {
        int players = finals.length;
        double[] winner = new double[players + 1];
        double[] below = new double[players];
        double[] at = new double[players];
        for (int score = 0; score < finals[0].length; score++) {
            for (int seat = 0; seat < players; seat++) {
                below[seat] += at[seat];
                at[seat] = finals[seat][score];
            }
            for (int seat = 0; seat < players; seat++) {
                winner[seat] += at[seat] * othersBelow(seat, below);
            }
            winner[players] += shared(at, below);
        }
        return new Chances(players, new Distribution(winner));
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
