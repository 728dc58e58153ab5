package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Tree;

class SavingTest {
    private static final String GAME = "play cherry-o --seats Ann,c --seed 7 --spins 1,1,2,2,3 --odds";
    private static final String SCORED = "play cherry-o --seats Ann,Ben --cherries 4 --keep-score";

    @TempDir
    private Path home;

    private String file() {
        return home.resolve("game.json").toString();
    }

    private Tree saved() throws IOException {
        return Tree.of(Files.readString(Path.of(file())));
    }

    @Test
    void aResumedGameGoesOnAsTheUnbrokenOneWould() throws IOException {
        String unbroken = Run.of(GAME + " --auto").clean();
        assertThat(Run.piped("\nq\n", GAME + " --save " + file()).clean())
                .endsWith("To go on: potluck resume " + file() + "\n");
        assertThat(saved().show("pending")).isEqualTo("['2','2','3']");
        assertThat(Run.of("replay " + file()).clean()).endsWith("This game is not finished. It is Ann's turn.\n");
        assertThat(Run.of("resume --auto --odds " + file()).clean())
                .startsWith("Hi Ho! Cherry-O, after 2 spins:\n\nPlayer 1, Ann,    (1)")
                .endsWith(unbroken.substring(unbroken.indexOf("Round 2")));
        assertThat(Run.of("replay --odds " + file()).clean()).isEqualTo(unbroken);
        assertThat(Run.of("resume " + file()).clean())
                .contains(" wins in ", "Seed: 7")
                .doesNotContain("Round");
    }

    @Test
    void aPersonsGameIsKeptInTheDefaultFolderAndResumedFromThere() {
        assertThat(Run.typed(home, "", "resume").refusal()).contains("no unfinished game");
        assertThat(Run.typed(home, "\n", GAME).clean()).contains("The game is saved. To go on: potluck resume " + home);
        assertThat(Run.typed(home, "q\n", "resume").clean()).contains("after 2 spins");
        assertThat(home.toFile().list()).hasSize(1);
    }

    @Test
    void playingAgainKeepsTheSeatsAndBothGames() {
        Run run = Run.typed(home, "\nmaybe\nY\n\nn\n", "play chicago --dice 1,1 --seats Ann");
        assertThat(run.out().split("Ann scores 2, winner!")).hasSize(3);
        assertThat(run.err()).contains("Type y for yes");
        assertThat(home.toFile().list())
                .filteredOn(name -> name.endsWith(".json"))
                .hasSize(2);
    }

