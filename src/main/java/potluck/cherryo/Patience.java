package potluck.cherryo;

import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import potluck.engine.Words;
import potluck.odds.Solo;

/** Objects to rules under which a game could never end, or practically never. */
final class Patience {
    private static final int FROM_THE_START = 1_000;

    /** A lucky start can hide a basket that takes ages to leave, and that would make the odds' tail endless. */
    private static final int FROM_ANYWHERE = 5_000;

    private Patience() {}

    static Optional<String> objectionTo(CherryORules rules) {
        Solo solo = new Solo(rules);
        return solo.deadEnd()
                .map(basket -> "This game might never end: from a basket of " + basket
                        + ", no run of spins can empty a tree of " + rules.goal() + ".")
                .or(() -> solo.meanTurns().entrySet().stream()
                        .flatMap(each -> tooSlow(rules, each.getKey(), each.getValue()).stream())
                        .findFirst());
    }

    private static Optional<String> tooSlow(CherryORules rules, int basket, BigFraction mean) {
        int limit = rules.headStart().contains(basket) ? FROM_THE_START : FROM_ANYWHERE;
        if (mean.compareTo(BigFraction.of(limit)) <= 0) {
            return Optional.empty();
        }
        String spins = mean.doubleValue() < 1e15
                ? "about " + Words.number((long) Math.ceil(mean.doubleValue()))
                : "over a million billion";
        return Optional.of("This game would practically never end: from a basket of " + basket
                + ", one player alone needs " + spins + " spins on average. The limit is " + Words.number(limit) + ".");
    }
}
