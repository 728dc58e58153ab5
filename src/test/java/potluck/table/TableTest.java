package potluck.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import potluck.Samples;
import potluck.engine.Chance;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.engine.Seating;
import potluck.engine.Turn;

class TableTest {
    private static final Rules RULES = Samples.rules("cherry-o players=3");

    @Test
    void listedOutcomesDoNotShiftLaterDraws() {
        Table drawn = Samples.table(Samples.rules("chicago"), 5);
        Table listed = new Table(drawn.game(), drawn.chance(), false, List.of(0, 1, 2));
        assertThat(outcomes(listed))
                .startsWith(0, 1, 2)
                .endsWith(outcomes(drawn).subList(3, 22).toArray(Integer[]::new));
    }

    private static List<Integer> outcomes(Table table) {
        return table.playComputers().game().turns().stream().map(Turn::outcome).toList();
    }

    @Test
    void computersPlayUpToTheFirstHuman() {
        Table table = new Table(Game.start(RULES, Seating.read("c,c,Ann")), new Chance(1), false, List.of());
        assertThat(table.playComputers().game().position().turns()).isEqualTo(2);
    }

    @Test
    void nothingIsDrawnForAScorekeeper() {
        Table table = new Table(Samples.start(RULES), new Chance(1), true, List.of(3)).playComputers();
        assertThat(table.game().position().scores()).containsExactly(4, 0, 0);
        assertThatThrownBy(table::playNext).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aRematchKeepsTheSeatsAndRulesButNotTheLuck() {
        Table over = Samples.table(RULES, -1).playComputers();
        Table rematch = over.rematch(false);
        assertThat(rematch.game().hasBegun()).isFalse();
        assertThat(rematch.game().seats()).isEqualTo(over.game().seats());
        assertThat(rematch.chance()).isNotEqualTo(over.chance());
    }
}
