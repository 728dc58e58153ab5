package potluck.suggest;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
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
        if (odds.chances().unfairness() > 1 + ROUNDING) {
            misses.add(odds.chances().unfairnessInWords().toString());
        }
        return misses;
    }

    /** As a share of the length that is aimed for. */
    double lengthError() {
        return minutes.isPresent() ? Math.abs(typicalMinutes() / minutes.getAsInt() - 1) : 0;
    }
}
