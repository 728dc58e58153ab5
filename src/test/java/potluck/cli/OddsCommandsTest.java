package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Tree;

class OddsCommandsTest {
    @Test
    void oddsLeadWithTheAnswerAndFitAScreen() {
        assertThat(Run.of("odds cherry-o").clean())
                .containsPattern("\\A.*\\b6 rounds")
                .contains("20.00%  ####")
                .doesNotContain("classic")
                .satisfies(text -> assertThat(text.lines()).hasSizeLessThanOrEqualTo(24));
    }

    @Test
    void houseRulesStandBesideTheClassicGame() {
        assertThat(Run.of("odds cherry-o --players 1 --exact-finish").clean())
                .containsPattern("Rounds +25.52 .*\n +classic +15.80");
        assertThat(Run.of("odds chicago --dice 4,4 --either-die").clean()).containsPattern("classic +1/16 +1/8");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chicago --players 12 --dice 100,100 --either-die",
                "chicago --players 1 --dice 1,1",
                "chicago --dice 1,1",
                "cherry-o --players 12 --cherries 1 --spinner 1",
                "cherry-o --players 12 --spinner 1,spill --cherries 8"
            })
    void extremeRulesStillReadWell(String game) {
        for (String command : List.of("odds " + game, "simulate " + game + " --games 1 --seed 1")) {
            assertThat(Run.of(command).clean())
                    .contains("#")
                    .doesNotContain("NaN")
                    .doesNotContainPattern(".{81}");
        }
    }

    @Test
    void oddsAsJsonHaveThePromisedForm() {
        Tree cherryO = Run.of("odds cherry-o --players 1 --format JSON").json();
        assertThat(cherryO.node().keys()).containsExactly("game", "players", "rules", "wins", "tie", "rounds", "spins");
        assertThat(cherryO.at("spins").keys())
                .containsExactly("mean", "sd", "min", "p25", "median", "p75", "p95", "distribution");
        assertThat(cherryO.show("rules"))
                .isEqualTo(
                        "{'cherries':10,'spinner':['1','2','3','4','bird','dog','spill'],'exactFinish':false,'headStart':[0]}");
        assertThat(cherryO.text("rounds.meanFraction")).isEqualTo("494813746/31313403");
        assertThat(cherryO.number("rounds.distribution.0.value")).isEqualTo(3);
        Tree chicago = Run.of("odds chicago --format json").json();
        assertThat(chicago.node().keys())
                .containsExactly("game", "players", "rules", "wins", "tie", "score", "targets");
        assertThat(chicago.show("rules")).isEqualTo("{'dice':[6,6],'scoring':'target','eitherDie':false}");
        assertThat(chicago.show("targets.0"))
                .isEqualTo("{'target':2,'probability':0.027777777777777776,'fraction':'1/36'}");
    }

    @Test
    void theChainsMeansSolveItsOwnEquations() {
        Tree chain =
                new Tree(Run.of("odds cherry-o --chain --format json").json().at("chain"));
        List<Double> means = chain.numbers("meanSpins");

        assertThat(chain.text("meanFractions.0")).isEqualTo("494813746/31313403");
        assertThat(chain.numbers("transitions.0")).startsWith(3.0 / 7, 1.0 / 7);
        assertThat(chain.numbers("transitions.10")).endsWith(0.0, 1.0);
        assertThat(means).hasSize(11).endsWith(0.0);
        for (int basket = 0; basket < 10; basket++) {
            List<Double> row = chain.numbers("transitions." + basket);
            assertThat(1
                            + IntStream.range(0, 11)
                                    .mapToDouble(to -> row.get(to) * means.get(to))
                                    .sum())
                    .isCloseTo(means.get(basket), within(1e-12));
        }
    }

    @Test
    void aBasketThatCannotFinishHasNoMeanAndAWideChainIsLeftOffTheScreen() {
        String odd = "odds cherry-o --chain --cherries 4 --spinner 2 --exact-finish";

        assertThat(Run.of(odd + " --format json").json().show("chain.meanSpins"))
                .isEqualTo("[2.0,null,1.0,null,0.0]");
        assertThat(Run.of(odd + " --format csv").clean())
                .startsWith("from,to0,to1,to2,to3,to4,meanSpins\n0,0,0,1,0,0,2\n1,0,0,0,1,0,\n");
        assertThat(Run.of("odds cherry-o --chain").clean()).contains("0     3/7  1/7", "15.80  494813746/31313403");
        assertThat(Run.of("odds cherry-o --chain --cherries 40").clean())
                .contains("--format csv")
                .doesNotContainPattern(".{81}");
    }

    @Test
    void oddsAsCsvAreOneTidyTable() {
        assertThat(Run.of("odds chicago --dice 1,2 --format csv").clean()).isEqualTo("""
                measure,value,probability
                win,1,0.375
                win,2,0.375
                tie,,0.25
                score,0,0.25
                score,2,0.25
                score,3,0.25
                score,5,0.25
                target,2,0.5
                target,3,0.5
                """);
    }

    @Test
    void aSimulationAsDataAddsWhatWasObserved() {
        String command = "simulate chicago --games 1,000 --seed -9007199254740993 --format ";
        Tree json = Run.of(command + "json").json();
        double firstSeat = json.number("winCounts.0");
        assertThat(json.text("seed")).isEqualTo("-9007199254740993");
        assertThat(json.at("partial").truth()).isFalse();
        assertThat(firstSeat + json.number("winCounts.1") + json.number("tieCount"))
                .isEqualTo(json.number("games"))
                .isEqualTo(1000);
        assertThat(json.number("wins.0"))
                .isEqualTo(firstSeat / 1000)
                .isStrictlyBetween(json.number("winIntervals.0.0"), json.number("winIntervals.0.1"));
        assertThat(json.at("expected").value())
                .isEqualTo(Run.of("odds chicago --format json").json().node().value());
        assertThat(Run.of(command + "csv").clean())
                .startsWith("measure,value,probability,count,observed\nwin,1," + json.show("expected.wins.0") + ","
                        + (int) firstSeat + "," + json.show("wins.0") + "\n");
    }

    @Test
    void aSimulatedContestShowsItsHits() {
        assertThat(Run.of("simulate chicago --games 1e6 --seed 1").clean())
                .containsPattern("Hit, % +2.8 +5.[56] .*\n  exact +2.8 +5.6 +8.3 +11.1 +13.9 +16.7 +13.9");
    }

    @Test
    void aTableWithAFreshSeedCanBeRepeated() {
        Run first = Run.of("simulate chicago --games 99 --format csv");
        assertThat(Run.of("simulate chicago --games 99 --format csv --seed "
                                + first.err().replace("Seed: ", "").strip())
                        .clean())
                .isEqualTo(first.out());
    }

    @Test
    void aSimulationSaysWhetherLuckExplainsIt() {
        assertThat(Run.of("simulate cherry-o --games 10 --seed 1 --format json")
                        .json()
                        .at("withinLuck")
                        .truth())
                .isTrue();
        assertThat(Run.of("simulate cherry-o --games 10 --seed 1").clean())
                .containsPattern("\\A.*\\b10 games")
                .containsPattern("Seat 1 wins +\\d+ +[\\d.]+% +[\\d.]+% to [\\d.]+% +27.69%")
                .endsWith("Seed: 1\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cherry-o                                  | Seat 1 is favoured: it wins 27.69% of games, against 22.44% for seat 4.
            cherry-o --players 3 --head-start 0,9,5   | Seat 2 is favoured
            cherry-o --players 3 --head-start 0,9,5   | for seat 1.
            beat-the-bird                             | The team wins 80.30% of games.
            chicago                                   | No seat is favoured: each wins alone in 42.74% of games, and 14.52% are ties.
            """)
    void theSummaryNamesWhoIsFavoured(String rules, String sentence) {
        assertThat(Run.of("odds " + rules).clean().replace('\n', ' ')).contains(sentence);
    }

    @Test
    void aTeamsChanceStandsBesideItsRivals() {
        assertThat(Run.of("odds beat-the-bird").clean()).containsPattern("Team +Bird\nWins +80.30% +19.70%");
        assertThat(Run.of("play beat-the-bird --auto --odds --seed 1").clean())
                .containsPattern("Chance of winning: the team \\d");
    }

    @Test
    void onePlayersRoundsAreNotListedAgainAsSpins() {
        assertThat(Run.of("odds cherry-o --players 1").clean()).doesNotContain("\nSpins");
        assertThat(Run.of("odds cherry-o --players 2").clean()).contains("\nSpins");
    }
}
