package potluck.simulation;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source32.XoShiRo128PlusPlus;
import potluck.engine.Rules;
import potluck.engine.Seed;
import potluck.odds.Odds;
import potluck.odds.Solver;
import potluck.setup.Setup;

/**
 * Many games, really played. They are split into fixed lots that each have their own random numbers, so the results do
 * not depend on who plays which lot. The caller brings the threads, and may stop after any lot.
 */
public final class Simulation {
    public static final long USUAL_GAMES = 1_000_000;

    private static final int LOT = 16 * Kernel.BATCH;

    private final Setup setup;
    private final Rules rules;
    private final long games;
    private final Seed seed;
    private final Supplier<Kernel> kernels;
    private long lotsTaken;
    private long played;
    private long[] counts = {};

    public Simulation(Setup setup, long games, Seed seed) {
        this.setup = setup;
        this.rules = setup.rules();
        this.games = games;
        this.seed = seed;
        this.kernels = Kernel.supplier(rules);
    }

    /** Each call of the result plays one more lot, or says that there is none left. It is for one thread. */
    public BooleanSupplier worker() {
        Kernel own = kernels.get();
        Draws draws = new Draws();
        return () -> playLot(own, draws);
    }

    private boolean playLot(Kernel own, Draws draws) {
        long lot = takeLot();
        int size = (int) Math.min(LOT, games - lot * LOT);
        if (size <= 0) {
            return false;
        }
        UniformRandomProvider key = seed.stream(lot);
        draws.seed(new XoShiRo128PlusPlus(key.nextInt(), key.nextInt(), key.nextInt(), key.nextInt()));
        for (int left = size; left > 0; left -= Kernel.BATCH) {
            own.play(Math.min(left, Kernel.BATCH), draws);
        }
        add(own.counts(), size);
        Arrays.fill(own.counts(), 0);
        return true;
    }

    private synchronized long takeLot() {
        return lotsTaken++;
    }

    private synchronized void add(int[] more, int size) {
        counts = counts.length < more.length ? Arrays.copyOf(counts, more.length) : counts;
        for (int place = 0; place < more.length; place++) {
            counts[place] += more[place];
        }
        played += size;
    }

    public long games() {
        return games;
    }

    public synchronized long played() {
        return played;
    }

    /** Of the games so far. At least one lot must have been played. */
    public synchronized Results results() {
        Odds observed = kernels.get().observed(counts, played);
        return new Results(setup, observed, Solver.of(rules).odds(), played, played < games, seed);
    }
}
