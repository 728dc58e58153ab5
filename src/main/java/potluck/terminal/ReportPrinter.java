package potluck.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import potluck.odds.Odds;
import potluck.odds.WinChances.Ending;
import potluck.report.Rows;
import potluck.report.odds.ChainReport;
import potluck.report.odds.OddsReport;
import potluck.report.odds.ResultsReport;
import potluck.report.odds.SuggestionsReport;
import potluck.report.tally.TallyReport;
import potluck.suggest.Suggestion;
import potluck.tally.Tally;
import potluck.terminal.BarChart.Series;
import potluck.text.Decimals;
import potluck.text.Words;

/** Lays reports out as text. */
public record ReportPrinter(Screen screen) {
    private static final int SEATS_IN_A_ROW = 7;
    private static final String CLASSIC = "  classic";

    /** Exact odds on about one screen. Under house rules, the classic game's figures stand beside them. */
    public void print(OddsReport report) {
        Odds odds = report.odds();
        Optional<Odds> classic = report.classic();
        screen.paragraph(report.summary(classic));
        printRules(report);
        printWinners(odds, classic);
        printRows(report.measures(classic));
        odds.headline()
                .meanFraction()
                .ifPresent(mean -> screen.say("The mean is exactly " + Words.fraction(mean) + "."));
        screen.gap();
        List<Series> series = new ArrayList<>(List.of(new Series("Chance", odds)));
        classic.ifPresent(usual -> series.add(new Series("Classic", usual)));
        BarChart.lines(odds.headline(), series).forEach(screen::say);
        List<Series> hits = new ArrayList<>(List.of(new Series("Hit", odds)));
        classic.ifPresent(usual -> hits.add(new Series(CLASSIC, usual)));
        TargetRows.print(hits, target -> Words.fraction(target.fraction()), screen);
    }

    /** The odds and then the chain. What is too wide for the screen is left to the other formats. */
    public void print(ChainReport report) {
        print(report.odds());
        screen.gap();
        screen.say(screen.bold(ChainReport.CAPTION));
        if (fits(report.matrix())) {
            printRows(report.matrix());
        } else {
            screen.say("The matrix is too wide for the screen. --format csv or json gives it in full.");
        }
        screen.gap();
        List<List<Object>> means = report.meanRows();
        Stream<List<Object>> withoutFractions = means.stream().map(row -> row.subList(0, 2));
        printRows(fits(means) ? means : withoutFractions.toList());
    }

    /** Observed beside exact. */
    public void print(ResultsReport report) {
        Odds exact = report.results().expected();
        Odds seen = report.results().observed();
        screen.paragraph(report.verdict());
        printRules(report.expected());
        printRows(report.intervals());
        screen.gap();
        List<Series> series = List.of(new Series("Observed", seen), new Series("Exact", exact));
        BarChart.lines(exact.headline(), series).forEach(screen::say);
        List<Series> hits = List.of(new Series("Hit, %", seen), new Series("  exact", exact));
        TargetRows.print(hits, target -> Decimals.decimal(100 * target.probability(), 1), screen);
        screen.gap();
        if (exact.rules().canTie()) {
            screen.say("The observed scores and hits are seat 1's.");
        }
        screen.say("Seed: " + report.results().seed());
    }

    /** Each as a command that can be pasted. */
    public void print(SuggestionsReport report, String command) {
        for (Suggestion each : report.suggestions()) {
            String game = each.setup().type().id();
            List<String> chances = each.odds().chances().phrases(seat -> "seat " + (seat + 1));
            screen.gap();
            screen.say(screen.bold(command + " play " + game + " " + SuggestionsReport.options(each.setup())));
            screen.paragraph(SuggestionsReport.length(each));
            screen.paragraph("Chance of winning: " + String.join(", ", chances) + ".");
            each.misses().forEach(miss -> screen.paragraph("Missed: " + miss));
        }
        screen.gap();
        screen.say("The best is first. A turn is taken to last " + Suggestion.SECONDS_A_TURN + " seconds.");
    }

    /** The pooled counts beside the theory, with a bar for each. */
    public void print(TallyReport report) {
        Tally tally = report.tally();
        List<Double> shares =
                tally.pooled().stream().map(each -> each.seen().observed()).toList();
        screen.paragraph(report.words().title() + ".");
        report.reading().ifPresent(reading -> reading.account().forEach(screen::paragraph));
        screen.gap();
        BarChart.withBars(report.theory(), shares).forEach(screen::say);
        screen.gap();
        report.event().map(report.words()::outcomeOf).ifPresent(screen::paragraph);
        screen.paragraph(report.words().verdict());
        if (tally.students().size() > 1) {
            screen.say("--format csv gives each student's counts.");
        }
        tally.seed().ifPresent(seed -> screen.say("Seed: " + seed));
    }

    private void printRules(OddsReport report) {
        screen.gap();
        screen.say(screen.bold(report.title()));
        report.setup().houseRulesInWords().ifPresent(screen::paragraph);
    }

    private void printWinners(Odds odds, Optional<Odds> classic) {
        List<Ending> all = odds.chances().endings();
        for (int first = 0; first < all.size(); first += SEATS_IN_A_ROW) {
            List<Ending> some = all.subList(first, Math.min(all.size(), first + SEATS_IN_A_ROW));
            List<List<Object>> rows = new ArrayList<>();
            rows.add(Rows.row("", some, Ending::name));
            rows.add(Rows.row("Wins", some, ending -> Decimals.percent(ending.chance(odds))));
            classic.ifPresent(
                    usual -> rows.add(Rows.row(CLASSIC, some, ending -> Decimals.percent(ending.chance(usual)))));
            printRows(rows);
        }
        if (!all.isEmpty()) {
            screen.gap();
        }
    }

    private void printRows(List<? extends List<?>> rows) {
        Columns.lines(rows).forEach(screen::say);
    }

    private static boolean fits(List<? extends List<?>> rows) {
        return Columns.widest(Columns.lines(rows)) <= Screen.WIDTH;
    }
}
