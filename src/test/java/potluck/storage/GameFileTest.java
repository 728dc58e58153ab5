package potluck.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import potluck.Samples;
import potluck.Tree;
import potluck.table.SavedGame;
import potluck.table.Table;

class GameFileTest {
    private static final Table START = Samples.table(Samples.setup("chicago"), 1);

    @TempDir
    private Path folder;

    private GameFile saved(String name) throws IOException {
        GameFile file = GameFile.planned(folder.resolve(name), SavedGame.of(START));
        file.save(START);
        return file;
    }

    private static int turnsIn(Path path) throws IOException {
        return GameFile.open(path, Samples.CATALOG).table().game().position().turns();
    }

    @Test
    void aSaveLeavesOnlyTheGameEvenAfterACrashLeftADraft() throws IOException {
        Files.writeString(folder.resolve(".game.json.tmp"), "x".repeat(5000));
        GameFile file = saved("game.json");
        assertThat(turnsIn(file.path())).isZero();
        file.save(START.playNext());
        assertThat(turnsIn(file.path())).isOne();
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    void twoWhoOpenOneGameCannotOverwriteEachOther() throws IOException {
        GameFile first = saved("game.json");
        GameFile second = GameFile.open(first.path(), Samples.CATALOG);
        first.save(START.playNext().playNext());
        assertThat(second.isCurrent()).isFalse();
        assertThatThrownBy(() -> second.save(START.playNext())).isInstanceOf(GameFile.Conflict.class);
        assertThat(turnsIn(first.path())).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    void aWriterWhoSlipsInBeforeTheLockIsNoticed() throws IOException {
        Path path = saved("game.json").path();
        Iterator<Boolean> unchanged = List.of(true, false).iterator();
        assertThatThrownBy(() -> new AtomicFile().replace(path, new byte[1], () -> {
                    if (!unchanged.next()) {
                        throw new GameFile.Conflict();
                    }
                }))
                .isInstanceOf(GameFile.Conflict.class);
        assertThat(turnsIn(path)).isZero();
    }

    @Test
    void aFolderWithoutLocksStillSavesAndABusyFileIsTriedAgain() throws IOException {
        AtomicInteger refusals = new AtomicInteger(2);
        AtomicFile awkward = new AtomicFile() {
            @Override
            void lock(FileChannel channel) throws IOException {
                throw new IOException("No locks available");
            }

            @Override
            void rename(Path from, Path to) throws IOException {
                if (refusals.getAndDecrement() > 0) {
                    throw new AccessDeniedException(to.toString());
                }
                super.rename(from, to);
            }
        };
        Path path = folder.resolve("game.json");

        assertThat(awkward.replace(path, "new".getBytes(UTF_8), () -> {})).isFalse();
        refusals.set(99);
        assertThatThrownBy(() -> awkward.replace(path, new byte[1], () -> {}))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(path).hasContent("new");
        assertThat(saved("other.json").lockWarning()).isEmpty();
    }

    @Test
    void aNewGameNeverReplacesAFileThatAppearedMeanwhile() throws IOException {
        Path path = Files.writeString(folder.resolve("game.json"), "homework");
        assertThatThrownBy(() -> saved("game.json")).isInstanceOf(GameFile.Conflict.class);
        assertThat(path).hasContent("homework");
    }

    @Test
    void aFailedSaveLeavesTheEarlierFileWholeAndALaterOneCatchesUp() throws IOException {
        GameFile file = saved("game.json");
        Path obstacle = Files.createDirectory(folder.resolve(".game.json.tmp"));
        assertThatThrownBy(() -> file.save(START.playNext())).isInstanceOf(IOException.class);
        assertThat(turnsIn(file.path())).isZero();
        Files.delete(obstacle);
        file.save(START.playNext().playNext());
        assertThat(turnsIn(file.path())).isEqualTo(2);
    }

    @Test
    void linksPermissionsAndNotesSurviveASave() throws IOException {
        Path real = saved("real.json").path();
        Files.writeString(
                real, Files.readString(real).replace("\"seed\"", "\"note\": {\"class\": [4.50, null, {}]}, \"seed\""));
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), real);
        GameFile file = GameFile.open(link, Samples.CATALOG);
        file.save(file.table().playNext());
        assertThat(link).isSymbolicLink();
        assertThat(turnsIn(real)).isOne();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
        assertThat(Tree.of(Files.readString(real)).show("note")).isEqualTo("{'class':[4.50,null,{}]}");
    }

    @Test
    void aGameThatHasNotMovedIsNotWrittenAgain() throws IOException {
        Path path = saved("game.json").path();
        String edited = Files.readString(path).replace("\n", "\r\n");
        GameFile file = GameFile.open(Files.writeString(path, edited), Samples.CATALOG);
        file.save(file.table());
        assertThat(Files.readString(path)).isEqualTo(edited);
    }

    @Test
    void aGameIsNeverSavedTooLargeToOpen() throws IOException {
        Path path = saved("game.json").path();
        String game = Files.readString(path).replaceAll("\\s", "").replace("\"seed\"", "\"note\":\"~\",\"seed\"");
        Files.writeString(path, game.replace("~", "x".repeat(SavedGame.MOST_BYTES - game.length())));
        GameFile file = GameFile.open(path, Samples.CATALOG);
        assertThat(file.size()).isEqualTo(SavedGame.MOST_BYTES - 1);
        assertThatThrownBy(() -> file.save(file.table().playNext())).hasMessageContaining("too large");
        assertThat(turnsIn(path)).isZero();
    }

    @Test
    void aRefusalNamesTheFile() throws IOException {
        Path path = saved("game.json").path();
        String game = Files.readString(path);
        assertThat(turnsIn(Files.writeString(path, game + " ".repeat(SavedGame.MOST_BYTES - game.length()))))
                .isZero();
        Files.writeString(path, " ", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> turnsIn(path)).hasMessage(path + ": It is too large. A saved game is at most 4 MB.");
        assertThatThrownBy(() -> turnsIn(folder)).hasMessage(folder + ": It is a folder, not a saved game.");
        assertThatThrownBy(() -> turnsIn(folder.resolve("lost"))).hasMessageEndingWith("lost: There is no such file.");
    }

    @Test
    void failuresOfTheSystemArePutIntoWords() {
        assertThat(IoMessages.describe(new AccessDeniedException("a"))).isEqualTo("a: permission denied.");
        assertThat(IoMessages.describe(new NoSuchFileException("a"))).isEqualTo("a: its folder does not exist.");
        assertThat(IoMessages.describe(new FileAlreadyExistsException("a"))).contains("a file stands where");
        assertThat(IoMessages.describe(new FileSystemException("a", null, "Disk full")))
                .isEqualTo("a: Disk full.");
        assertThat(IoMessages.describe(new IOException())).isEqualTo("the system gave no reason.");
    }
}
