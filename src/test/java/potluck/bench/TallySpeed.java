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
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

        measureExperiments();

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

    private static void measureExperiments() throws Exception {
        String counters =
                IntStream.rangeClosed(1, 24).mapToObj(label -> label + ":2").collect(Collectors.joining(","));
        List<List<String>> experiments = List.of(
                List.of(
                        "Nine draws that stay out, from two each of 1 to 24",
                        "bag " + counters + " x9 without replacement",
                        "total"),
                List.of("Seven d100", "d100 x7", "difference"),
                List.of("Fifteen d10", "d10 x15", "total"),
                List.of("Seven d100, refused", "d100 x7", "product"));
        System.out.println("\n| Experiment | `--by` | Times \"hello\" |\n|---|---|---|");
        for (List<String> each : experiments) {
            ProcessBuilder tally = potluck("tally --by " + each.get(2) + " --steps");
            tally.command().add(each.get(1));
            double[] seconds = medians(List.of(Timing.java(Hello.class), tally), SHORT_RUNS);
            System.out.printf(Locale.ROOT, "| %s | %s | %.1f |%n", each.get(0), each.get(2), seconds[1] / seconds[0]);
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
