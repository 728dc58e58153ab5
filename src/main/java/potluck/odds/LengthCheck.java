package potluck.odds;

import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.engine.TeamRace;
import potluck.text.UserText;
import potluck.text.Words;

/** Finds races that could never end, or practically never. */
public final class LengthCheck {
    private static final int MOST_TURNS_FROM_THE_START = 1_000;

    /** A head start can hide a score that takes ages to leave, and that would make the odds' tail endless. */
    private static final int MOST_TURNS_FROM_ANYWHERE = 5_000;

    private LengthCheck() {}

    /** Why the rules cannot be played, if they cannot. */
    public static Optional<String> problem(Rules rules) {
        if (rules instanceof TeamRace team && !new TeamMoves(team).mustEnd()) {
            return Optional.of(
                    "This game might never end: the " + UserText.word(team.rivalName()) + " need not arrive.");
        }
        if (!(rules instanceof Race race)) {
            return Optional.empty();
        }
        SoloRace solo = new SoloRace(race);
        if (solo.isSurelyUnder(MOST_TURNS_FROM_THE_START)) {
            return Optional.empty();
        }
        return solo.deadEnd()
                .map(score -> "This game might never end: from " + race.describeScore(score) + ", no run of "
                        + Words.plural(race.action()) + " can " + race.describeGoal() + ".")
                .or(() -> solo.meanTurns().entrySet().stream()
                        .flatMap(each -> tooSlow(race, each.getKey(), each.getValue()).stream())
                        .findFirst());
    }

    private static Optional<String> tooSlow(Race race, int score, BigFraction mean) {
        int limit = race.start().scores().contains(score) ? MOST_TURNS_FROM_THE_START : MOST_TURNS_FROM_ANYWHERE;
        if (mean.compareTo(BigFraction.of(limit)) <= 0) {
            return Optional.empty();
        }
        String turns = mean.doubleValue() < 1e15
                ? "about " + Words.number((long) Math.ceil(mean.doubleValue()))
                : "over a million billion";
        return Optional.of("This game would practically never end: from " + race.describeScore(score)
                + ", one player alone needs " + turns + " " + Words.plural(race.action()) + " on average. The limit is "
                + Words.number(limit) + ".");
    }
}
