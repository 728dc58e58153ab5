package potluck.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import potluck.Samples;

/** What holds for every game, under any rules. */
class GameContractTest {
    @Provide
    Arbitrary<Rules> rules() {
        return Samples.anyRules();
    }

    @Property(seed = "1")
    void seatsTakeTurnsAndMoveOnlyTheirOwnScore(@ForAll("rules") Rules rules, @ForAll long seed) {
        List<Game> history = Samples.table(rules, seed).playComputers().game().history();
        for (int played = 1; played < history.size(); played++) {
            Turn turn = history.get(played).lastTurn();
            List<Integer> scores =
                    new ArrayList<>(history.get(played - 1).position().scores());
            assertThat(turn.seat()).isEqualTo((played - 1) % rules.players());
            assertThat(turn.round()).isEqualTo((played - 1) / rules.players() + 1);
            assertThat(scores.set(turn.seat(), turn.after())).isEqualTo(turn.before());
            assertThat(history.get(played).position().scores())
                    .isEqualTo(scores)
                    .allMatch(score -> score >= 0);
            assertThat(history.get(played).isBetweenRounds())
                    .isEqualTo(played % rules.players() == 0 || played == history.size() - 1);
        }
    }

    @Property(seed = "2")
    void aGameEndsOnceAndItsLeadersWin(@ForAll("rules") Rules rules, @ForAll long seed) {
        Game end = Samples.table(rules, seed).playComputers().game();
        int best = Collections.max(end.position().scores());
        assertThat(end.undo().history())
                .allMatch(game -> !game.isOver() && game.winners().isEmpty());
        assertThat(end.winners()).hasSize(Collections.frequency(end.position().scores(), best));
        assertThat(end.winners()).allMatch(seat -> end.position().score(seat) == best);
        assertThat(rules.canTie() || end.winners().size() == 1).isTrue();
        assertThatThrownBy(() -> end.play(0)).hasMessage("The game is over");
    }

    @Property(seed = "3")
    void everyOutcomeIsReadBackAndTold(@ForAll("rules") Rules rules) {
        for (int outcome = 0; outcome < rules.outcomes(); outcome++) {
            Turn turn = Samples.start(rules).play(outcome).lastTurn();
            int read = rules.read(" " + rules.spell(outcome).toUpperCase(Locale.ROOT) + " ");
            assertThat(rules.spell(read)).isEqualTo(rules.spell(outcome));
            assertThat(Samples.start(rules).play(read).lastTurn().after()).isEqualTo(turn.after());
            assertThat(rules.tell(turn, "100%s")).contains("100%s").matches(".*[.!]");
        }
    }

    @Test
    void everyGameDescribesItselfAndItsPresetsArePlayable() {
        for (Kind kind : Samples.CATALOG.kinds()) {
            Rules classic = Setup.of(kind).rules();
            assertThat(kind.howToPlay()).endsWith("wins.");
            assertThat(classic.houseRules()).isEmpty();
            assertThat(classic.settings().keySet())
                    .containsExactlyElementsOf(
                            kind.settings().stream().map(Setting::key).toList());
            assertThat(kind.presets())
                    .isNotEmpty()
                    .allSatisfy(preset -> assertThat(new Setup(kind, OptionalInt.empty(), preset.typed()).rules())
                            .isNotEqualTo(classic));
        }
    }

    @Test
    void aGameRefusesWhatCannotBe() {
        Rules rules = Samples.rules("chicago");
        assertThatThrownBy(() -> Game.start(rules, Seating.numbered(3))).hasMessage("3 seats for 2 players");
        assertThatThrownBy(() -> Samples.start(rules).play(36)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Samples.start(rules).undo()).hasMessage("No turn has been played");
    }
}
