package potluck.cli;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Model.CommandSpec;
import potluck.engine.Catalog;
import potluck.engine.Typed;
import potluck.engine.Words;
import potluck.report.ResultsReport;
import potluck.simulation.Results;
import potluck.simulation.Simulation;
import potluck.terminal.Console;
import potluck.terminal.Progress;
import potluck.terminal.ResultsText;

/** {@code potluck simulate}: plays many games. */
record Simulate(Catalog catalog, Console console) implements Command {
    private static final long MOST_GAMES = 100_000_000_000L;
    private static final int MOST_THREADS = 256;
    private static final int SECONDS_TO_PRINT = 30;

    @Override
    public CommandSpec spec() {
        CommandSpec command = new RuleOptions(catalog)
                .addTo(Options.command("Play many games, and set the results beside the exact odds."))
                .addOption(Options.value(
                        "games",
                        "N",
                        "How many games, such as 500 or 1e8, up to " + Words.number(MOST_GAMES) + ". Default: "
                                + Words.number(Simulation.USUAL_GAMES) + "."))
                .addOption(Options.value("seed", "N", "Any 64-bit integer. The same seed gives the same results."))
                .addOption(Options.value(
                        "threads",
                        "N",
                        "How many threads to use, up to " + MOST_THREADS + ". Default: one for each core."))
                .addOption(Options.format());
        command.usageMessage()
                .footer(Options.footer(
                        List.of(),
                        "potluck simulate cherry-o --games 100 --seed 7",
                        "potluck simulate chicago --games 1e8 --format json"));
        return command;
    }

    @Override
    public void run(Arguments arguments) throws InterruptedException {
        Format format = arguments.format();
        long games = arguments
                .read("games", text -> Simulation.readGames(text, MOST_GAMES))
                .orElse(Simulation.USUAL_GAMES);
        int threads = arguments
                .read("threads", text -> Typed.number(text, 1, MOST_THREADS))
                .orElse(Runtime.getRuntime().availableProcessors());
        Simulation simulation =
                new Simulation(new RuleOptions(catalog).read(arguments).rules(), games, arguments.chance());

        CountDownLatch printed = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopAndWait(simulation, printed)));
        try {
            Results results = play(simulation, games, threads);
            format.print(new ResultsReport(results), new ResultsText(results)::print, console.out());
            if (format == Format.CSV && arguments.text("seed").isEmpty()) {
                // The table has no place for it, and without it the run could not be repeated.
                console.complain("Seed: " + results.chance().seed());
            }
            if (results.partial()) {
                console.complain("Partial results: " + Words.number(results.games()) + " of "
                        + Words.count(games, "game") + ".");
                throw new InterruptedException();
            }
        } finally {
            printed.countDown();
        }
    }

    private Results play(Simulation simulation, long games, int threads) throws InterruptedException {
        try (Progress progress = new Progress(console, games)) {
            return simulation.run(threads, progress);
        }
    }

    /** Ctrl-C ends the process as soon as this returns, so it holds on until the games so far have been printed. */
    private static void stopAndWait(Simulation simulation, CountDownLatch printed) {
        simulation.stop();
        try {
            printed.await(SECONDS_TO_PRINT, TimeUnit.SECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
