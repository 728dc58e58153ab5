package potluck.odds;

import static potluck.text.Sentence.say;

import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.engine.TeamRace;
import potluck.text.Sentence;
import potluck.text.UserText;

/** Finds races that could never end, or practically never. */
public final class LengthCheck {
    private static final int MOST_TURNS_FROM_THE_START = 1_000;

    /** A head start can hide a score that takes ages to leave, and that would make the odds' tail endless. */
    private static final int MOST_TURNS_FROM_ANYWHERE = 5_000;

    private LengthCheck() {}

    /** Why the rules cannot be played, if they cannot. */
    public static Optional<Sentence> problem(Rules rules) {
        if (rules instanceof TeamRace team && !new TeamMoves(team).mustEnd()) {
            return Optional.of(say(
                    "This game might never end: the {rival} need not arrive.",
                    UserText.word(team.rivalName().toString())));
        }
        if (!(rules instanceof Race race)) {
            return Optional.empty();
        }
        SoloRace solo = new SoloRace(race);
        if (solo.isSurelyUnder(MOST_TURNS_FROM_THE_START)) {
            return Optional.empty();
        }
        return solo.deadEnd()
                .map(race::describeDeadEnd)
                .or(() -> solo.meanTurns().entrySet().stream()
                        .flatMap(each -> tooSlow(race, each.getKey(), each.getValue()).stream())
                        .findFirst());
    }

    private static Optional<Sentence> tooSlow(Race race, int score, BigFraction mean) {
        int limit = race.start().scores().contains(score) ? MOST_TURNS_FROM_THE_START : MOST_TURNS_FROM_ANYWHERE;
        if (mean.compareTo(BigFraction.of(limit)) <= 0) {
            return Optional.empty();
        }
        Sentence turns = mean.doubleValue() < 1e15
                ? say("about {turns}", Unit.ofTurns(race).count((long) Math.ceil(mean.doubleValue())))
                : say("over a million billion {turns}", Unit.ofTurns(race).plural());
        return Optional.of(say(
                "This game would practically never end: from {score}, one player alone needs {turns} on average."
                        + " The limit is {limit}.",
                race.describeScore(score),
                turns,
                limit));
    }
}
