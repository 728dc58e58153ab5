package potluck.simulation;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import potluck.engine.Chance;
import potluck.engine.Refusal;
import potluck.engine.Rules;
import potluck.engine.Typed;
import potluck.engine.Words;
import potluck.odds.Solver;

/**
 * Many games, really played. They are split into fixed lots that each have their own random numbers, so the results
 * do not depend on which thread plays which.
 */
public final class Simulation {
    public static final long USUAL_GAMES = 1_000_000;

    private static final int LOT = 16 * Kernel.BATCH;
    private static final long MILLIS_BETWEEN_REPORTS = 200;

    /** 1.000 is a thousand in some countries and one in others, so it is not read as either. */
    private static final Pattern COUNT = Pattern.compile(
            "\\+?(?!\\d{1,3}\\.000$)(\\d{1,3}(,\\d{3}){1,9}|\\d[\\d_]{0,30}(\\.\\d{1,30})?(e\\+?\\d{1,2})?)");

    private final Rules rules;
    private final long games;
    private final Chance chance;
    private final Kernel kernel;
    private final AtomicLong nextLot = new AtomicLong();
    private volatile boolean stopped;
    private final AtomicLong played = new AtomicLong();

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
        int workers = (int) Math.min(threads, (games - 1) / LOT + 1);
        ExecutorService pool = Executors.newFixedThreadPool(workers);
        try {
            List<CompletableFuture<long[]>> counts = Stream.generate(
                            () -> CompletableFuture.supplyAsync(this::playLots, pool))
                    .limit(workers)
                    .toList();
            pool.shutdown();
            while (!pool.awaitTermination(MILLIS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS)) {
                progress.accept(played.get());
            }
            long[] all = counts.stream().map(CompletableFuture::join).reduce(new long[0], Simulation::sum);
            long total = played.get();
            return new Results(kernel.observed(all, total), Solver.of(rules).odds(), total, total < games, chance);
        } finally {
            stop();
        }
    }

    /** Lets the lots in hand finish, and starts no more. The first is always played, so there is something to show. */
    public void stop() {
        stopped = true;
    }

    private long[] playLots() {
        Kernel own = kernel.twin();
        long lot = nextLot.getAndIncrement();
        for (; lot * LOT < games && (lot == 0 || !stopped); lot = nextLot.getAndIncrement()) {
            UniformRandomProvider random =
                    new XoShiRo256PlusPlus(chance.stream(lot).longs(4).toArray());
            int size = (int) Math.min(LOT, games - lot * LOT);
            for (int left = size; left > 0; left -= Kernel.BATCH) {
                own.play(Math.min(left, Kernel.BATCH), random);
            }
            played.addAndGet(size);
        }
        return own.counts();
    }

    private static long[] sum(long[] some, long[] more) {
        long[] sum = Arrays.copyOf(some, Math.max(some.length, more.length));
        IntStream.range(0, more.length).forEach(place -> sum[place] += more[place]);
        return sum;
    }
}
