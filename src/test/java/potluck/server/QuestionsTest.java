package potluck.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import potluck.Samples;
import potluck.Tree;
import potluck.text.Sentence;

class QuestionsTest extends ServerTest {
    private Tree ask(String route, String json) {
        return client.post("/api/" + route, json).expect(200).json();
    }

    @Test
    void eachNewCommandHasItsRoute() {
        assertThat(ask("suggest", "{'game': 'chicago', 'players': 3, 'minutes': 3}")
                        .text("suggestions.0.options"))
                .isEqualTo("--players 3 --either-die");
        assertThat(ask("odds", "{'game': 'cherry-o', 'chain': true}").size("chain.transitions"))
                .isEqualTo(11);
        assertThat(client.post(
                                "/api/tally?format=csv",
                                "{'game': 'chicago', 'rules': {'dice': [6]}, 'trials': 60, 'students': 5, 'seed': -1}")
                        .body())
                .isEqualTo(Samples.resource("golden/tally-one-die.csv"));
        assertThat(ask(
                                "tally",
                                "{'game': 'chicago', 'typed': {'dice': 'd2'}, 'counts': '1,2\\n3,4"
                                        + "\\n".repeat(20_000) + "'}")
                        .number("trials"))
                .isEqualTo(7);
    }

    @Test
    void aLinkIsReadAsOptionsAreAndSaysWhatWasNot() {
        Tree link = ask(
                "page/link",
                "{'GAME': 'Chicago', 'dice': 'd4,d20', 'either-die': '', 'players': '٣', 'games': '1,000', 'scoring': 'x', 'a': 'b'}");

        assertThat(link.show("typed")).isEqualTo("{'dice':'4,20','eitherDie':'true'}");
        assertThat(link.number("players") + link.number("games")).isEqualTo(1003);
        assertThat(link.show("ignored")).contains("scoring=x (", "is not a choice", "a=b");
    }

    @Test
    void theOddsViewGivesSingleValuesWithCountsAndLeavesOutACertainty() {
        Tree view = ask("simulations?format=page", "{'game': 'cherry-o', 'players': 1, 'games': 343, 'seed': 1}");

        assertThat(view.size("charts")).isOne();
        assertThat(view.show("tables.0.rows.1")).matches("\\['3','2.92%','\\d+ \\(\\d.\\d\\d%\\)']");
        assertThat(view.show("details")).doesNotContain("wins");
        assertThat(ask(
                                "odds?format=page",
                                "{'game': 'cherry-o', 'typed': {'spinner': '1 2 dog:1', 'exactFinish': 'on'}}")
                        .text("fileName"))
                .isEqualTo("cherry-o-4-players-spinner-1-2-dog-1-exact-finish-odds.csv");
    }

    @Test
    void aLengthKeepsAHeadStartUnlessFairnessIsAskedFor() {
        String family = "{'game': 'cherry-o', 'players': 4, 'minutes': 2";

        assertThat(ask("page/preview", family + "}").show("rules.headStart")).isEqualTo("[0,0,0,0]");
        assertThat(ask("page/preview", family + ", 'typed': {'headStart': '0,0,0,3'}}")
                        .show("rules.headStart"))
                .isEqualTo("[0,0,0,3]");
        assertThat(ask("page/preview", family + ", 'fair': true}").size("misses"))
                .isZero();
    }

    @Test
    void withRealDiceALengthChoosesOnlyWhatPeopleOwn() {
        for (int minutes : List.of(1, 2, 3, 5, 10, 30)) {
            String real = "', 'players': 2, 'keepScore': true, 'minutes': " + minutes + "}";

            assertThat(ask("page/preview", "{'game': 'chicago" + real).numbers("rules.dice"))
                    .isSubsetOf(4.0, 6.0, 8.0, 10.0, 12.0, 20.0);
            assertThat(ask("page/preview", "{'game': 'cherry-o" + real).show("typed"))
                    .doesNotContain("spinner");
            assertThat(ask("page/preview", "{'game': 'beat-the-bird" + real).show("typed"))
                    .doesNotContain("spinner");
        }
        assertThat(ask("page/preview", "{'game': 'chicago', 'keepScore': true, 'minutes': 5}")
                        .size("misses"))
                .isZero();
    }

    @Test
    void onePlayersLengthIsShownOnceWithItsQuartiles() {
        String solo = "{'game': 'cherry-o', 'players': 1";
        Tree odds = ask("odds", solo + "}");

        assertThat(List.of(odds.number("spins.p25"), odds.number("rounds.p75"))).containsExactly(7.0, 21.0);
        assertThat(ask("simulations?format=page", solo + ", 'games': 10}").show("details"))
                .contains("7 and 21")
                .doesNotContainIgnoringCase("spins");
    }

    @Test
    void aFaultIsLoggedAndItsCauseIsKeptFromTheCaller() throws IOException {
        restart(
                Caps.USUAL,
                new StandInGame() {
                    @Override
                    public Sentence howToPlay() {
                        throw new IllegalStateException("the cause");
                    }
                }.alone());

        assertThat(client.get("/api/games").expect(500).json().text("error")).doesNotContain("the cause");
        assertThat(log).singleElement().asString().contains("IllegalStateException: the cause");
        log.clear();
    }

    @Test
    void aChosenFileIsASavedGameOrNothing() {
        assertThat(client.post("/api/page/open", "{'name': 'potluck'}")
                        .expect(400)
                        .body())
                .contains("This is not a saved game");
        assertThat(client.post("/api/page/open", "[1]").expect(400).body()).contains("This is not a saved game");
        assertThat(client.post(
                                "/api/page/open",
                                Samples.resource("format-1/chicago.json").replace("scoring", "scorng"))
                        .expect(201)
                        .json()
                        .text("warnings.0"))
                .contains("'scorng' is not a rule");
    }
}
