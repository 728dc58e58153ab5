package potluck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built program, run as a process through its launcher. */
class ProgramIT {
    private static final String SAMPLE = "potluck play cherry-o --seed 1 --spins 2,spill,1,4,4,bird,dog,3,4";

    @TempDir
    private Path folder;

    private Program.Ended run(String script) throws Exception {
        return new Program(folder).run(script);
    }

    @Test
    void theSampleGameIsPlayedFromAPipe() throws Exception {
        assertThat(run("printf 'h\\nRachel\\nc\\nc\\nc\\n\\n\\n\\n\\n\\n' | " + SAMPLE))
                .isEqualTo(new Program.Ended(0, Samples.resource("golden/cherry-o-sample.txt"), ""));
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    void theLauncherWorksThroughLinksInAFolderWithSpaces() throws Exception {
        String script =
                "mkdir 'a b' && ln -s \"$(command -v potluck)\" 'a b/one' && ln -s one 'a b/two' && './a b/two' --version";
        assertThat(run(script))
                .isEqualTo(new Program.Ended(0, "Potluck " + System.getProperty("potluck.version") + "\n", ""));
    }

    @Test
    void aMissingOrOldJavaOrMavenIsNamed() throws Exception {
        String oldJava = "mkdir -p old/bin && touch old/bin/java && chmod +x old/bin/java"
                + " && echo 'JAVA_VERSION=\"1.8.0_402\"' > old/release && JAVA_HOME=$PWD/old potluck";
        assertThat(run(oldJava).err()).contains("Java 1.8.0_402 is too old. Install a JDK, version 17 or later");
        assertThat(run("p=$(command -v potluck); JAVA_HOME= PATH=/nowhere \"$p\"")
                        .err())
                .contains("Java was not found");
        String unbuilt = "p=$(command -v potluck); mkdir -p c/src t && cp \"$p\" c && cp -r \"${p%/*}/src/dist\" c/src"
                + " && ln -sf $(command -v ln rm readlink sed) t && PATH=$PWD/t c/potluck";
        assertThat(run(unbuilt).err()).contains("Maven was not found");
        assertThat(run("printf '#!/bin/sh\\necho Apache Maven 3.5.4' > t/mvn; chmod +x t/mvn; " + unbuilt)
                        .err())
                .contains("Maven 3.5.4 is too old");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LC_ALL=C",
                "LC_ALL= LANG=xx_XX.UTF-8",
                "JAVA_TOOL_OPTIONS='-Duser.language=tr -Duser.country=TR'"
            })
    void nothingDependsOnTheLocale(String locale) throws Exception {
        String commands =
                "potluck play CHICAGO --auto --odds --seed 1 --seats Zoë,李明; potluck odds chicago --format csv";
        assertThat(run("export " + locale + "; " + commands).out())
                .contains("Zoë  rolls", "win,1,0.427")
                .isEqualTo(run(commands).out());
    }

    @Test
    void aClosedPipeIsQuietButAFullDiskIsNot() throws Exception {
        assertThat(run("potluck odds chicago --dice 100,100 --format csv | head -1"))
                .isEqualTo(new Program.Ended(0, "measure,value,probability\n", ""));
        Program.Ended full = run("potluck odds chicago > /dev/full");
        assertThat(full.status()).isOne();
        assertThat(full.err()).hasLineCount(1).startsWith("potluck: standard output: ");
    }

    @Test
    void aGameOnAFullDiskIsPrinted() throws Exception {
        String play = "potluck play cherry-o --seats Ann,Ben --keep-score --save full.json";
        Program.Ended ended = run("printf '3\\nbird\\n' | (ulimit -f 0; " + play + ") 2>&1 | cat");
        assertThat(ended.status()).isOne();
        assertThat(ended.out()).contains("\"outcomes\": [\"3\", \"bird\"]", "full.json: the game above is not saved");
    }

    @Test
    void closedInputIsInputThatHasEnded() throws Exception {
        assertThat(run("potluck play chicago <&-").err()).startsWith("potluck: The input ended");
    }

