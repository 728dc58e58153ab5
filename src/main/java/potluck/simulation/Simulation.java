package potluck.simulation;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import potluck.engine.Chance;
import potluck.engine.Refusal;
import potluck.engine.Rules;
import potluck.engine.Typed;
import potluck.engine.Words;
import potluck.odds.Solver;

/**
 * Many games, really played. They are split into fixed batches that each have their own random numbers, so the results
 * do not depend on which thread plays which.
 */
public final class Simulation {
    public static final long USUAL_GAMES = 1_000_000;

    private static final int BATCH = 2048;
    private static final long MILLIS_BETWEEN_REPORTS = 200;

    private static final Pattern COUNT =
            Pattern.compile("\\+?(\\d{1,3}(,\\d{3}){1,9}|\\d[\\d_]{0,30}(\\.\\d{1,30})?(e\\+?\\d{1,2})?)");

    private final Rules rules;
    private final long games;
    private final Chance chance;
    private final Kernel kernel;
    private final AtomicLong nextBatch = new AtomicLong();
    private volatile boolean stopped;
    private long[] counts = {};
    private long played;

    public Simulation(Rules rules, long games, Chance chance) {
        this.rules = rules;
        this.games = games;
        this.chance = chance;
        this.kernel = Kernel.of(rules);
    }

    /** Reads a number of games such as 1000000, 1e6, 1_000_000 or 1,000,000. */
    public static long readGames(String typed, long most) {
        String word = Typed.word(typed);
        BigDecimal count =
                COUNT.matcher(word).matches() ? new BigDecimal(word.replaceAll("[,_]", "")) : BigDecimal.ZERO;
        if (count.signum() == 0
                || count.stripTrailingZeros().scale() > 0
                || count.compareTo(new BigDecimal(most)) > 0) {
            throw new Refusal(Typed.quote(typed) + " is not a whole number from 1 to " + Words.number(most) + ".");
        }
        return count.longValueExact();
    }

    /** Plays the games. Every so often until they are done, it reports how many have been played. */
    public Results run(int threads, LongConsumer progress) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (int i = 0; i < threads && (long) i * BATCH < games; i++) {
                pool.execute(this::playBatches);
            }
            pool.shutdown();
            while (!pool.awaitTermination(MILLIS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS)) {
                progress.accept(played());
            }
        } finally {
            stop();
        }
        return new Results(kernel.observed(counts, played), Solver.of(rules).odds(), played, played < games, chance);
    }

    /** Lets the batches in hand finish, and starts no more. The first is always played, so there is something to show. */
    public void stop() {
        stopped = true;
    }

    private void playBatches() {
        do {
            long batch = nextBatch.getAndIncrement();
            int size = (int) Math.max(0, Math.min(BATCH, games - batch * BATCH));
            if (size == 0) {
                return;
            }
            UniformRandomProvider seeds = chance.stream(batch);
            add(
                    size,
                    kernel.play(
                            size,
                            new XoShiRo256PlusPlus(
                                    seeds.nextLong(), seeds.nextLong(), seeds.nextLong(), seeds.nextLong())));
        } while (!stopped);
    }

    private synchronized void add(int size, long[] more) {
        if (more.length > counts.length) {
            counts = Arrays.copyOf(counts, more.length);
        }
        for (int i = 0; i < more.length; i++) {
            counts[i] += more[i];
        }
        played += size;
    }

    private synchronized long played() {
        return played;
    }
}
