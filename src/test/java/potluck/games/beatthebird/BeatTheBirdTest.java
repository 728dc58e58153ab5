package potluck.games.beatthebird;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Samples;
import potluck.Tree;
import potluck.engine.Game;
import potluck.games.spinner.Spinner;
import potluck.report.Format;
import potluck.report.odds.OddsReport;
import potluck.report.odds.ResultsReport;
import potluck.setup.Setup;

class BeatTheBirdTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            players=2                               | 0.802967373080 | 16.340204841855 | 16 | 25
            players=12                              | 0.802967373080 | 16.340204841855 | 16 | 25
            cherries=10 hops=4                      | 0.728168592726 | 7.570178440888  | 7  | 13
            hops=9 spinner=1,2,3,4,bird,dog,spill   | 0.706667728514 | 36.655225904137 | 34 | 73
            """)
    void theOddsAreTheReferenceFigures(String rules, double wins, double mean, int median, int p95) {
        Tree odds = Tree.of(Format.JSON.write(OddsReport.of(Samples.setup("beat-the-bird " + rules))));

        assertThat(odds.node().keys()).containsExactly("game", "players", "rules", "teamWins", "spins");
        assertThat(odds.number("teamWins")).isCloseTo(wins, within(1e-11));
        assertThat(odds.number("spins.mean")).isCloseTo(mean, within(1e-11));
        assertThat(List.of(odds.number("spins.median"), odds.number("spins.p95")))
                .containsExactly((double) median, (double) p95);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 dog        | 2 | 0 | Ann spun the dog. The dog put 2 cherries back on the tree.
            dog          | 0 | 0 | Ann spun the dog. The dog found the basket empty.
            4 bird       | 4 | 1 | Ann spun the bird. It has 1 hop to go.
            4 bird spill | 0 | 1 | Ann spilled the basket.
            4 4          | 6 | 0 | Ann picked 2 cherries.
            bird 4 bird  | 4 | 2 | Ann spun the bird. It reached the tree!
            """)
    void everybodySharesOneBasketAndOneBird(String spins, int basket, int hops, String sentence) {
        Game game = Samples.game("beat-the-bird cherries=6 hops=2 spinner=4,bird,dog,spill", spins.split(" "));

        assertThat(game.position().scores()).containsExactly(basket, basket);
        assertThat(game.rules().details(game.lastTurn())).isEqualTo(Map.of("hops", hops));
        assertThat(game.rules().tell(game.lastTurn(), "Ann")).hasToString(sentence);
        assertThat(game.isOver()).isEqualTo(basket == 6 || hops == 2);
        assertThat(game.winners()).hasSize(basket == 6 ? 2 : 0);
    }

    @Test
    void itsDataNamesTheTeam() {
        Setup setup = Samples.setup("beat-the-bird");
        Tree simulated = Tree.of(Format.JSON.write(new ResultsReport(Samples.simulate(setup, 1000, 1))));

        assertThat(Format.CSV.write(OddsReport.of(setup))).startsWith("measure,value,probability\nteam,,0.8029");
        assertThat(simulated.number("teamWinCount") / 1000).isEqualTo(simulated.number("teamWins"));
        assertThat(simulated.show("rules"))
                .isEqualTo("{'cherries':20,'hops':8,'spinner':['1','2','3','4','bird','bird','dog']}");
        assertThat(setup.withTyped(BeatTheBird.HOPS, "3")
                        .withTyped(BeatTheBird.CHERRIES, "1")
                        .houseRules())
                .map(Object::toString)
                .containsExactly("1 cherry on the tree", "3 hops for the bird");
    }

    @Test
    void aTeamRaceWhoseRivalNeedNotArriveIsRefused() {
        Setup noBird = Samples.setup("beat-the-bird").with(BeatTheBird.SPINNER, Spinner.parse("0,dog"));

        assertThatThrownBy(noBird::rules).hasMessage("This game might never end: the bird need not arrive.");
    }
}
