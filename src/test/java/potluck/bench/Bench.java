package potluck.bench;

import static potluck.bench.Timing.LONG_RUNS;
import static potluck.bench.Timing.SHORT_RUNS;
import static potluck.bench.Timing.java;
import static potluck.bench.Timing.medians;
import static potluck.bench.Timing.potluck;
import static potluck.bench.Timing.time;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times whole processes side by side, and prints the ratios as Markdown. */
final class Bench {
    private static final String GAMES = "100000000";

    /** Near the limit of 1,000 spins, with the largest tree and the most varied spinner. */
    static final String SLOW = "--cherries 40 --exact-finish --spinner 1,2,3,4,5,6,7,8,9,0,0,0,spill,spill,"
            + "bird:1,bird:2,bird:3,bird:4,bird:5,dog:6,dog:7,dog:8,dog:9,dog:10";

    /** A head start hides a basket near the limit of 5,000 spins, which gives the longest tail of all. */
    private static final String TRAP = "--cherries 17 --head-start 16 --spinner 1,1,spill";

    private Bench() {}

    public static void main(String[] args) throws Exception {
        List<String> parts = args.length == 0
                ? List.of("start", "folder", "simulation", "server", "load", "page", "tally")
                : List.of(args);
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores");
        if (parts.contains("start")) {
            start();
        }
        if (parts.contains("folder")) {
            CrowdedFolder.measure();
        }
        if (parts.contains("simulation")) {
            simulation();
        }
        if (parts.contains("server")) {
            BusyServer.measure();
        }
        if (parts.contains("load")) {
            Load.measure();
        }
        if (parts.contains("tally")) {
            TallySpeed.measure();
        }
        if (parts.contains("page")) {
            PageSpeed.measure(medians(List.of(potluck("simulate cherry-o"), potluck("simulate chicago")), SHORT_RUNS));
        }
    }

    private static void start() throws Exception {
        Path games = Files.createTempDirectory(Path.of("target"), "games");
        time(potluck("play cherry-o --auto --players 2 --seed 1 " + SLOW + " --save " + games.resolve("SLOW.json")));
        time(potluck("play chicago --auto --players 12 --seed 1 --dice 100,100 --save " + games.resolve("D100.json")));
        List<String> commands = List.of(
                "play cherry-o --auto",
                "play chicago --auto",
                "odds chicago --players 5 --dice 100,100",
                "odds chicago --players 12 --dice 100,100 --either-die --format json",
                "odds cherry-o " + TRAP + " --format csv",
                "odds cherry-o --players 12 " + SLOW + " --format json",
                "replay --odds --format csv " + games.resolve("SLOW.json"),
                "replay --odds --format csv " + games.resolve("D100.json"),
                "suggest cherry-o",
                "suggest cherry-o --players 1 --minutes 30",
                "suggest cherry-o --players 12 --minutes 30",
                "suggest beat-the-bird --minutes 30");
        List<ProcessBuilder> programs = new ArrayList<>(List.of(java(Hello.class)));
        commands.forEach(command -> programs.add(potluck(command)));
        double[] seconds = medians(programs, SHORT_RUNS);
        System.out.println("\n| Command | Time | Times \"hello\" |\n|---|---|---|");
        for (int i = 0; i < seconds.length; i++) {
            String name = i == 0
                    ? "Java \"hello\""
                    : "`" + commands.get(i - 1).replace(SLOW, "SLOW").replace(games + "/", "") + "`";
            System.out.printf(
                    Locale.ROOT, "| %s | %.0f ms | %.1f |%n", name, 1000 * seconds[i], seconds[i] / seconds[0]);
        }
    }

    private static void simulation() throws Exception {
        System.out.println("\n| 100 million games | Plain loop | Potluck | Times as fast |\n|---|---|---|---|");
        for (String game : List.of("cherry-o", "chicago")) {
            double[] seconds = medians(
                    List.of(
                            java(PlainLoop.class, game, GAMES),
                            potluck("simulate " + game + " --threads 2 --games " + GAMES)),
                    LONG_RUNS);
            System.out.printf(
                    Locale.ROOT,
                    "| `%s` | %.1f s | %.2f s | %.1f |%n",
                    game,
                    seconds[0],
                    seconds[1],
                    seconds[0] / seconds[1]);
        }
    }
}
