package potluck.odds;

import java.util.Arrays;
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
    static final double TAIL = 1e-15;

    /** Keeps a chance that is merely tiny from being rounded down to an impossibility. */
    private static final double TINY = 1e-200;

    private final Race race;

    private final FinishChances finishChances;

    RaceSolver(Race race) {
        this.race = race;
        this.finishChances = new FinishChances(race);
    }

    @Override
    public Odds odds() {
        int start = race.start().score(0);
        Odds odds = Odds.ofRace(
                race,
                length(),
                () -> Objects.requireNonNull(new SoloRace(race).meanTurns().get(start)));
        // A seat's only ways to win may all lie in the tail.
        return odds.chances().wins().contains(0.0)
                ? new Odds(race, chances(race.start()), odds.measures(), odds.targets())
                : odds;
    }

    @Override
    public WinChances chances(Position position) {
        if (race.isOver(position) || race.players() == 1) {
            return WinChances.Seats.settled(race, position);
        }
        int players = race.players();
        int first = position.seat();
        double[] wins = new double[players];
        double[][] finishing = new double[players][];
        double stillGoing = 1;
        for (int block = 0; stillGoing >= TAIL; block++) {
            for (int i = 0; i < players; i++) {
                finishing[i] = finishChances.block(block)[position.score((first + i) % players)];
            }
            stillGoing = addRounds(finishing, stillGoing, wins);
        }
        double[] bySeat = new double[players];
        Arrays.setAll(bySeat, seat -> wins[(seat - first + players) % players]);
        return new WinChances.Seats(race, new Distribution(bySeat));
    }

    /** Adds to each player's wins, in the order of play, and returns the chance that the race is still going. */
    private static double addRounds(double[][] finishing, double goingBefore, double[] wins) {
        double going = goingBefore;
        for (int round = 0; round < finishing[0].length; round++) {
            for (int i = 0; i < wins.length; i++) {
                double chance = finishing[i][round];
                wins[i] += going * chance;
                if (chance == 1) {
                    return 0;
                }
                going *= 1 - chance;
                going = going < TINY ? TINY : going;
            }
        }
        return going;
    }

    /** How many turns the whole race has. */
    private Distribution length() {
        DoubleStream.Builder endsAfter = DoubleStream.builder().add(0);
        double stillGoing = 1;
        for (int turn = 0; stillGoing >= TAIL; turn++) {
            double finishing = finishChances.onTurn(race.start().score(turn % race.players()), turn / race.players());
            endsAfter.add(stillGoing * finishing);
            stillGoing *= 1 - finishing;
        }
        return new Distribution(endsAfter.build().toArray(), stillGoing);
    }
}