    @Test
    void aKilledGameHoldsEveryTurnShownBeforeItsLastWait() throws Exception {
        Process game = new Program(folder)
                .shell("exec " + SAMPLE + " --seats Ann,c,c,c --save game.json")
                .start();
        game.getOutputStream().write('\n');
        game.getOutputStream().flush();
        StringBuilder shown = new StringBuilder();
        while (!shown.toString().endsWith("continue:")) {
            shown.append(Character.toString(game.getInputStream().read()));
        }
        game.destroyForcibly().waitFor();
        assertThat(Tree.of(Files.readString(folder.resolve("game.json"))).show("outcomes"))
                .isEqualTo("['2','spill','1','4']");
    }

    @Test
    void ctrlCPrintsTheGamesSoFar() throws Exception {
        // A shell may hand on an order to ignore the signal, and env lifts it.
        Process simulation = new Program(folder)
                .shell(
                        "exec env --default-signal=INT potluck simulate cherry-o --games 1e11 --format json > results.json")
                .start();
        // The games are under way once their threads are there.
        run("until grep -qs pool- /proc/%1$d/task/*/comm; do sleep 0.05; done; kill -INT %1$d"
                .formatted(simulation.pid()));
        assertThat(simulation.waitFor()).isEqualTo(130);
        Tree results = Tree.of(Files.readString(folder.resolve("results.json")));
        assertThat(results.at("partial").truth()).isTrue();
        assertThat(results.numbers("winCounts").stream()
                        .mapToDouble(count -> count)
                        .sum())
                .isEqualTo(results.number("games"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xterm", "xterm-that-terminfo-lacks"})
    void aTerminalOfUnknownSizeOrTypeAsksEditsLinesAndShowsColour(String type) throws Exception {
        Process game = new Program(folder)
                .shell("TERM=" + type + " exec script -qec '" + SAMPLE + " --players 1' /dev/null")
                .start();
        StringBuilder shown = new StringBuilder();
        for (String[] step :
                new String[][] {{"[h/c]", "h\r"}, {"name?", "100%s!x\177!\r"}, {"to spin", "\r"}, {"continue:", "\004"}
                }) {
            while (!shown.toString().endsWith(step[0])) {
                shown.append(Character.toString(game.getInputStream().read()));
            }
            game.getOutputStream().write(step[1].getBytes(UTF_8));
            game.getOutputStream().flush();
        }
        assertThat(shown + new String(game.getInputStream().readAllBytes(), UTF_8))
                .contains("m100%s!!\033[0m, it is your turn", "To go on")
                .doesNotContain("jline", "Exception");
        assertThat(game.waitFor()).isZero();
    }

    @Test
    void theBrowserThatServeOpensIsOutOfReachOfCtrlC() throws Exception {
        String script = "printf '#!/bin/sh\\ncut -d\" \" -f5 /proc/$$/stat > group' > xdg-open; chmod +x xdg-open;"
                + " PATH=$PWD:$PATH DISPLAY=:9 potluck serve --port 0 >&2 & until [ -s group ]; do sleep 0.1; done;"
                + " cat group; cut -d' ' -f5 /proc/$!/stat; kill $!";

        assertThat(run(script).out().lines()).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void savedGamesWithTheLargestNotesFitInASmallServer() throws Exception {
        String game = Samples.resource("format-1/chicago.json");
        try (Served server = new Served(folder, 0)) {
            Client client = new Client(server.address());
            for (String item : List.of("{},", "{},", "{},", "{},", "{},", "0,", "[[]],", "{\"a\":0},")) {
                String note = "\"note\": [" + item.repeat(3_900_000 / item.length()) + "1]";
                String table = client.create("{" + note + "," + game.substring(1));

                assertThat(client.get(table + "/file").body().contains(note))
                        .as(item)
                        .isTrue();
            }
        }
    }

    @Test
    void aPortInUseGetsAPlainMessage() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Program.Ended ended = run("potluck serve --no-open --port " + taken.getLocalPort());
            assertThat(ended.status()).isOne();
            assertThat(ended.err()).hasLineCount(1).contains("is already in use");
        }
    }
}
