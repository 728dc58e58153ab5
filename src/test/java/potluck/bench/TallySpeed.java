package potluck.bench;

import static potluck.bench.Timing.LONG_RUNS;
import static potluck.bench.Timing.medians;
import static potluck.bench.Timing.potluck;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times drawn tallies, and the reading of the hardest sheets. */
final class TallySpeed {
    private TallySpeed() {}

    static void measure() throws Exception {
        Timing.compare("Ten million rolls", "tally chicago --students 10 --trials 1e6 --seed 1");

        Path folder = Files.createTempDirectory(Path.of("target"), "sheets");
        System.out.println("\n| A file that repeats | Option | 100 KB | 1 MB | Ratio |\n|---|---|---|---|---|");
        for (String piece : List.of("3\n", "3,", "Ann,4,6,5,6,3,5\n", "\"3,\n", "\n")) {
            for (String option : List.of("--counts", "--results")) {
                List<ProcessBuilder> programs = new ArrayList<>();
                for (int size : List.of(100_000, 1_000_000)) {
                    Path file = Files.writeString(folder.resolve(size + ".csv"), piece.repeat(size / piece.length()));
                    programs.add(potluck("tally --dice 6 " + option + " " + file));
                }
                double[] seconds = medians(programs, LONG_RUNS);
                System.out.printf(
                        Locale.ROOT,
                        "| `%s` | `%s` | %.2f s | %.2f s | %.1f |%n",
                        piece.replace("\n", "\\n"),
                        option,
                        seconds[0],
                        seconds[1],
                        seconds[1] / seconds[0]);
            }
        }
    }
}
