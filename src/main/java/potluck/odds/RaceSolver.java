package potluck.odds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import potluck.engine.Position;
import potluck.engine.Race;

/**
 * Follows a race turn by turn. Players never touch each other's scores, so the race ends on a turn with the chance that
 * its player finishes just then, times the chance that nobody else has finished yet.
 */
final class RaceSolver implements Solver {
    /** A race can go on for ever. It is followed until it is less likely than this to be still going. */
    private static final double TAIL = 1e-15;

    private final Race race;
    private final Track track;

    /** Long games come back to the same few positions, and theirs are the slowest to solve. */
    private final Map<Position, Chances> known = new HashMap<>();

    RaceSolver(Race race) {
        this.race = race;
        this.track = new Track(race);
    }

    @Override
    public Odds odds() {
        return Odds.ofRace(
                race,
                lengthFrom(Position.start(race)),
                () -> Objects.requireNonNull(new Solo(race).meanTurns().get(race.start(0))));
    }

    @Override
    public Chances chances(Position position) {
        if (race.isOver(position)) {
            return Chances.settled(position);
        }
        Position inFirstRound = new Position(position.seat(), position.scores());
        return known.computeIfAbsent(inFirstRound, from -> Odds.winnerOfRace(race, lengthFrom(from)));
    }

    /** How many turns the whole race will have had. */
    private Distribution lengthFrom(Position position) {
        List<Runner> runners = position.scores().stream().map(Runner::new).toList();
        DoubleStream.Builder endsAfter = DoubleStream.builder();
        for (int turns = 0; turns <= position.turns(); turns++) {
            endsAfter.add(0);
        }
        double stillGoing = 1;
        for (int turn = position.turns(); stillGoing >= TAIL; turn++) {
            Runner runner = runners.get(turn % runners.size());
            double othersGoing = stillGoing / runner.going;
            endsAfter.add(othersGoing * runner.takeTurn());
            stillGoing = othersGoing * runner.going;
        }
        return new Distribution(endsAfter.build().toArray());
    }

    /** One player's chance of being at each score. */
    private final class Runner {
        private double[] at = new double[race.goal() + 1];
        private double going = 1;

        Runner(int score) {
            at[score] = 1;
        }

        /** Returns the chance of finishing on this very turn. */
        double takeTurn() {
            int goal = race.goal();
            double[] next = new double[goal + 1];
            for (int score = 0; score < goal; score++) {
                double share = at[score] / race.outcomes();
                for (Track.Step step : track.from(score)) {
                    next[step.to()] += share * step.ways();
                }
            }
            at = next;
            // Summed afresh: taking the finishers away from 1 would drown the far tail in rounding.
            going = 0;
            for (int score = 0; score < goal; score++) {
                going += at[score];
            }
            return at[goal];
        }
    }
}
