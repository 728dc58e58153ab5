package potluck.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import potluck.odds.Odds;
import potluck.odds.WinChances.Ending;
import potluck.report.OddsReport;
import potluck.report.OddsSummary;
import potluck.report.Rows;
import potluck.setup.Setup;
import potluck.text.Decimals;
import potluck.text.Words;

/** Exact odds on about one screen. Under house rules, the classic game's figures stand beside them. */
public final class OddsText {
    private static final int SEATS_IN_A_ROW = 7;
    private static final String CLASSIC = "  classic";

    private final Setup setup;
    private final Odds odds;
    private final Optional<Odds> classic;

    public OddsText(OddsReport report) {
        setup = report.setup();
        odds = report.odds();
        classic = report.classic();
    }

    public void print(Screen screen) {
        screen.paragraph(OddsSummary.of(odds, classic));
        printRules(setup, screen);
        printWinners(screen);
        Columns.table(OddsSummary.measures(odds, classic)).forEach(screen::say);
        odds.headline()
                .meanFraction()
                .ifPresent(mean -> screen.say("The mean is exactly " + Words.fraction(mean) + "."));
        screen.gap();
        List<BarChart.Series> series = new ArrayList<>();
        series.add(new BarChart.Series("Chance", odds.headline().distribution()));
        classic.ifPresent(usual ->
                series.add(new BarChart.Series("Classic", usual.headline().distribution())));
        BarChart.lines(odds.headline(), series).forEach(screen::say);
        List<TargetTable.Row> hits = new ArrayList<>(List.of(hits("Hit", odds)));
        classic.ifPresent(usual -> hits.add(hits(CLASSIC, usual)));
        TargetTable.print(odds, hits, screen);
    }

    static void printRules(Setup setup, Screen screen) {
        screen.gap();
        screen.say(screen.bold(OddsSummary.title(setup)));
        if (!setup.houseRules().isEmpty()) {
            screen.paragraph(OddsSummary.houseRules(setup));
        }
    }

    private void printWinners(Screen screen) {
        List<Ending> all = odds.chances().endings();
        for (int first = 0; first < all.size(); first += SEATS_IN_A_ROW) {
            List<Ending> some = all.subList(first, Math.min(all.size(), first + SEATS_IN_A_ROW));
            List<List<String>> rows = new ArrayList<>();
            rows.add(Rows.row("", some, Ending::name));
            rows.add(Rows.row("Wins", some, ending -> Decimals.percent(ending.chance(odds))));
            classic.ifPresent(
                    usual -> rows.add(Rows.row(CLASSIC, some, ending -> Decimals.percent(ending.chance(usual)))));
            Columns.table(rows).forEach(screen::say);
        }
        if (!all.isEmpty()) {
            screen.gap();
        }
    }

    private static TargetTable.Row hits(String label, Odds odds) {
        return TargetTable.Row.of(label, odds, target -> Words.fraction(target.fraction()));
    }
}
