package potluck.odds;

import java.util.stream.DoubleStream;
import potluck.engine.Position;
import potluck.engine.TeamRace;

/** Solves a team race: who wins by working back from the two ends, and how long it takes by following every turn. */
final class TeamSolver implements Solver {
    private final TeamRace race;
    private final TeamMoves moves;
    private final double[] winning;
    private final double[] losing;

    TeamSolver(TeamRace race) {
        this.race = race;
        this.moves = new TeamMoves(race);
        this.winning = chancesOfReaching(TeamMoves.WON);
        this.losing = chancesOfReaching(TeamMoves.LOST);
    }

    /** Each standing's chance is the average of where its turn leads. The chances only ever rise, so they settle. */
    private double[] chancesOfReaching(int end) {
        double[] chances = new double[moves.size()];
        chances[end] = 1;
        for (boolean rising = true; rising; ) {
            rising = false;
            for (int from = chances.length - 1; from >= TeamMoves.START; from--) {
                double sum = 0;
                for (int outcome = 0; outcome < race.outcomes(); outcome++) {
                    sum += chances[moves.after(from, outcome)];
                }
                rising |= sum / race.outcomes() > chances[from];
                chances[from] = sum / race.outcomes();
            }
        }
        return chances;
    }

    @Override
    public WinChances chances(Position position) {
        int standing = moves.number(TeamRace.Standing.of(position));
        return new WinChances.Team(race, new Distribution(winning[standing], losing[standing]));
    }

    @Override
    public Odds odds() {
        DoubleStream.Builder endsAfter = DoubleStream.builder().add(0);
        double[] at = new double[moves.size()];
        at[TeamMoves.START] = 1;
        double stillGoing = 1;
        while (stillGoing >= RaceSolver.TAIL) {
            double[] next = new double[at.length];
            for (int from = TeamMoves.START; from < at.length; from++) {
                double share = at[from] / race.outcomes();
                for (int outcome = 0; share > 0 && outcome < race.outcomes(); outcome++) {
                    next[moves.after(from, outcome)] += share;
                }
            }
            at = next;
            endsAfter.add(at[TeamMoves.WON] + at[TeamMoves.LOST]);
            stillGoing = 0;
            for (int from = TeamMoves.START; from < at.length; from++) {
                stillGoing += at[from];
            }
        }
        return Odds.ofTeam(
                race, chances(race.start()), new Distribution(endsAfter.build().toArray(), stillGoing));
    }
}
