package potluck.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import potluck.Samples;
import potluck.setup.GameType;
import potluck.setup.Seating;
import potluck.setup.Setup;

/** What holds for every game, under any rules. The games and their settings come from the catalog. */
class GameContractTest {
    @Provide
    Arbitrary<Setup> setups() {
        return Samples.anySetup();
    }

    private static boolean isTeam(Setup setup) {
        return setup.type().rules(setup) instanceof TeamRace;
    }

    @Property(seed = "1")
    void seatsTakeTurnsAndMoveOnlyTheirOwnScore(@ForAll("setups") Setup setup, @ForAll long seed) {
        List<Game> history = Samples.table(setup, seed).playComputers().game().history();
        for (int played = 1; played < history.size(); played++) {
            Turn turn = history.get(played).lastTurn();
            List<Integer> scores =
                    new ArrayList<>(history.get(played - 1).position().scores());
            assertThat(turn.seat()).isEqualTo((played - 1) % setup.players());
            assertThat(turn.round()).isEqualTo((played - 1) / setup.players() + 1);
            assertThat(scores.set(turn.seat(), turn.after())).isEqualTo(turn.before());
            assertThat(history.get(played).position().scores())
                    .isEqualTo(isTeam(setup) ? Collections.nCopies(setup.players(), turn.after()) : scores)
                    .allMatch(score -> score >= 0);
            assertThat(history.get(played).isBetweenRounds())
                    .isEqualTo(played % setup.players() == 0 || played == history.size() - 1);
        }
    }

    @Property(seed = "2")
    void aGameEndsOnceAndItsLeadersWin(@ForAll("setups") Setup setup, @ForAll long seed) {
        Game end = Samples.table(setup, seed).playComputers().game();
        int best = Collections.max(end.position().scores());

        assertThat(end.undo().history())
                .allMatch(game -> !game.isOver() && game.winners().isEmpty());
        assertThat(end.winners()).allMatch(seat -> end.position().score(seat) == best);
        if (isTeam(setup)) {
            assertThat(end.winners().size()).isIn(0, setup.players());
        } else {
            assertThat(end.winners())
                    .hasSize(Collections.frequency(end.position().scores(), best));
            assertThat(end.rules().canTie() || end.winners().size() == 1).isTrue();
        }
        assertThatThrownBy(() -> end.play(0)).isInstanceOf(IllegalStateException.class);
    }

    @Property(seed = "3")
    void everyOutcomeIsReadBackAndTold(@ForAll("setups") Setup setup) {
        Rules rules = setup.rules();
        for (int outcome = 0; outcome < rules.outcomes(); outcome++) {
            Turn turn = Samples.start(rules).play(outcome).lastTurn();
            int read = rules.device().find(" " + rules.device().label(outcome).toUpperCase(Locale.ROOT) + " ");
            assertThat(rules.device().label(read)).isEqualTo(rules.device().label(outcome));
            assertThat(Samples.start(rules).play(read).position()).isEqualTo(turn.to());
            assertThat(rules.tell(turn, "100%s").toString()).contains("100%s").matches(".*[.!]");
        }
    }

    @Property(seed = "8")
    void settingsAreReadBackAsTheyAreTyped(@ForAll("setups") Setup setup) {
        Setup again = Setup.of(setup.type())
                .withPlayers(setup.players())
                .withAll(setting -> Optional.ofNullable(setup.typed().get(setting.key())));

        assertThat(again.json()).isEqualTo(setup.json());
        assertThat(setup.classic().houseRules()).isEmpty();
    }

    @Test
    void everyGameDescribesItselfAndItsPresetsChangeIt() {
        for (GameType type : Samples.CATALOG.types()) {
            assertThat(type.howToPlay().toString()).isNotBlank();
            assertThat(type.settings()).contains(type.spinnerOrDice(), type.size());
            assertThat(Setup.of(type).rules().players()).isEqualTo(type.usualPlayers());
            assertThat(type.presets())
                    .allMatch(preset -> !Setup.of(type)
                            .withTyped(preset.setting(), preset.typed())
                            .typed()
                            .isEmpty());
        }
    }

    @Test
    void aGameRefusesWhatCannotBe() {
        Rules rules = Samples.rules("chicago");
        assertThatThrownBy(() -> Game.start(rules, Seating.numbered(3))).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Samples.start(rules).play(36)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Samples.start(rules).undo()).isInstanceOf(IllegalStateException.class);
    }
}
