package potluck.bench;

import static potluck.bench.Timing.SHORT_RUNS;
import static potluck.bench.Timing.potluck;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import potluck.Samples;
import potluck.games.Games;
import potluck.storage.GameFile;
import potluck.storage.SaveFolder;
import potluck.table.SavedGame;
import potluck.table.Table;

/** Times the starts that look through the saved-games folder. Its one unfinished game is the oldest. */
final class CrowdedFolder {
    private static final int FEW = 10;
    private static final int MANY = 20_000;

    private CrowdedFolder() {}

    static void measure() throws Exception {
        List<Path> folders = List.of(folderOf(FEW), folderOf(MANY));
        System.out.println("\n| Start | 10 finished games | 20,000 | Ratio |\n|---|---|---|---|");
        compare("resume", "To go on", folders);
        compare("serve --no-open --port 0", "Potluck is running", folders);
    }

    /** Each game is noted as the terminal and the server note it. */
    private static Path folderOf(int finished) throws IOException {
        SaveFolder folder = new SaveFolder(Files.createTempDirectory(Path.of("target"), "games"), Games.ALL);
        Files.writeString(folder.file("unfinished"), Samples.resource("release-1.3/saved/scorekeeping.json"));
        for (int seed = 0; seed < finished; seed++) {
            Table table = Samples.table(Samples.setup("cherry-o"), seed).playComputers();
            Path file = Files.write(
                    folder.file("%032x".formatted(seed)), SavedGame.of(table).bytes());
            folder.noteIfFinished(GameFile.read(file, Games.ALL));
        }
        return folder.folder();
    }

    private static void compare(String command, String sign, List<Path> folders) throws Exception {
        double[] few = new double[SHORT_RUNS];
        double[] many = new double[SHORT_RUNS];
        for (int run = 0; run < SHORT_RUNS; run++) {
            few[run] = millisUntil(sign, command, folders.get(0));
            many[run] = millisUntil(sign, command, folders.get(1));
        }
        BusyServer.print("`" + command.split(" ")[0] + "`", median(few), median(many));
    }

    private static double millisUntil(String sign, String command, Path folder) throws Exception {
        ProcessBuilder program = potluck(command).redirectErrorStream(true);
        program.environment().put("POTLUCK_HOME", folder.toString());
        long start = System.nanoTime();
        Process process = program.start();
        process.getOutputStream().close();
        try (BufferedReader output = process.inputReader()) {
            if (output.lines().noneMatch(line -> line.contains(sign))) {
                throw new IllegalStateException(command + " failed");
            }
            return (System.nanoTime() - start) / 1e6;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static double median(double[] times) {
        return DoubleStream.of(times).sorted().toArray()[times.length / 2];
    }
}
