package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.Tree;
import potluck.setup.Setup;
import potluck.suggest.Suggester;
import potluck.suggest.Suggestion;

class SuggestTest {
    private static Tree suggest(String options) {
        return Run.of("suggest " + options + " --format json").json();
    }

    /** The aims are checked against the odds of the options that are printed, not against the search's own figures. */
    @ParameterizedTest
    @CsvSource({"2,2", "2,5", "2,10", "3,2", "3,5", "3,10", "4,2", "4,5", "4,10"})
    void everyAimIsMetForCherryO(int players, int minutes) {
        Tree found = suggest("cherry-o --players " + players + " --minutes " + minutes);

        assertThat(found.size("suggestions")).isBetween(1, 3);
        found.at("suggestions").items().map(Tree::new).forEach(each -> {
            Tree odds = Run.of("odds cherry-o --format json " + each.text("options"))
                    .json();
            double typical = odds.number("spins.median") / 12;
            assertThat(each.size("misses")).isZero();
            assertThat(each.show("rules")).isEqualTo(odds.show("rules"));
            assertThat(each.number("minutes.typical"))
                    .isCloseTo(typical, within(1e-9))
                    .isCloseTo(minutes, withinPercentage(20.001));
            assertThat(each.number("minutes.p95"))
                    .isCloseTo(odds.number("spins.p95") / 12, within(1e-9))
                    .isLessThanOrEqualTo(2.0 * minutes);
            assertThat(odds.numbers("wins")).allMatch(win -> Math.abs(win - 1.0 / players) <= 0.02);
        });
    }

    @ParameterizedTest
    @CsvSource({"cherry-o,2", "cherry-o,5", "cherry-o,10", "chicago,5", "chicago,3", "beat-the-bird,2"})
    void theBestIsNearTheTimeThatWasAskedFor(String game, int minutes) {
        assertThat(suggest(game + " --minutes " + minutes).number("suggestions.0.minutes.typical"))
                .isCloseTo(minutes, withinPercentage(10));
    }

    @Test
    void ofThoseThatAreNearTheMostClassicComesFirst() {
        assertThat(suggest("cherry-o --players 2 --minutes 5").text("suggestions.0.options"))
                .doesNotContain("head-start");
        assertThat(suggest("beat-the-bird --minutes 2").text("suggestions.0.options"))
                .doesNotContain("spinner");
        assertThat(suggest("chicago --minutes 2").text("suggestions.0.options")).isEqualTo("--players 2 --either-die");
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,2", "2,5", "2,30", "3,5", "4,10", "12,2"})
    void chicagoHasDiceThatShopsSellAndNearlyEverybodyScores(int players, int minutes) {
        assertThat(Suggester.search(Samples.setup("chicago players=" + players), minutes))
                .isNotEmpty()
                .allSatisfy(found -> {
                    assertThat(found.setup().json().get("dice").toString())
                            .matches("\\[(4|6|8|10|12|20), (4|6|8|10|12|20)]");
                    assertThat(found.odds().headline().distribution().probability(0))
                            .isLessThan(0.1);
                });
    }

    @Test
    void aGameThatNobodyCanWinIsNeverSuggested() {
        Tree found = suggest("chicago --players 10 --minutes 1");

        assertThat(found.at("suggestions").items().map(Tree::new))
                .allMatch(each -> each.number("tie") < 1 && each.size("misses") > 0)
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 10})
    void aTeamUsuallyWins(int minutes) {
        Tree best = new Tree(suggest("beat-the-bird --minutes " + minutes).at("suggestions.0"));

        assertThat(best.node().keys()).containsExactly("options", "rules", "minutes", "teamWins", "misses");
        assertThat(best.number("teamWins")).isBetween(0.75, 0.85);
        assertThat(best.number("minutes.typical")).isCloseTo(minutes, withinPercentage(20.001));
    }

    @Test
    void anAimThatCannotBeMetIsNamed() {
        assertThat(Run.of("suggest chicago --players 1 --minutes 30").clean())
                .startsWith("potluck play chicago --players 1 --dice 20,20 --either-die\nAbout 3 minutes.\n")
                .contains("Missed: The typical game is not within 20% of 30 minutes.");
        assertThat(suggest("cherry-o --players 1 --minutes 30").show("suggestions.0.misses"))
                .contains("1 game in 20 lasts over 60 minutes");
        assertThat(Suggester.measure(Samples.setup("cherry-o"), false).misses())
                .singleElement()
                .asString()
                .contains("even share");
        assertThat(Suggester.measure(Samples.setup("beat-the-bird hops=3"), true)
                        .misses())
                .singleElement()
                .asString()
                .contains("75% to 85%");
    }

    @Test
    void whatAFamilyHasChosenStays() {
        Setup chosen = Samples.setup("cherry-o exactFinish=true spinner=1,2,3,dog headStart=0,7");

        assertThat(Suggester.search(chosen, 2))
                .singleElement()
                .satisfies(found -> assertThat(found.setup().typed()).containsAllEntriesOf(chosen.typed()));
        assertThat(Suggester.search(Samples.setup("chicago eitherDie=false"), 2))
                .singleElement()
                .satisfies(found -> assertThat(found.setup().typed()).isEmpty());
        Suggestion fair = Suggester.measure(Samples.setup("cherry-o"), true);
        assertThat(fair.setup().typed()).containsOnlyKeys("headStart");
        assertThat(fair.odds().chances().wins()).allMatch(win -> Math.abs(win - 0.25) <= 0.02);
    }

    @Test
    void whenEveryGameMissesAnAimTheNearestComesFirst() {
        assertThat(suggest("chicago --players 12 --minutes 1").text("suggestions.0.options"))
                .endsWith("--dice 4,4 --either-die");

        List<Suggestion> found = Suggester.search(Samples.setup("cherry-o players=12"), 1);
        assertThat(found)
                .hasSize(3)
                .map(each -> each.misses().size())
                .isSorted()
                .doesNotContain(0);
    }

    @Test
    void aSearchStopsAtTheFirstSeriesThatWillDo() {
        Setup start = Samples.setup("beat-the-bird");
        List<List<Setup>> all = start.type().variations(start);
        List<List<Setup>> tried = new ArrayList<>();

        assertThat(Suggester.search(all.stream().peek(tried::add), 2, 1)).hasSize(1);
        assertThat(tried).containsExactly(all.get(0));
    }

    @Test
    void aHeadStartRulesOutTreesThatItWouldFill() {
        Setup ahead = Samples.setup("cherry-o headStart=0,7");

        assertThat(ahead.type().variations(ahead).get(0).get(0).typed()).containsEntry("cherries", "8");
    }
}
