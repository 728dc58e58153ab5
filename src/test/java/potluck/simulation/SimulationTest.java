package potluck.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.rng.core.source32.XoRoShiRo64StarStar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.engine.Seed;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.odds.Solver;
import potluck.report.Format;
import potluck.report.odds.ResultsReport;
import potluck.setup.Setup;
import potluck.text.UserText;

class SimulationTest {
    private static Results run(String rules, long games, long seed) {
        return Samples.simulate(Samples.setup(rules), games, seed);
    }

    @Provide
    Arbitrary<Setup> setups() {
        return Samples.anySetup();
    }

    @Property(seed = "5", tries = 80)
    void simulationAgreesWithTheExactOdds(@ForAll("setups") Setup setup) {
        int games = 40_000;
        Results results = Samples.simulate(setup, games, 1);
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
        Results honest = run(played, 100_000, 1);
        Odds other = Solver.of(Samples.rules(claimed)).odds();
        assertThat(honest.isWithinLuck()).isTrue();
        assertThat(new Results(honest.setup(), honest.observed(), other, honest.games(), false, honest.seed())
                        .isWithinLuck())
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
        "chicago,50001",
        "beat-the-bird,1",
        "beat-the-bird,50001"
    })
    void countsAddUpAndDoNotDependOnThreads(String game, long games) throws InterruptedException {
        Results one = run(game, games, 9);
        Simulation shared = new Simulation(one.setup(), games, new Seed(9));
        LongStream.range(0, games / 1000 + 1)
                .parallel()
                .forEach(lot -> shared.worker().getAsBoolean());
        assertThat(one.observed()
                        .chances()
                        .winner()
                        .weightBetween(0, one.setup().players()))
                .isEqualTo(games);
        assertThat(one.observed().headline().distribution().weightBetween(0, Integer.MAX_VALUE))
                .isEqualTo(games);
        assertThat(one.partial()).isFalse();
        assertThat(Format.CSV.write(new ResultsReport(shared.results())))
                .isEqualTo(Format.CSV.write(new ResultsReport(one)));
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
        Simulation simulation = new Simulation(Samples.setup("cherry-o"), 100_000_000_000L, new Seed(1));
        simulation.worker().getAsBoolean();
        Results results = simulation.results();
        assertThat(results.partial()).isTrue();
        assertThat(results.observed().chances().winner().weightBetween(0, 3))
                .isEqualTo(results.games())
                .isPositive();
    }

    @Test
    void eachGameHasTheGeneratorThatItsAuthorsPublished() {
        Draws draws = new Draws();
        draws.seed(() -> 77L << Integer.SIZE);
        XoRoShiRo64StarStar reference = new XoRoShiRo64StarStar(77, 77);

        for (int i = 0; i < 20; i++) {
            assertThat(draws.nextWords(3)[2]).isEqualTo(reference.nextInt());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 16_807, 46_656, Draws.LARGEST_BOUND})
    void wordsAreScaledExactlyAndThoseThatWouldBeUnevenAreThrownAway(int bound) {
        // The first words of each number's share are where the uneven ones lie.
        LongStream edges = LongStream.range(0, bound)
                .flatMap(number -> LongStream.range(0, 3).map(i -> (number << 32) / bound + i));
        LongStream.concat(edges, LongStream.of(0xFFFF_FFFFL)).forEach(word -> {
            int[] words = {(int) word};
            assertThat(Draws.scale(words, 1, bound)).isEqualTo(word * bound % (1L << 32) >= (1L << 32) % bound);
            assertThat(words[0]).isEqualTo(word * bound >>> 32);
        });
    }

    @Test
    void intervalsAreSoundForFewGamesAndForMany() {
        assertThat(new Proportion(0, 10).low()).isZero();
        assertThat(new Proportion(0, 10).high()).isCloseTo(1 - Math.pow(0.025, 0.1), within(1e-9));
        assertThat(new Proportion(10, 10).low()).isCloseTo(Math.pow(0.025, 0.1), within(1e-9));
        assertThat(new Proportion(10, 10).high()).isOne();
        Proportion many = new Proportion(25_000_000_000L, 100_000_000_000L);
        double margin = 1.959964 * Math.sqrt(0.25 * 0.75 / 1e11);
        assertThat(many.low()).isCloseTo(0.25 - margin, within(margin / 1000));
        assertThat(many.high()).isCloseTo(0.25 + margin, within(margin / 1000));
        assertThat(many.pValue(0.25 + margin)).isCloseTo(0.05, within(0.001));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1000000", "1e6", "1E+6", "1_000_000", "1,000,000", " 0.1e7 ", "１，０００，０００"})
    void aMillionIsReadInAnyUsualForm(String typed) {
        assertThat(UserText.count(typed, 1_000_000)).isEqualTo(1_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "2.5", "1,5", "1.000", "1e-1", "1000001", "1e999999999", "many", ""})
    void otherCountsAreRefused(String typed) {
        assertThatThrownBy(() -> UserText.count(typed, 1_000_000)).hasMessageContaining("from 1 to 1,000,000");
    }
}
