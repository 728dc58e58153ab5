package potluck.bench;

import static potluck.bench.Timing.SHORT_RUNS;
import static potluck.bench.Timing.medians;
import static potluck.bench.Timing.potluck;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Times drawn tallies, and the reading of the hardest sheets. */
final class TallySpeed {
    private static final int BYTES = 1_000_000;
    private static final String TABLE = "Name,1,2,3,4,5,6\nAnn,4,6,5,6,3,5\n";
    private static final List<Shape> SHAPES = List.of(
            new Shape("One column of `3`", "", i -> "3\n"),
            new Shape("One row of `3`", "", i -> "3,"),
            new Shape("A square of `3`", "", i -> i % 700 == 0 ? "3\n" : "3,"),
            new Shape("One row of `#`", "", i -> "#,"),
            new Shape("Students", TABLE, i -> "Ann,4,6,5,6,3,5\n"),
            new Shape("Notes that all differ", TABLE, i -> "a " + i + "\n"),
            new Shape("One column of numbers that all differ", "", i -> i + "\n"),
            new Shape("One row of numbers that all differ", "", i -> i + ","),
            new Shape("Dated rolls", "Day,Result\n", i -> LocalDate.ofEpochDay(i) + "," + (i % 6 + 1) + "\n"),
            new Shape("Rows of shares", TABLE, i -> "%,,,1\n"),
            new Shape("Results and slips in turn", "", i -> "3\nx\n"),
            new Shape("Open quotation marks", "", i -> "\"3,\n"),
            new Shape("Commas, under four short rows", "1\n2\n3\n4\n", i -> ","),
            new Shape("Empty rows", "", i -> "\n"));

    private TallySpeed() {}

    static void measure() throws Exception {
        Timing.compare("Ten million rolls", "tally chicago --students 10 --trials 1e6 --seed 1");

        Path file = Files.createTempDirectory(Path.of("target"), "sheets").resolve("sheet.csv");
        System.out.println("\n| 1 MB of | `--counts`, times \"hello\" | `--results`, times \"hello\" |\n|---|---|---|");
        for (Shape shape : SHAPES) {
            Files.writeString(file, shape.text());
            String tally = "tally --dice 6 %s " + file;
            double[] seconds = medians(
                    List.of(
                            Timing.java(Hello.class),
                            potluck(tally.formatted("--counts")),
                            potluck(tally.formatted("--results"))),
                    SHORT_RUNS);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f | %.1f |%n",
                    shape.name(),
                    seconds[1] / seconds[0],
                    seconds[2] / seconds[0]);
        }
    }

    /** A start, and then numbered pieces up to the most that a file may hold. */
    private record Shape(String name, String start, IntFunction<String> piece) {
        String text() {
            StringBuilder text = new StringBuilder(start);
            for (int i = 0; text.length() < BYTES; i++) {
                text.append(piece.apply(i));
            }
            return text.toString();
        }
    }
}
