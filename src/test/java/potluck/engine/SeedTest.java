package potluck.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.junit.jupiter.api.Test;
import potluck.text.BadInputException;

class SeedTest {
    private static final int DRAWS = 49_000;

    @Test
    void drawsAreEven() {
        assertEven(7, turn -> new Seed(1).draw(turn, 7));
    }

    @Test
    void neighbouringSeedsAreUnrelated() {
        assertEven(49, seed -> 7 * new Seed(seed).draw(0, 7) + new Seed(seed + 1).draw(0, 7));
        assertEven(49, seed -> 7 * new Seed(seed).draw(1, 7) + new Seed(seed + 1).draw(0, 7));
    }

    @Test
    void neighbouringTurnsAreUnrelated() {
        assertEven(49, turn -> 7 * new Seed(0).draw(2 * turn, 7) + new Seed(0).draw(2 * turn + 1, 7));
    }

    @Test
    void anySixtyFourBitSeedIsRead() {
        assertThat(Seed.parse(" -9223372036854775808").number()).isEqualTo(Long.MIN_VALUE);
        assertThat(Seed.parse("+9223372036854775807").number()).isEqualTo(Long.MAX_VALUE);
        assertThatThrownBy(() -> Seed.parse("9223372036854775808")).isInstanceOf(BadInputException.class);
    }

    @Test
    void freshSeedsDiffer() {
        assertThat(Stream.generate(Seed::unpredictable).limit(5).distinct()).hasSize(5);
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
