package potluck.suggest;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import potluck.odds.Odds;
import potluck.setup.Setup;
import potluck.text.Sentence;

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
    public List<Sentence> misses() {
        List<Sentence> misses = new ArrayList<>();
        if (lengthError() > LENGTH_SLACK + ROUNDING) {
            misses.add(say("The typical game is not within 20% of {count|# minute|# minutes}.", minutes.orElseThrow()));
        }
        if (minutes.isPresent() && longMinutes() > 2 * minutes.getAsInt() + ROUNDING) {
            misses.add(say("More than 1 game in 20 lasts over {count} minutes.", 2 * minutes.getAsInt()));
        }
        if (odds.chances().unfairness() > 1 + ROUNDING) {
            misses.add(odds.chances().unfairnessInWords());
        }
        return misses;
    }

    /** As a share of the length that is aimed for. */
    double lengthError() {
        return minutes.isPresent() ? Math.abs(typicalMinutes() / minutes.getAsInt() - 1) : 0;
    }
}
