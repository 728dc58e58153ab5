package potluck.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Samples;
import potluck.engine.Position;
import potluck.engine.Race;
import potluck.text.Decimals;
import potluck.text.Words;

class ReferenceFiguresTest {
    private static final double CLOSE = 1e-11;

    private static Odds odds(String rules) {
        return Solver.of(Samples.rules(rules)).odds();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            players=1 | 1 | 15.801979299407 | 12 | 41 | 15.801979299407
            players=2 | 0.518720469382 0.481279530618 | 9.585541378052 | 8 | 22 | 18.652362286722
            players=4 | 0.276928283784 0.258099951776 0.240610168544 0.224361595896 | 6.441492492730 | 6 | 13 | 24.178375047471
            players=1 exactFinish=true | 1 | 25.518645592087 | 19 | 69 | 25.518645592087
            players=1 spinner=1,2,3,4,bird:1,dog:1,spill | 1 | 13.445692785736 | 10 | 33 | 13.445692785736
            headStart=0,3 | 0.439369557195 0.560630442805 | 8.486897794494 | 7 | 21 | 16.534426031794
            """)
    void cherryO(String rules, String wins, double rounds, int median, int p95, double spins) {
        Odds odds = odds("cherry-o " + rules);
        assertThat(odds.chances().wins().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray())
                .containsExactly(
                        Stream.of(wins.split(" "))
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        within(CLOSE));
        assertThat(((WinChances.Seats) odds.chances()).tie()).isZero();
        assertThat(odds.headline().distribution().mean()).isCloseTo(rounds, within(CLOSE));
        assertThat(odds.headline().distribution().median()).isEqualTo(median);
        assertThat(odds.headline().distribution().percentile(95)).isEqualTo(p95);
        assertThat(odds.measures().get(1).distribution().mean()).isCloseTo(spins, within(CLOSE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            players=2              | 0.427397567492 | 0.145204865016 | 7               | 6.993824436381
            players=4              | 0.231467457724 | 0.074130169104 | 7               | 6.993824436381
            players=5 dice=100,100 | 0.197831195621 | 0.010844021895 | 101             | 108.594766293777
            scoring=one            | 0.343261442225 | 0.313477115550 | 1               | 0.941990275434
            eitherDie=true         | 0.480464366113 | 0.039071267773 | 13.111111111111 | 7.878416366532
            """)
    void chicago(String rules, double wins, double tie, double mean, double sd) {
        Odds odds = odds("chicago " + rules);
        assertThat(odds.chances().wins())
                .isNotEmpty()
                .allSatisfy(win -> assertThat(win).isCloseTo(wins, within(CLOSE)));
        assertThat(((WinChances.Seats) odds.chances()).tie()).isCloseTo(tie, within(CLOSE));
        assertThat(odds.headline().distribution().mean()).isCloseTo(mean, within(CLOSE));
        assertThat(odds.headline().distribution().sd()).isCloseTo(sd, within(CLOSE));
    }

    @Test
    void aSoloGameHasAnExactMean() {
        Odds.Measure rounds = odds("cherry-o players=1").headline();
        assertThat(rounds.meanFraction()).contains(BigFraction.of(494813746, 31313403));
        assertThat(rounds.distribution().min()).isEqualTo(3);
        assertThat(rounds.distribution().probability(3)).isCloseTo(10.0 / 343, within(1e-15));
        assertThat(rounds.distribution().probabilityBetween(0, 40)).isCloseTo(0.94988, within(1e-5));
        assertThat(odds("cherry-o players=2").headline().meanFraction()).isEmpty();
    }

    @Test
    void theTailIsLongEnoughForASlowGame() {
        // Eight heads in a row take 2^9 - 2 tosses on average, with a variance of 2^18 - 17 * 2^9 - 2.
        Distribution spins =
                odds("cherry-o players=1 spinner=1,spill cherries=8").headline().distribution();
        assertThat(spins.mean()).isCloseTo(510, withinPercentage(1e-8));
        assertThat(spins.sd()).isCloseTo(Math.sqrt((1 << 18) - 17 * 512 - 2), withinPercentage(1e-8));
    }

    @Test
    void onlyACertaintyIsExactlyOneOrZero() {
        assertThat(odds("cherry-o spinner=1,1,1,0 cherries=40 headStart=39,0")
                        .chances()
                        .wins())
                .extracting(Decimals::percent)
                .containsExactly(">99.99%", "<0.01%");
        assertThat(odds("cherry-o spinner=1,2 cherries=40 headStart=30,0")
                        .chances()
                        .wins())
                .containsExactly(1.0, 0.0);
        assertThat(odds("cherry-o players=12 cherries=1 spinner=0" + ",1".repeat(23))
                        .headline()
                        .distribution()
                        .probability(1))
                .isLessThan(1);

        Solver big = Solver.of(Samples.rules("chicago dice=100,100"));
        assertThat(big.chances(new Position(100, List.of(9_000, 0))).wins()).allMatch(win -> win > 0 && win < 1);
        assertThat(big.chances(new Position(360, List.of(3_000, 0))).wins().get(1))
                .isPositive()
                .isLessThan(1e-30);
        assertThat(big.chances(new Position(396, List.of(201, 0))).wins()).containsExactly(1.0, 0.0);
    }

    @Test
    void aGameMayOutlastTheLastTurnThatIsListed() {
        Distribution rounds = odds("cherry-o").headline().distribution();
        int beyond = rounds.values().max().orElseThrow() + 1;

        assertThat(rounds.probabilityBetween(beyond, Integer.MAX_VALUE))
                .isPositive()
                .isLessThan(1e-15);
        assertThat(rounds.probabilityBetween(beyond, beyond + 9)).isZero();
    }

    @Test
    void positionsShareOneTableOfFinishingChances() {

        Race race = (Race) Samples.rules("cherry-o players=2");
        FinishChances table = new FinishChances(race);

        assertThat(table.block(1)).isSameAs(table.block(1));
        assertThat(table.block(0)[0][2]).isCloseTo(10.0 / 343, within(1e-15));
    }

    @Test
    void anExactHalfReachesTheMedian() {
        assertThat(odds("cherry-o players=1 spinner=0,1 cherries=1")
                        .headline()
                        .distribution()
                        .median())
                .isEqualTo(1);
        assertThat(odds("cherry-o players=1 spinner=0,1 cherries=7")
                        .headline()
                        .distribution()
                        .median())
                .isEqualTo(13);
    }

    @Test
    void chicagosTargetsHaveTheChancesOfTwoDice() {
        Odds odds = odds("chicago");
        assertThat(odds.headline().distribution().probability(0)).isCloseTo(0.345890706275, within(CLOSE));
        assertThat(odds.targets())
                .extracting(target -> target.target() + ":" + Words.fraction(target.fraction()))
                .containsExactly(
                        "2:1/36", "3:1/18", "4:1/12", "5:1/9", "6:5/36", "7:1/6", "8:5/36", "9:1/9", "10:1/12",
                        "11:1/18", "12:1/36");
        assertThat(odds.targets().get(5).probability()).isEqualTo(1.0 / 6);
    }
}
