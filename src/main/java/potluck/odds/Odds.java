package potluck.odds;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import potluck.engine.Contest;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.engine.TeamRace;
import potluck.text.Sentence;

/**
 * What comes of a game's rules, whether calculated or observed.
 *
 * @param measures what varies from game to game, the most telling first and any count of turns last
 * @param targets one for each round of a contest
 */
public record Odds(Rules rules, WinChances chances, List<Measure> measures, List<Target> targets) {
    /**
     * Something that is counted in a game, such as its rounds.
     *
     * @param exactMean is slow to work out, and few callers want it
     */
    public record Measure(String name, Distribution distribution, Optional<Supplier<BigFraction>> exactMean) {
        public Optional<BigFraction> meanFraction() {
            return exactMean.map(Supplier::get);
        }

        /** Such as "6 rounds". */
        public Sentence typical() {
            return unit().count(distribution.median());
        }

        public Unit unit() {
            return new Unit(name);
        }
    }

    /** Which figure a line of the CSV holds. A tie has no value, and nor has a team. */
    public record Line(String measure, @Nullable Integer value) {}

    /** A round's target, and how many of so many tries hit it. */
    public record Target(int target, long hits, long tries) {
        public BigFraction fraction() {
            return BigFraction.of(hits, tries);
        }

        public double probability() {
            return (double) hits / tries;
        }
    }

    /** In a race, the number of turns played says everything: who moved last, and in which round. */
    public static Odds ofRace(Race race, Distribution turns, Supplier<BigFraction> soloMean) {
        int players = race.players();
        Optional<Supplier<BigFraction>> meanRounds = players == 1 ? Optional.of(soloMean) : Optional.empty();
        List<Measure> measures = List.of(new Measure("rounds", turns.rounds(players), meanRounds), length(race, turns));
        return new Odds(race, new WinChances.Seats(race, turns.lastSeats(players)), measures, List.of());
    }

    public static Odds ofTeam(TeamRace race, WinChances chances, Distribution turns) {
        return new Odds(race, chances, List.of(length(race, turns)), List.of());
    }

    private static Measure length(Rules rules, Distribution turns) {
        return new Measure(Unit.ofTurns(rules).key(), turns, Optional.empty());
    }

    /** The hits are one player's, for each round in order, out of the given number of tries. */
    public static Odds ofContest(Contest contest, WinChances chances, Distribution score, long[] hits, long tries) {
        List<Target> targets = IntStream.range(0, hits.length)
                .mapToObj(i -> new Target(contest.target(i + 1), hits[i], tries))
                .toList();
        return new Odds(contest, chances, List.of(new Measure("score", score, Optional.empty())), targets);
    }

    /** The number of turns within which so many percent of games are over. */
    public int turns(int percent) {
        return rules instanceof Contest contest
                ? contest.rounds() * rules.players()
                : measures.get(measures.size() - 1).distribution().percentile(percent);
    }

    /** For people to read. One player's rounds and turns are the same thing. */
    public List<Measure> distinctMeasures() {
        return rules.players() == 1 ? List.of(headline()) : measures;
    }

    /** The measure to chart. */
    public Measure headline() {
        return measures.get(0);
    }
}
