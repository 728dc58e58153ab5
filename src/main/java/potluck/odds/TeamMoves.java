package potluck.odds;

import java.util.Arrays;
import java.util.stream.IntStream;
import potluck.engine.TeamRace;

/** A team race as a table: every standing has a number, and each outcome leads from one number to another. */
public final class TeamMoves {
    public static final int WON = 0;
    public static final int LOST = 1;

    /** The number of the standing that a game starts from. The two ends come before it. */
    public static final int START = 2;

    private final TeamRace.Standing goal;
    private final int outcomes;
    private final int[] next;

    public TeamMoves(TeamRace race) {
        goal = race.goal();
        outcomes = race.outcomes();
        next = new int[size() * outcomes];
        for (int from = START; from < size(); from++) {
            TeamRace.Standing standing =
                    new TeamRace.Standing((from - START) % goal.score(), (from - START) / goal.score());
            for (int outcome = 0; outcome < outcomes; outcome++) {
                next[from * outcomes + outcome] = number(race.move(standing, outcome));
            }
        }
    }

    int size() {
        return START + goal.score() * goal.rival();
    }

    int number(TeamRace.Standing standing) {
        if (standing.score() == goal.score()) {
            return WON;
        }
        return standing.rival() == goal.rival() ? LOST : START + standing.rival() * goal.score() + standing.score();
    }

    public int after(int from, int outcome) {
        return next[from * outcomes + outcome];
    }

    /** Whether the rival never goes back and can always move on, so that every game ends. */
    boolean mustEnd() {
        return IntStream.range(START, size()).allMatch(from -> {
            int first = from - (from - START) % goal.score();
            int[] leads = Arrays.copyOfRange(next, from * outcomes, (from + 1) * outcomes);
            return IntStream.of(leads).allMatch(to -> to < START || to >= first)
                    && IntStream.of(leads).anyMatch(to -> to < START || to >= first + goal.score());
        });
    }
}
