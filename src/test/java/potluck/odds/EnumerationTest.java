package potluck.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.engine.Game;
import potluck.engine.Position;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.setup.Setup;

/** Checks the solvers against playing every outcome of every turn through the real game. */
class EnumerationTest {
    private static final double CLOSE = 1e-12;
    private static final double NEGLIGIBLE = 1e-16;

    /** The chance of each way that the game can end. Paths that meet in one position go on together. */
    private static Map<Game, Double> endings(Game start) {
        Map<Game, Double> endings = new HashMap<>();
        Map<Position, Game> games = new HashMap<>(Map.of(start.position(), start));
        Map<Position, Double> open = Map.of(start.position(), 1.0);
        while (open.values().stream().mapToDouble(Double::doubleValue).sum() > NEGLIGIBLE) {
            Map<Position, Double> next = new HashMap<>();
            open.forEach((position, chance) -> {
                Game game = games.remove(position);
                if (game.isOver()) {
                    endings.put(game, chance);
                    return;
                }
                for (int outcome = 0; outcome < game.rules().outcomes(); outcome++) {
                    Game after = game.play(outcome);
                    games.put(after.position(), after);
                    next.merge(after.position(), chance / game.rules().outcomes(), Double::sum);
                }
            });
            open = next;
        }
        return endings;
    }

    private static double chance(Map<Game, Double> endings, Predicate<Game> test) {
        return endings.entrySet().stream()
                .filter(end -> test.test(end.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    static Stream<String> smallGames() {
        return Stream.of(
                "cherry-o players=3 cherries=3",
                "cherry-o cherries=5 exactFinish=true headStart=0,2 spinner=0,1,2,3,3,dog:1,spill",
                "cherry-o players=2 cherries=4 spinner=2",
                "ladder stride=3",
                "chicago players=3 dice=2,3",
                "chicago players=4 dice=2,2 scoring=one",
                "chicago dice=1,4 eitherDie=true",
                "chicago players=1 dice=3,3");
    }

    @ParameterizedTest
    @MethodSource("smallGames")
    void chancesAreRightFromEveryPositionOfAGame(String words) {
        Rules rules = Samples.rules(words);
        Solver solver = Solver.of(rules);
        for (int seed = 1; seed <= 3; seed++) {
            for (Game game : Samples.table(Samples.setup(words), seed)
                    .playComputers()
                    .game()
                    .history()) {
                Map<Game, Double> endings = endings(game);
                WinChances chances = solver.chances(game.position());
                for (int seat = 0; seat < rules.players(); seat++) {
                    List<Integer> alone = List.of(seat);
                    assertThat(chances.wins().get(seat))
                            .isCloseTo(chance(endings, end -> end.winners().equals(alone)), within(CLOSE));
                }
                assertThat(chances.winner().probability(chances.wins().size()))
                        .isCloseTo(chance(endings, end -> end.winners().size() > 1), within(CLOSE));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("smallGames")
    void wholeDistributionsAreRight(String words) {
        Map<Game, Double> endings = endings(Samples.game(words));
        Map<String, ToIntFunction<Game>> counters = Map.of(
                "rounds", end -> end.lastTurn().round(),
                "spins", end -> end.position().turns(),
                "throws", end -> end.position().turns(),
                "score", end -> end.position().score(0));
        assertThat(Solver.of(Samples.rules(words)).odds().measures())
                .isNotEmpty()
                .allSatisfy(measure -> {
                    ToIntFunction<Game> counter = counters.get(measure.name());
                    IntStream.range(0, 100)
                            .forEach(value -> assertThat(measure.distribution().probability(value))
                                    .isCloseTo(
                                            chance(endings, end -> counter.applyAsInt(end) == value), within(CLOSE)));
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cherries=5 hops=3",
                "players=3 cherries=4 hops=2 spinner=0,1,3,bird,dog:1,spill",
                "cherries=1 hops=1"
            })
    void aTeamsChancesAndLengthAreRight(String words) {
        Setup setup = Samples.setup("beat-the-bird " + words);
        Solver solver = Solver.of(setup.rules());
        for (int seed = 1; seed <= 3; seed++) {
            for (Game game : Samples.table(setup, seed).playComputers().game().history()) {
                assertThat(solver.chances(game.position()).wins().get(0))
                        .isCloseTo(chance(endings(game), end -> !end.winners().isEmpty()), within(CLOSE));
            }
        }
        Map<Game, Double> endings = endings(Samples.start(setup.rules()));
        Distribution spins = solver.odds().headline().distribution();
        IntStream.range(0, 60)
                .forEach(turns -> assertThat(spins.probability(turns))
                        .isCloseTo(chance(endings, end -> end.position().turns() == turns), within(CLOSE)));
    }

    @Provide
    Arbitrary<Race> races() {
        return Samples.anySetup()
                .map(Setup::rules)
                .filter(rules -> rules instanceof Race && rules.players() == 1)
                .map(Race.class::cast);
    }

    @Provide
    Arbitrary<Setup> setups() {
        return Samples.anySetup();
    }

    @Property(seed = "9")
    void theChancesFromTheStartAreTheOdds(@ForAll("setups") Setup setup) {
        Rules rules = setup.rules();
        Distribution fromStart = Solver.of(rules).chances(rules.start()).winner();
        Distribution odds = Solver.of(rules).odds().chances().winner();
        for (int ending = 0; ending <= rules.players(); ending++) {
            assertThat(fromStart.probability(ending)).isCloseTo(odds.probability(ending), within(1e-11));
        }
    }

    @Property(seed = "4", tries = 40)
    void theFractionAndTheDistributionAgreeOnTheSoloMean(@ForAll("races") Race race) {
        Odds.Measure rounds = Solver.of(race).odds().headline();
        assertThat(rounds.distribution().mean())
                .isCloseTo(rounds.meanFraction().orElseThrow().doubleValue(), withinPercentage(1e-8));
    }
}
