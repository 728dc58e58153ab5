package potluck.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.junit.jupiter.api.Test;

class ChanceTest {
    private static final int DRAWS = 49_000;

    @Test
    void drawsAreEven() {
        assertEven(7, turn -> new Chance(1).draw(turn, 7));
    }

    @Test
    void neighbouringSeedsAreUnrelated() {
        assertEven(49, seed -> 7 * new Chance(seed).draw(0, 7) + new Chance(seed + 1).draw(0, 7));
        assertEven(49, seed -> 7 * new Chance(seed).draw(1, 7) + new Chance(seed + 1).draw(0, 7));
    }

    @Test
    void neighbouringTurnsAreUnrelated() {
        assertEven(49, turn -> 7 * new Chance(0).draw(2 * turn, 7) + new Chance(0).draw(2 * turn + 1, 7));
    }

    @Test
    void anySixtyFourBitSeedIsRead() {
        assertThat(Chance.read(" -9223372036854775808").seed()).isEqualTo(Long.MIN_VALUE);
        assertThat(Chance.read("+9223372036854775807").seed()).isEqualTo(Long.MAX_VALUE);
        assertThatThrownBy(() -> Chance.read("9223372036854775808")).isInstanceOf(Refusal.class);
    }

    @Test
    void freshSeedsDiffer() {
        assertThat(Stream.generate(Chance::unpredictable).limit(5).distinct()).hasSize(5);
    }

    private static void assertEven(int kinds, IntUnaryOperator draw) {
        int[] counts = new int[kinds];
        IntStream.range(0, DRAWS).forEach(i -> counts[draw.applyAsInt(i)]++);
        double expected = (double) DRAWS / kinds;
        double chiSquared = IntStream.of(counts)
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();
        assertThat(ChiSquaredDistribution.of(kinds - 1).survivalProbability(chiSquared))
                .isBetween(0.001, 0.999);
    }
}
