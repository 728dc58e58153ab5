package potluck.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import potluck.Samples;
import potluck.engine.Seed;
import potluck.engine.Turn;
import potluck.setup.Seating;
import potluck.setup.Setup;

class TableTest {
    private static final Setup RULES = Samples.setup("cherry-o players=3");

    @Test
    void listedOutcomesDoNotShiftLaterDraws() {
        Table drawn = Samples.table(Samples.setup("chicago"), 5);
        Table listed = drawn.withPending(List.of("1+1", "1+2", "1+3"));
        assertThat(outcomes(listed))
                .startsWith(0, 1, 2)
                .endsWith(outcomes(drawn).subList(3, 22).toArray(Integer[]::new));
    }

    private static List<Integer> outcomes(Table table) {
        return table.playComputers().game().turns().stream().map(Turn::outcome).toList();
    }

    @Test
    void computersPlayUpToTheFirstHuman() {
        Table table = Table.start(RULES, Seating.parse("c,c,Ann"), new Seed(1), false);
        assertThat(table.playComputers().game().position().turns()).isEqualTo(2);
    }

    @Test
    void nothingIsDrawnForAScorekeeper() {
        Table table = Table.start(RULES, Seating.numbered(3), new Seed(1), true)
                .withPending(List.of("4"))
                .playComputers();
        assertThat(table.game().position().scores()).containsExactly(4, 0, 0);
        assertThatThrownBy(table::playNext).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anOutcomeIsPlayedAsGivenThoughItsNameMayStandForATwin() {
        Table table = Samples.table(Samples.setup("cherry-o spinner=1,1,1,1,1,1,1"), 1);
        int drawn = table.playNext().game().lastTurn().outcome();

        assertThat(table.outcomeNamed("1")).isEqualTo(drawn).isNotZero();
        assertThat(table.play(0).game().lastTurn().outcome()).isZero();
    }

    @Test
    void aRematchKeepsTheSeatsAndRulesButNotTheLuck() {
        Table over = Samples.table(RULES, -1).playComputers();
        Table rematch = over.rematch(false);
        assertThat(rematch.game().hasBegun()).isFalse();
        assertThat(rematch.game().seats()).isEqualTo(over.game().seats());
        assertThat(rematch.seed()).isNotEqualTo(over.seed());
    }

    @Test
    void aCorrectedTurnChangesTheVersionThoughTheirNumberStays() {
        Table table = Samples.table(RULES, 1);

        assertThat(Stream.of(
                                table,
                                table.play(0),
                                table.play(1),
                                table.play(0).play(1),
                                table.play(1).play(0))
                        .map(Table::version))
                .doesNotHaveDuplicates();
        assertThat(table.play(0).play(1).undo().version())
                .isEqualTo(table.play(0).version());
    }

    @Test
    void aDrawnTurnCannotBeTakenBack() {
        assertThat(Samples.table(RULES, 1).playNext().whyNoUndo())
                .map(Object::toString)
                .hasValue("Only a scorekeeping game can take back a turn.");
    }
}
