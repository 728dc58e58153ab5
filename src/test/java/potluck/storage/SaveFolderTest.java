package potluck.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Samples;
import potluck.table.SavedGame;
import potluck.table.Table;

class SaveFolderTest {
    private static final Table UNFINISHED = Samples.table(Samples.setup("chicago dice=1,1"), 1);

    @TempDir
    private Path folder;

    private Path put(String name, byte[] bytes, long minute) throws IOException {
        return Files.setLastModifiedTime(
                Files.write(folder.resolve(name), bytes), FileTime.from(minute, TimeUnit.MINUTES));
    }

    @Test
    void aFinishedGameIsReadOnceAndAgainOnlyWhenItHasChanged() throws IOException {
        byte[] finished = SavedGame.of(UNFINISHED.playComputers()).bytes();
        Path older = put("older.json", SavedGame.of(UNFINISHED).bytes(), 1);
        put("found.json", finished, 2);
        SaveFolder saved = new SaveFolder(folder, Samples.CATALOG);
        assertThat(saved.unfinished(1)).isEmpty();
        assertThat(saved.unfinished(1)).containsExactly(older);

        saved.noteIfFinished(GameFile.read(put("noted.json", finished, 3), Samples.CATALOG));
        assertThat(saved.unfinished(1)).containsExactly(older);

        Path undone = put("noted.json", SavedGame.of(UNFINISHED).bytes(), 3);
        assertThat(saved.unfinished(9)).containsExactly(undone, older);
    }

    @Test
    void anIndexThatCannotBeUsedHidesNoGame() throws IOException {
        Path older = put("older.json", SavedGame.of(UNFINISHED).bytes(), 1);
        put("finished.json", SavedGame.of(UNFINISHED.playComputers()).bytes(), 2);
        Files.createDirectory(folder.resolve(".index"));

        assertThat(new SaveFolder(folder, Samples.CATALOG).unfinished(9)).containsExactly(older);
    }

    @Test
    void onlyStaleDraftsAreRemoved() throws IOException {
        put(".crashed.json.tmp", new byte[9], 1);
        put(".notes.tmp", new byte[9], 1);
        Files.createFile(folder.resolve(".saving.json.tmp"));

        new SaveFolder(folder, Samples.CATALOG).removeStaleDrafts();

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".notes.tmp", ".saving.json.tmp");
    }

    @Test
    void theLatestUnfinishedGameIsFound() throws IOException {
        SaveFolder saved = new SaveFolder(folder, Samples.CATALOG);
        assertThat(saved.unfinished(9)).isEmpty();
        put("z.json", SavedGame.of(UNFINISHED).bytes(), 1);
        Path latest = put("m.json", SavedGame.of(UNFINISHED).bytes(), 2);
        put("a.json", SavedGame.of(UNFINISHED.playComputers()).bytes(), 3);
        put("b.json", new byte[0], 4);
        assertThat(saved.unfinished(9)).containsExactly(latest, saved.file("z"));
    }

    @Test
    void aNewFolderIsPrivate() throws IOException {
        SaveFolder saved = new SaveFolder(folder.resolve("state/potluck"), Samples.CATALOG);
        assertThat(saved.files()).isEmpty();
        saved.prepare();
        for (Path made : List.of(saved.folder(), saved.folder().getParent())) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(made)))
                    .isEqualTo("rwx------");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Linux,POTLUCK_HOME,games,games",
        "Linux,POTLUCK_HOME,'',/h/.local/state/potluck",
        "Linux,XDG_STATE_HOME,/state,/state/potluck",
        "Linux,XDG_STATE_HOME,relative,/h/.local/state/potluck",
        "Mac OS X,OTHER,x,/h/Library/Application Support/potluck",
        "Windows 11,LOCALAPPDATA,/local,/local/potluck"
    })
    void theFolderIsThePlatformsUsualOne(String system, String variable, String value, String expected) {
        assertThat(SaveFolder.usualFolder(Map.of("HOME", "/h", variable, value), system))
                .isEqualTo(Path.of(expected));
    }
}
