package potluck.terminal;

import java.util.List;
import potluck.odds.Odds;
import potluck.report.ResultsSummary;
import potluck.simulation.Results;
import potluck.text.Decimals;

/** A simulation's results, observed beside exact. */
public record ResultsText(Results results) {
    public void print(Screen screen) {
        ResultsSummary summary = new ResultsSummary(results);
        screen.paragraph(summary.verdict());
        OddsText.printRules(results.setup(), screen);
        Columns.table(summary.intervals()).forEach(screen::say);
        screen.gap();
        Odds.Measure exact = results.expected().headline();
        List<BarChart.Series> series = List.of(
                new BarChart.Series("Observed", results.observed().headline().distribution()),
                new BarChart.Series("Exact", exact.distribution()));
        BarChart.lines(exact, series).forEach(screen::say);
        TargetTable.print(
                results.expected(),
                List.of(hits("Hit, %", results.observed()), hits("  exact", results.expected())),
                screen);
        screen.gap();
        if (results.expected().rules().canTie()) {
            screen.say("The observed scores and hits are seat 1's.");
        }
        screen.say("Seed: " + results.seed());
    }

    private static TargetTable.Row hits(String label, Odds odds) {
        return TargetTable.Row.of(label, odds, target -> Decimals.decimal(100 * target.probability(), 1));
    }
}
