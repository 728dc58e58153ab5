package potluck.simulation;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Random numbers below a bound, many at a time. Each game in a batch has its own xoroshiro64** generator, written out
 * here so that the processor can step several at once. Nothing needs 64 bits, which are slow in a browser.
 */
final class Draws {
    private static final int HALF_BITS = 16;

    static final int LARGEST_BOUND = 1 << HALF_BITS;

    private final int[] firstStates = new int[Kernel.BATCH];
    private final int[] secondStates = new int[Kernel.BATCH];
    private final int[] numbers = new int[Kernel.BATCH];

    void seed(UniformRandomProvider random) {
        for (int game = 0; game < Kernel.BATCH; game++) {
            firstStates[game] = random.nextInt();
            // A state of all zeros would never change.
            secondStates[game] = firstStates[game] == 0 ? 1 : random.nextInt();
        }
    }

    /** An array that starts with so many fresh numbers. The next call writes over it. */
    int[] next(int count, int bound) {
        do {
            nextWords(count);
        } while (!scale(numbers, count, bound));
        return numbers;
    }

    int[] nextWords(int count) {
        for (int game = 0; game < count; game++) {
            int first = firstStates[game];
            int second = secondStates[game] ^ first;
            numbers[game] = Integer.rotateLeft(first * 0x9E3779BB, 5) * 5;
            firstStates[game] = Integer.rotateLeft(first, 26) ^ second ^ (second << 9);
            secondStates[game] = Integer.rotateLeft(second, 13);
        }
        return numbers;
    }

    /**
     * Turns each word into the top 32 bits of word times bound (Lemire's method). False if any was one of the few that
     * would favour some numbers: the batch is then drawn again, so the draws are exactly even.
     */
    static boolean scale(int[] words, int count, int bound) {
        int uneven = (int) ((1L << Integer.SIZE) % bound);
        int signs = 0;
        for (int game = 0; game < count; game++) {
            int word = words[game];
            int bottom = word * bound;
            signs |= ~bottom & (bottom - uneven);
            int carry = ((word & (LARGEST_BOUND - 1)) * bound) >>> HALF_BITS;
            words[game] = ((word >>> HALF_BITS) * bound + carry) >>> HALF_BITS;
        }
        return signs >= 0;
    }
}
