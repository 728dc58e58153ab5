package potluck.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import potluck.Samples;
import potluck.table.GameFile;
import potluck.table.SavedGame;
import potluck.table.Table;

class RecentTest {
    @Test
    void largeFilesMakeTheTableUsedLeastLatelyGiveWay(@TempDir Path folder) throws IOException {
        Recent recent = new Recent(new Caps(9, 25_000, 9, 9, 9));
        Table table = Samples.table(Samples.rules("chicago"), 1);
        for (String id : new String[] {"a", "b", "c"}) {
            GameFile file =
                    GameFile.planned(folder.resolve(id), new SavedGame(table, Map.of("note", "x".repeat(10_000))));
            file.save(table);
            recent.keep(new Recent.Open(file, TableView.of(id, table)));
            assertThat(recent.find("a")).isPresent();
        }
        assertThat(recent.find("b")).isEmpty();
        assertThat(recent.find("c")).isPresent();
    }
}
