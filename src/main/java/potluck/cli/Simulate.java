package potluck.cli;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import potluck.report.odds.ResultsReport;
import potluck.setup.Catalog;
import potluck.simulation.Results;
import potluck.simulation.Simulation;
import potluck.terminal.Console;
import potluck.terminal.Progress;
import potluck.terminal.ReportPrinter;
import potluck.text.UserText;
import potluck.text.Words;

/** {@code potluck simulate}: plays many games. */
record Simulate(Catalog catalog, Console console) implements Command {
    private static final long MOST_GAMES = 100_000_000_000L;
    private static final int MOST_THREADS = 256;
    private static final int SECONDS_TO_PRINT = 30;
    private static final int MILLIS_BETWEEN_REPORTS = 200;

    @Override
    public CommandSpec spec() {
        String games = "up to " + Words.number(MOST_GAMES) + ". Default: " + Words.number(Simulation.USUAL_GAMES) + ".";
        String threads = "up to " + MOST_THREADS + ". Default: one for each core.";
        return new RuleOptions(catalog)
                .withRules("Play many games, and set the results beside the exact odds.")
                .value("games", "N", "How many games, such as 500 or 1e8, " + games)
                .value("seed", "N", "Any 64-bit integer. The same seed gives the same results.")
                .value("threads", "N", "How many threads to use, " + threads)
                .format()
                .examples(
                        "potluck simulate cherry-o --games 100 --seed 7",
                        "potluck simulate chicago --games 1e8 --format json");
    }

    @Override
    public void run(Arguments arguments) throws InterruptedException {

        long games = arguments
                .read("games", text -> UserText.count(text, MOST_GAMES))
                .orElse(Simulation.USUAL_GAMES);
        int cores = Runtime.getRuntime().availableProcessors();
        int threads = arguments.number("threads", 1, MOST_THREADS).orElse(cores);
        Simulation simulation = new Simulation(new RuleOptions(catalog).read(arguments), games, arguments.seed());

        AtomicBoolean stopped = new AtomicBoolean();
        CountDownLatch printed = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopAndWait(stopped, printed)));
        try {
            Results results = play(simulation, threads, stopped);
            arguments.print(new ResultsReport(results), ReportPrinter::print, console.out());
            arguments.tellSeedIfLost(results.seed(), console);
            if (results.partial()) {
                console.complain("Partial results: " + Words.number(results.games()) + " of "
                        + Words.count(games, "game") + ".");
                throw new InterruptedException();
            }
        } finally {
            printed.countDown();
        }
    }

    /** Each thread plays at least one lot, so that there is always something to show. */
    private Results play(Simulation simulation, int threads, AtomicBoolean stopped) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Runnable work = () -> {
            BooleanSupplier playLot = simulation.worker();
            boolean more = true;
            while (more) {
                more = playLot.getAsBoolean() && !stopped.get();
            }
        };
        List<CompletableFuture<Void>> workers = Stream.generate(() -> CompletableFuture.runAsync(work, pool))
                .limit(threads)
                .toList();
        pool.shutdown();
        try (Progress progress = new Progress(console)) {
            while (!pool.awaitTermination(MILLIS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS)) {
                progress.show(simulation.played(), simulation.games());
            }
        }
        workers.forEach(CompletableFuture::join);
        return simulation.results();
    }

    /** Ctrl-C ends the process as soon as this returns, so it holds on until the games so far have been printed. */
    private static void stopAndWait(AtomicBoolean stopped, CountDownLatch printed) {
        stopped.set(true);
        try {
            printed.await(SECONDS_TO_PRINT, TimeUnit.SECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
