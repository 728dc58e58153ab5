package potluck.table;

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

class ShelfTest {
    private static final Table UNFINISHED = Samples.table(Samples.rules("chicago dice=1,1"), 1);

    @TempDir
    private Path folder;

    private Path put(String name, byte[] bytes, long minute) throws IOException {
        return Files.setLastModifiedTime(
                Files.write(folder.resolve(name), bytes), FileTime.from(minute, TimeUnit.MINUTES));
    }

    @Test
    void onlyTheOldestFinishedGamesAreRemoved() throws IOException {
        byte[] finished = SavedGame.of(UNFINISHED.playComputers()).bytes();
        List<Path> kept = List.of(
                put("unfinished.json", SavedGame.of(UNFINISHED).bytes(), 1),
                put("broken.json", new byte[9], 1),
                put("copy.bak", finished, 1));
        for (int game = 1; game <= 1002; game++) {
            put(game + ".json", finished, 10 + game);
        }
        new Shelf(folder, Samples.CATALOG).tidy();
        assertThat(folder.toFile().list()).hasSize(1003).doesNotContain("1.json", "2.json");
        assertThat(kept).allMatch(Files::exists);
    }

    @Test
    void theLatestUnfinishedGameIsFound() throws IOException {
        Shelf shelf = new Shelf(folder, Samples.CATALOG);
        assertThat(shelf.latestUnfinished()).isEmpty();
        put("z.json", SavedGame.of(UNFINISHED).bytes(), 1);
        Path latest = put("m.json", SavedGame.of(UNFINISHED).bytes(), 2);
        put("a.json", SavedGame.of(UNFINISHED.playComputers()).bytes(), 3);
        put("b.json", new byte[0], 4);
        assertThat(shelf.latestUnfinished()).contains(latest);
    }

    @Test
    void aNewFolderIsPrivate() throws IOException {
        Shelf shelf = new Shelf(folder.resolve("state/potluck"), Samples.CATALOG);
        assertThat(shelf.files()).isEmpty();
        shelf.prepare();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(shelf.folder())))
                .isEqualTo("rwx------");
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
        assertThat(Shelf.usualFolder(Map.of("HOME", "/h", variable, value), system))
                .isEqualTo(Path.of(expected));
    }
}
