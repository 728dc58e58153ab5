package potluck.games.chicago;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.engine.Contest;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.text.BadInputException;

class ChicagoTest {
    @Test
    void onlyTheTargetScores() {
        Game game = Samples.game("chicago dice=2,3", "1+1", "1+2", "2+2", "2+1", "1+3", "1+1", "2+2", "2+3");
        assertThat(game.position().scores()).containsExactly(2 + 4, 3 + 5);
        assertThat(game.winners()).containsExactly(1);
        assertThat(game.rules().tell(game.lastTurn(), "Ann"))
                .hasToString("Ann rolled 2 and 3 for a total of 5, and scored 5!");
        assertThat(game.rules().tell(game.undo().lastTurn(), "Ann"))
                .hasToString("Ann rolled 2 and 2 for a total of 4, no score.");
    }

    @Test
    void twoD1sGiveOneRoundAndATie() {
        Game game = Samples.game("chicago dice=1,1", "1+1", "1+1");
        assertThat(game.winners()).containsExactly(0, 1);
        assertThat(game.position().scores()).containsExactly(2, 2);
    }

    @Test
    void onePlayerWinsEvenWithNothing() {
        assertThat(Samples.game("chicago players=1 dice=1,2", "1+2", "1+1").winners())
                .containsExactly(0);
        assertThat(Samples.rules("chicago players=1").canTie()).isFalse();
    }

    @Test
    void houseRulesChangeAHit() {
        Game game = Samples.game("chicago players=4 scoring=ONE eitherDie=true", "2+6", "5+2", "1+1", "1+3");
        assertThat(game.position().scores()).containsExactly(1, 1, 1, 0);
        assertThat(Samples.setup("chicago scoring=one eitherDie=true").houseRules())
                .map(Object::toString)
                .containsExactly("a hit scores one point", "either die alone can hit the target");
    }

    @Test
    void theHighestScoreIsEveryTargetHit() {
        assertThat(((Contest) Samples.rules("chicago")).highestScore()).isEqualTo(77);
        assertThat(((Contest) Samples.rules("chicago scoring=one")).highestScore())
                .isEqualTo(11);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2d6|6|6",
                "2D100|100|100",
                "d4,D20|4|20",
                " 1 , 1d8 |1|8",
                "２ｄ６|6|6",
                "D6+D4|6|4",
                "2 d 6|6|6",
                "4,8,|4|8",
                "d 4；d ٨|4|8",
                "4 20|4|20"
            })
    void diceAreReadAsPlayersWriteThem(String typed, int first, int second) {
        assertThat(Dice.parse(typed)).isEqualTo(new Dice(first, second));
    }

    @ParameterizedTest
    @ValueSource(strings = {"6", "6,6,6", "0,6", "6,101", "3d6", "2d", "2d6,6", "6,", "2.5,6"})
    void otherDiceAreRefused(String typed) {
        assertThatThrownBy(() -> Dice.parse(typed)).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 5", "2+5", "2,5", " 2 +  5 ", "2, 5", "２＋５", "2、5"})
    void aRollIsReadInAnyUsualForm(String typed) {
        Rules rules = Samples.rules("chicago dice=4,6");
        assertThat(rules.device().label(rules.device().find(typed))).isEqualTo("2+5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5+2|first die shows 1 to 4",
                "1+7|second die shows 1 to 6",
                "0+1|first die",
                "7|not a roll",
                "1+2+3|not a roll"
            })
    void anImpossibleRollIsExplained(String typed, String reason) {
        assertThatThrownBy(() -> Samples.rules("chicago dice=4,6").device().find(typed))
                .hasMessageContaining(reason);
    }
}
