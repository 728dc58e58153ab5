package potluck.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Iterator;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.engine.Chance;
import potluck.engine.Rules;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.odds.Solver;
import potluck.report.ResultsReport;

class SimulationTest {
    private static Results run(Rules rules, long games, long seed, int threads) throws InterruptedException {
        return new Simulation(rules, games, new Chance(seed)).run(threads, played -> {});
    }

    @Provide
    Arbitrary<Rules> rules() {
        return Samples.anyRules();
    }

    @Property(seed = "5", tries = 60)
    void simulationAgreesWithTheExactOdds(@ForAll("rules") Rules rules) throws InterruptedException {
        int games = 40_000;
        Results results = run(rules, games, 1, 2);
        assertThat(results.isWithinLuck()).isTrue();
        for (int i = 0; i < results.expected().measures().size(); i++) {
            Distribution exact = results.expected().measures().get(i).distribution();
            assertThat(results.observed().measures().get(i).distribution().mean())
                    .isCloseTo(exact.mean(), within(1e-9 + 4.5 * exact.sd() / Math.sqrt(games)));
        }
        for (int i = 0; i < results.expected().targets().size(); i++) {
            assertThat(results.observed().targets().get(i).probability())
                    .isCloseTo(results.expected().targets().get(i).probability(), within(0.012));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cherry-o spinner=1,2,3,4,bird,dog:1,spill|cherry-o",
                "cherry-o players=1 spinner=1,2,3,3,bird,dog,spill|cherry-o players=1",
                "chicago dice=6,7|chicago"
            })
    void aWrongSpinnerOrDieIsFlagged(String played, String claimed) throws InterruptedException {
        Results honest = run(Samples.rules(played), 100_000, 1, 2);
        Odds other = Solver.of(Samples.rules(claimed)).odds();
        assertThat(honest.isWithinLuck()).isTrue();
        assertThat(new Results(honest.observed(), other, honest.games(), false, honest.chance()).isWithinLuck())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "cherry-o,1",
        "cherry-o,7",
        "cherry-o,16384",
        "cherry-o,100001",
        "chicago,1",
        "chicago,7",
        "chicago,50001"
    })
    void countsAddUpAndDoNotDependOnThreads(String game, long games) throws InterruptedException {
        Results one = run(Samples.rules(game), games, 9, 1);
        assertThat(one.wins().stream().mapToLong(Share::count).sum()
                        + one.ties().count())
                .isEqualTo(games);
        assertThat(one.observed().headline().distribution().weightBetween(0, Integer.MAX_VALUE))
                .isEqualTo(games);
        assertThat(one.partial()).isFalse();
        assertThat(new ResultsReport(run(Samples.rules(game), games, 9, 5)).csv())
                .isEqualTo(new ResultsReport(one).csv());
    }

    @Test
    void countsOfGamesGiveTheSameFiguresAsChances() {
        Distribution counted = Distribution.ofCounts(0, 2, 0, 0, 0, 6);
        assertThat(counted.mean()).isEqualTo(4);
        assertThat(counted.sd()).isEqualTo(Math.sqrt(3));
        assertThat(counted.probabilityBetween(0, 4)).isEqualTo(0.25);
    }

    @Test
    void aStoppedRunReportsTheGamesSoFar() throws InterruptedException {
        Simulation simulation = new Simulation(Samples.rules("cherry-o"), 100_000_000_000L, new Chance(1));
        simulation.stop();
        Results results = simulation.run(2, played -> {});
        assertThat(results.partial()).isTrue();
        assertThat(results.wins().stream().mapToLong(Share::count).sum())
                .isEqualTo(results.games())
                .isPositive();
    }

    @Test
    void drawsThatWouldBeUnevenAreThrownAway() {
        // 2^32 leaves 4 over when shared among 7, and a half of 0 is one of those 4.
        Iterator<Long> words =
                List.of(-1L << 32, 0xFFFF_FFFFL, -1L << 32 | 1L << 31 | 1).iterator();
        assertThat(new Draws(7).next(2, words::next)).startsWith(6, 3);
    }

    @Test
    void intervalsAreSoundForFewGamesAndForMany() {
        assertThat(new Share(0, 10).low()).isZero();
        assertThat(new Share(0, 10).high()).isCloseTo(1 - Math.pow(0.025, 0.1), within(1e-9));
        assertThat(new Share(10, 10).low()).isCloseTo(Math.pow(0.025, 0.1), within(1e-9));
        assertThat(new Share(10, 10).high()).isOne();
        Share many = new Share(25_000_000_000L, 100_000_000_000L);
        double margin = 1.959964 * Math.sqrt(0.25 * 0.75 / 1e11);
        assertThat(many.low()).isCloseTo(0.25 - margin, within(margin / 1000));
        assertThat(many.high()).isCloseTo(0.25 + margin, within(margin / 1000));
        assertThat(many.luck(0.25 + margin)).isCloseTo(0.05, within(0.001));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1000000", "1e6", "1E+6", "1_000_000", "1,000,000", " 0.1e7 "})
    void aMillionIsReadInAnyUsualForm(String typed) {
        assertThat(Simulation.readGames(typed, 1_000_000)).isEqualTo(1_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "2.5", "1,5", "1.000", "1e-1", "1000001", "1e999999999", "many", ""})
    void otherCountsAreRefused(String typed) {
        assertThatThrownBy(() -> Simulation.readGames(typed, 1_000_000)).hasMessageContaining("from 1 to 1,000,000");
    }
}