    @Test
    void autoAndPipedGamesWriteNothing() {
        Run.typed(home, "", GAME + " --auto").clean();
        Run.of(InputStream.nullInputStream(), Set.of(), Map.of("POTLUCK_HOME", home.toString()), GAME)
                .clean();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void saveNeverOverwrites() throws IOException {
        Path homework = Files.writeString(Path.of(file()), "homework");
        assertThat(Run.of(GAME + " --save " + homework).refusal()).contains("already exists");
        assertThat(Run.of("resume " + homework).refusal()).contains(homework + ": It is not valid JSON");
        assertThat(homework).hasContent("homework");
    }

    @Test
    void resumeStopsWhereItsInputEnds() throws IOException {
        Run.piped("\nq\n", GAME + " --save " + file()).clean();
        String before = Files.readString(Path.of(file()));

        assertThat(Run.of("resume " + file()).clean()).endsWith("To go on: potluck resume " + file() + "\n");
        assertThat(Path.of(file())).content().isEqualTo(before);
        Run.piped("\n", "resume " + file()).clean();
        assertThat(saved().show("outcomes")).isEqualTo("['1','1','2','2']");
    }

    @Test
    void noGameIsDeletedFromACrowdedFolder() throws IOException {
        Run.of(GAME + " --auto --save " + file()).clean();
        for (int copy = 0; copy < 1005; copy++) {
            Files.copy(Path.of(file()), home.resolve(copy + ".json"));
        }
        Run.typed(home, "\nn\n", "play chicago --dice 1,1 --seats Ann").clean();

        assertThat(Run.typed(home, "", "resume").refusal()).contains("no unfinished game");
        assertThat(home.toFile().list())
                .filteredOn(name -> name.endsWith(".json"))
                .hasSize(1007);
    }

    @Test
    void aFolderThatIsNotThereIsRefusedBeforePlayUnlessItIsTheDefaultOne() {
        Path missing = home.resolve("no/such");
        Run run = Run.of(GAME + " --save " + missing.resolve("game.json"));
        assertThat(run.refusal()).contains("--save: There is no folder " + missing);
        assertThat(run.out()).isEmpty();

        Run.typed(missing, "", GAME + " --save " + missing.resolve("game.json")).clean();
    }

    /** A folder in the place of its draft makes every save fail. */
    private Path blockSaving() throws IOException {
        return Files.createDirectories(home.resolve(".game.json.tmp"));
    }

    @ParameterizedTest
    @CsvSource({"'3,1', 2", "'3,1,q', 2", "'3,1,2', 3", "'3,1,2,undo', 2"})
    void aGameThatCannotBeSavedGoesOnAndIsPrintedWithStatusOne(String answers, int turns) throws IOException {
        Path draft = blockSaving();
        Run run = Run.piped(answers.replace(',', '\n'), SCORED + " --save " + file());
        assertThat(run.status()).isOne();
        assertThat(run.err()).containsOnlyOnce("Warning: could not save").contains("the game above is not saved");
        assertThat(run.out()).doesNotContain("is saved");

        Files.delete(draft);
        Files.writeString(Path.of(file()), run.err().replaceAll("(?s)^[^{]*|[^}]*$", ""));
        assertThat(Run.of("replay --format json " + file()).json().node().items())
                .hasSize(turns);
    }

    @Test
    void aGameIsSavedAfterAllIfRoomIsMadeBeforeLeaving() throws IOException {
        Path draft = blockSaving();
        InputStream mending = new InputStream() {
            @Override
            public int read() throws IOException {
                Files.deleteIfExists(draft);
                return -1;
            }
        };
        Run run = Run.of(mending, Set.of(), Map.of(), SCORED + " --save " + file());
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("The game is saved.");
        assertThat(saved().size("seats")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"30001, 'rows, which stop at 30,000 turns'", "250001, 'at most 250,000 turns'"})
    void aGameThatWouldFillTheMemoryIsRefusedByItsLimit(int turns, String limit) throws IOException {
        Files.writeString(Path.of(file()), """
                {"format": 1, "game": "cherry-o", "rules": {}, "seats": [{"name": "Ann"}], "seed": "1", "outcomes": [%s]}
                """.formatted(String.join(",", Collections.nCopies(turns, "\"dog\""))));
        assertThat(Run.of("replay --format csv " + file()).refusal()).contains(limit);
    }

    @Test
    void aGameStopsWhenAnotherHasPlayedOnInItsFile() throws IOException {
        InputStream interrupted = new InputStream() {
            @Override
            public int read() {
                Run.of("resume --auto " + file()).clean();
                return '\n';
            }
        };
        Run run = Run.of(interrupted, Set.of(), Map.of(), "play chicago --dice 1,2 --seats Ann --save " + file());
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("another program has changed this file");
        assertThat(saved().size("outcomes")).isEqualTo(2);
    }

    @Test
    void keepingScoreAsksAgainAndUndoes() throws IOException {
        Run run = Run.piped("undo\n3\n7\n\nbird\nUNDO\n2\n", SCORED + " --save " + file());
        assertThat(run.err()).contains("no turn to undo", "'7' is not on the spinner", "'' is not on the spinner");
        assertThat(run.out()).contains("Took back bird.", "To go on").doesNotContain("wins", "Seed");
        assertThat(run.status()).isZero();
        assertThat(saved().show("outcomes")).isEqualTo("['3','2']");
        assertThat(Run.of("resume --auto " + file()).refusal()).contains("scorekeeping");

        assertThat(Run.piped("1\nundo\nspill\n2\n\n", "resume " + file()).clean())
                .containsSubsequence("Ann wins", "Took back 1.", "Ben wins");
        assertThat(saved().show("outcomes")).isEqualTo("['3','2','spill','2']");
    }

    @Test
    void aReplayAsDataIsTheScoresheet() {
        Run.piped("1 1\n1,2\n1+2\n1+1", "play chicago --keep-score --dice 1,2 --seats =1+1,Ben --save " + file())
                .clean();
        assertThat(Run.of("replay --format csv --odds " + file()).clean()).isEqualTo("""
                turn,round,seat,name,outcome,before,after,target,die1,die2,total,points,win1,win2,tie
                1,1,1,'=1+1,1+1,0,2,2,1,1,2,2,0.5,0.25,0.25
                2,1,2,Ben,1+2,0,0,2,1,2,3,0,0.75,0.25,0
                3,2,1,'=1+1,1+2,2,5,3,1,2,3,3,1,0,0
                4,2,2,Ben,1+1,0,0,3,1,1,2,0,1,0,0
                """);
        assertThat(Run.of("replay --format json " + file()).json().show("0"))
                .isEqualTo(
                        "{'turn':1,'round':1,'seat':0,'name':'=1+1','outcome':'1+1','before':0,'after':2,'target':2,'die1':1,'die2':1,'total':2,'points':2}");
    }
}
