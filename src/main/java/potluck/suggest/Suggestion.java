package potluck.suggest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import potluck.engine.TeamRace;
import potluck.odds.Odds;
import potluck.setup.Setup;
import potluck.text.Words;

/**
 * A set of rules, measured against what a family asks for.
 *
 * @param minutes the length that is aimed for, if any
 */
public record Suggestion(Setup setup, Odds odds, OptionalInt minutes) {
    public static final int SECONDS_A_TURN = 5;

    static final double LENGTH_SLACK = 0.2;
    static final double SEAT_SLACK = 0.02;
    static final double TEAM_AIM = 0.8;

    private static final double TEAM_SLACK = 0.05;

    /** Lets a figure that is just on its limit on paper stay within it. */
    private static final double ROUNDING = 1e-9;

    public double typicalMinutes() {
        return minutesFor(odds.turns(50));
    }

    /** 19 games in 20 are over within this. */
    public double longMinutes() {
        return minutesFor(odds.turns(95));
    }

    private static double minutesFor(int turns) {
        return turns * SECONDS_A_TURN / 60.0;
    }

    /** The aims that these rules do not meet, in words. */
    public List<String> misses() {
        List<String> misses = new ArrayList<>();
        if (lengthError() > LENGTH_SLACK + ROUNDING) {
            misses.add("The typical game is not within 20% of " + Words.count(minutes.orElseThrow(), "minute") + ".");
        }
        if (minutes.isPresent() && longMinutes() > 2 * minutes.getAsInt() + ROUNDING) {
            misses.add("More than 1 game in 20 lasts over " + Words.count(2L * minutes.getAsInt(), "minute") + ".");
        }
        if (unfairness() > 1 + ROUNDING) {
            misses.add(
                    odds.rules() instanceof TeamRace
                            ? "The team's chance is not from 75% to 85%."
                            : "Not every seat is within 2 percentage points of an even share.");
        }
        return misses;
    }

    /** As a share of the length that is aimed for. */
    double lengthError() {
        return minutes.isPresent() ? Math.abs(typicalMinutes() / minutes.getAsInt() - 1) : 0;
    }

    /** 1 is as far from the aim as is allowed. Seats that can tie have equal chances already. */
    double unfairness() {
        List<Double> wins = odds.chances().wins();
        if (odds.rules() instanceof TeamRace) {
            return Math.abs(wins.get(0) - TEAM_AIM) / TEAM_SLACK;
        }
        return odds.rules().canTie() ? 0 : unevenness(wins) / SEAT_SLACK;
    }

    /** How far the furthest seat is from an even share. */
    static double unevenness(List<Double> wins) {
        return Math.max(Collections.max(wins) - 1.0 / wins.size(), 1.0 / wins.size() - Collections.min(wins));
    }
}
