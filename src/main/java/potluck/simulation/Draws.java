package potluck.simulation;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Random numbers below a bound, many at a time. Each half of a 64-bit word is scaled to the bound, and the few words
 * that would favour some numbers are thrown away (Lemire's method), so the draws are exactly even.
 */
final class Draws {
    private static final long HALF = 0xFFFF_FFFFL;

    private final long bound;
    private final long uneven;
    private final int[] numbers = new int[Kernel.BATCH];

    Draws(int bound) {
        this.bound = bound;
        this.uneven = (HALF + 1) % bound;
    }

    /** An array that starts with so many fresh numbers. The next call writes over it. */
    int[] next(int count, UniformRandomProvider random) {
        for (int i = 0; i < count; i += 2) {
            long first;
            long second;
            do {
                long word = random.nextLong();
                first = (word >>> Integer.SIZE) * bound;
                second = (word & HALF) * bound;
            } while ((first & HALF) < uneven || (second & HALF) < uneven);
            numbers[i] = (int) (first >>> Integer.SIZE);
            numbers[i + 1] = (int) (second >>> Integer.SIZE);
        }
        return numbers;
    }
}
