package potluck.engine;

import java.security.SecureRandom;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.Philox4x64;

/**
 * All the luck of a game, as a seed. Philox is a counter-based generator: any turn's draw can be had without the ones
 * before it, and neighbouring seeds are unrelated.
 */
public record Chance(long seed) {
    /** Twelve digits are too many to guess, and few enough to copy from a blackboard. */
    private static final long FRESH_SEEDS = 1_000_000_000_000L;

    public static Chance unpredictable() {
        return new Chance(new SecureRandom().nextLong(FRESH_SEEDS));
    }

    public static Chance read(String seed) {
        return new Chance(Typed.wholeNumber(seed)
                .orElseThrow(() ->
                        new Refusal(Typed.quote(seed) + " is not a whole number that fits 64 bits, such as 42.")));
    }

    /** The outcome of a turn. Saved games and shared seeds rely on this never changing. */
    public int draw(int turn, int outcomes) {
        return stream(turn).nextInt(outcomes);
    }

    /** One of the seed's many separate streams of random numbers. */
    public UniformRandomProvider stream(long number) {
        // The first two words are the key. The rest is the counter, whose lowest word runs within a stream.
        return new Philox4x64(new long[] {seed, 0, 0, number, 0, 0});
    }
}
