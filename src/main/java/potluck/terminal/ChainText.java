package potluck.terminal;

import java.util.List;
import potluck.report.ChainReport;

/** The odds and then the chain. What is too wide for the screen is left to the other formats. */
public record ChainText(ChainReport report) {
    public void print(Screen screen) {
        new OddsText(report.odds()).print(screen);
        screen.gap();
        screen.say(screen.bold(ChainReport.CAPTION));
        List<String> matrix = Columns.table(report.matrix());
        if (Columns.widest(matrix) <= Screen.WIDTH) {
            matrix.forEach(screen::say);
        } else {
            screen.say("The matrix is too wide for the screen. --format csv or json gives it in full.");
        }
        screen.gap();
        List<List<String>> means = report.meanRows();
        int columns = Columns.widest(Columns.table(means)) <= Screen.WIDTH ? 3 : 2;
        Columns.table(means.stream().map(row -> row.subList(0, columns)).toList())
                .forEach(screen::say);
    }
}
