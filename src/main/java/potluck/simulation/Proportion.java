package potluck.simulation;

import static potluck.text.Sentence.say;

import java.util.Collections;
import java.util.List;
import org.apache.commons.statistics.distribution.BetaDistribution;
import potluck.text.Sentence;

/**
 * So many of so many games. The sums are the exact binomial ones (Clopper and Pearson's), so they hold for ten games as
 * well as for billions.
 */
public record Proportion(long count, long games) {
    /** Fair luck is called unfair no more often than once in this many runs. */
    public static final int FALSE_ALARM_ODDS = 1_000;

    private static final double EACH_SIDE = 0.025;

    /** The more comparisons there are, the stranger one of them has to be (Bonferroni's correction). */
    public static boolean areWithinLuck(List<Double> pValues) {
        return Collections.min(pValues) * pValues.size() * FALSE_ALARM_ODDS >= 1;
    }

    public double observed() {
        return (double) count / games;
    }

    /** The low end of the 95% interval for the true chance. */
    public double low() {
        return count == 0 ? 0 : atLeast().inverseCumulativeProbability(EACH_SIDE);
    }

    public double high() {
        return count == games ? 1 : atMost().inverseSurvivalProbability(EACH_SIDE);
    }

    /** Such as "12.50% to 20.25%". */
    public Sentence interval(int places) {
        return say("{low} to {high}", Sentence.percent(low(), places), Sentence.percent(high(), places));
    }

    /** How often luck alone would put the count this far to one side or the other, if this were the true chance. */
    public double pValue(double chance) {
        double soMany = count == 0 ? 1 : atLeast().cumulativeProbability(chance);
        double soFew = count == games ? 1 : atMost().survivalProbability(chance);
        return 2 * Math.min(soMany, soFew);
    }

    private BetaDistribution atLeast() {
        return BetaDistribution.of((double) count, games - count + 1.0);
    }

    private BetaDistribution atMost() {
        return BetaDistribution.of(count + 1.0, (double) (games - count));
    }
}
