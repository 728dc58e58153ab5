package potluck.engine;

import static potluck.text.Sentence.say;

import java.security.SecureRandom;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.Philox4x64;
import potluck.text.BadInputException;
import potluck.text.UserText;

/**
 * All the luck of a game, as one number. Philox is a counter-based generator: any turn's draw can be had without the
 * ones before it, and neighbouring seeds are unrelated.
 */
public record Seed(long number) {
    /** Twelve digits are too many to guess, and few enough to copy from a blackboard. */
    private static final long FRESH_SEEDS = 1_000_000_000_000L;

    public static Seed unpredictable() {
        return new Seed(Math.floorMod(new SecureRandom().nextLong(), FRESH_SEEDS));
    }

    public static Seed parse(String typed) {
        return new Seed(UserText.wholeNumber(typed)
                .orElseThrow(() -> new BadInputException(
                        say("{typed} is not a whole number that fits 64 bits, such as 42.", UserText.quote(typed)))));
    }

    /** The outcome of a turn. Saved games and shared seeds rely on this never changing. */
    public int draw(int turn, int outcomes) {
        return stream(turn).nextInt(outcomes);
    }

    /** One of the seed's many separate streams of random numbers. */
    public UniformRandomProvider stream(long index) {
        // The first two words are the key. The rest is the counter, whose lowest word runs within a stream.
        return new Philox4x64(new long[] {number, 0, 0, index, 0, 0});
    }

    /** As it is typed. JSON holds it as text too, because a JavaScript number cannot hold 64 bits. */
    @Override
    public String toString() {
        return Long.toString(number);
    }
}
