package potluck.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import potluck.Program;

/** Times whole processes. */
final class Timing {
    static final int SHORT_RUNS = 11;
    static final int LONG_RUNS = 3;

    /** The folder in which ./bench has built an earlier commit, if it was asked to compare with one. */
    static final Optional<Path> EARLIER =
            Optional.ofNullable(System.getenv("POTLUCK_EARLIER")).map(Path::of);

    private Timing() {}

    /** Prints a command's time at the earlier commit and now, if there is one. */
    static void compare(String work, String command) throws Exception {
        if (EARLIER.isPresent()) {
            ProcessBuilder earlier = potluck(command).directory(EARLIER.get().toFile());
            double[] seconds = medians(List.of(earlier, potluck(command)), SHORT_RUNS);
            System.out.println("\n| Work | Earlier | Now | Ratio |\n|---|---|---|---|");
            BusyServer.print(work, 1000 * seconds[0], 1000 * seconds[1]);
        }
    }

    /** The programs take turns, so that a busy spell on the machine falls on them all alike. */
    static double[] medians(List<ProcessBuilder> programs, int runs) throws Exception {
        time(potluck("--version"));
        double[][] seconds = new double[programs.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < programs.size(); i++) {
                seconds[i][run] = time(programs.get(i));
            }
        }
        return Stream.of(seconds)
                .mapToDouble(times -> DoubleStream.of(times).sorted().toArray()[runs / 2])
                .toArray();
    }

    static double time(ProcessBuilder program) throws Exception {
        long start = System.nanoTime();
        Process process = program.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        boolean refusedASheet = process.waitFor() == 2 && program.command().contains("tally");
        if (process.exitValue() != 0 && !refusedASheet) {
            throw new IllegalStateException(program.command() + " failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }

    static ProcessBuilder java(Class<?> main, String... args) {
        Stream<String> java = Stream.of(Program.JAVA, "-cp", "target/test-classes", main.getName());
        return new ProcessBuilder(Stream.concat(java, Stream.of(args)).toList());
    }

    static ProcessBuilder potluck(String command) {
        ProcessBuilder program = new ProcessBuilder(("./potluck " + command).split(" "));
        program.environment().put("JAVA_TOOL_OPTIONS", "-Xmx256m");
        return program;
    }
}
