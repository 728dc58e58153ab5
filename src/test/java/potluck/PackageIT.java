package potluck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archives that users download. */
class PackageIT {
    private static final String NAME = "potluck-" + System.getProperty("potluck.version");
    private static final Path TARGET = Program.PROJECT.resolve("target");

    @Test
    void thePackagePlaysCalculatesAndServesWhereverItIsUnpacked(@TempDir Path folder) throws Exception {
        Program program = new Program(folder);
        Program.Ended played = program.run("set -e; mkdir 'a b'; tar -xzf '" + TARGET.resolve(NAME + ".tar.gz")
                + "' -C 'a b';" + " ln -s a\\ b/*/bin/potluck p; ./p play cherry-o --auto --seed 42");
        assertThat(played).isEqualTo(new Program.Ended(0, Samples.resource("golden/cherry-o-seed42.txt"), ""));
        // Java refuses to start with -Xshare:on unless the class archive fits the jar where it now is.
        assertThat(program.run(
                                "mv 'a b' moved; ln -sf moved/*/bin/potluck p; ./p --version; JAVA_TOOL_OPTIONS=-Xshare:on ./p odds chicago")
                        .out())
                .contains("42.74%");
        Process server = program.shell("exec ./p serve --port 0 --no-open").start();
        try {
            assertThat(new Client(server.inputReader().readLine()).get("/").body())
                    .contains("<title>Potluck</title>");
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    @Test
    void aJavaThatLacksTheCompilersOptionsSimulates(@TempDir Path folder) throws Exception {
        Path java = Files.createDirectories(folder.resolve("plain/bin")).resolve("java");
        Files.writeString(
                java, "#!/bin/bash\nexec '" + Program.JAVA + "' \"${@/UseCountedLoopSafepoints/OptionThatItLacks}\"\n");
        Program.Ended simulated = new Program(folder)
                .run("chmod +x plain/bin/java; JAVA_HOME=$PWD/plain potluck simulate chicago --games 9");

        assertThat(simulated.status()).as(simulated.err()).isZero();
    }

    @Test
    void theManPageAndTheCompletionKnowTheCommands(@TempDir Path folder) throws Exception {
        assertThat(TARGET.resolve("share/man/man1/potluck.1"))
                .content()
                .contains(".SS potluck simulate", "\\-\\-head\\-start");
        Program.Ended completed = new Program(folder)
                .run(
                        ". '" + TARGET.resolve("share/completion/potluck.sh") + "';"
                                + " COMP_LINE='potluck odds --exa'; COMP_WORDS=($COMP_LINE); COMP_CWORD=2; _complete_potluck; echo \"${COMPREPLY[*]}\"");
        assertThat(completed.out()).isEqualTo("--exact-finish\n");
        assertThat(new Program(folder)
                        .run(
                                "touch game.json; . '" + TARGET.resolve("share/completion/potluck.sh") + "';"
                                        + " COMP_LINE='potluck replay ga'; COMP_WORDS=($COMP_LINE); COMP_CWORD=2; _complete_potluck; echo \"${COMPREPLY[*]}\"")
                        .out())
                .isEqualTo("game.json\n");
    }

    @Test
    void theZipIsWholeAndTheJarIsSmall() throws IOException {
        try (ZipFile zip = new ZipFile(TARGET.resolve(NAME + ".zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName).map(name -> name.substring(NAME.length() + 1)))
                    .contains(
                            "bin/potluck",
                            "bin/potluck.cmd",
                            "lib/potluck.jar",
                            "share/man/man1/potluck.1",
                            "docs/rules.md");
            assertThat(zip.getInputStream(zip.getEntry(NAME + "/README.md")))
                    .asString(StandardCharsets.UTF_8)
                    .contains("potluck.html", "bin/potluck")
                    .doesNotContain("Maven", "./check");
        }
        assertThat(Files.size(TARGET.resolve("potluck.jar"))).isLessThan(16_000_000);
    }
}
