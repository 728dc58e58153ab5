package potluck;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs shell commands with the built program on the path, in a folder of their own. */
public record Program(Path folder) {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    public static final Path PROJECT = Path.of("").toAbsolutePath();

    /** What a finished command left. */
    public record Ended(int status, String out, String err) {}

    public ProcessBuilder shell(String script) {
        ProcessBuilder shell = new ProcessBuilder("bash", "-o", "pipefail", "-c", script).directory(folder.toFile());
        shell.environment().merge("PATH", PROJECT.toString(), (path, project) -> project + ":" + path);
        shell.environment().put("POTLUCK_HOME", folder.resolve("home").toString());
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // Java would announce these on standard error.
        shell.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return shell;
    }

    /** The script goes by way of a file, which keeps its letters whole in any locale. */
    public Ended run(String script) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve(".script"), script);
        Path out = folder.resolve(".out");
        Path err = folder.resolve(".err");
        Process process = shell(". '" + file + "'")
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        process.getOutputStream().close();
        if (!process.waitFor(2, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            throw new IllegalStateException("This did not end: " + script);
        }
        return new Ended(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
