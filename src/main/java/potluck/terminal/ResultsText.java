package potluck.terminal;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.statistics.distribution.NormalDistribution;
import potluck.engine.Words;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.simulation.Results;
import potluck.simulation.Share;

/** A simulation's results, observed beside exact. */
public record ResultsText(Results results) {
    /** Below this many games a mean is too far from normal for the usual interval. */
    private static final int FEW_GAMES = 100;

    private static final double MISSES = 0.05;

    public void print(Screen screen) {
        String games = Words.count(results.games(), "game");
        screen.paragraph(
                (results.partial() ? "Partial results: stopped after " : "Played ") + games + ". " + verdict());
        OddsText.printRules(results.expected().rules(), screen);
        comparison().forEach(screen::say);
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
        screen.say("Seed: " + results.chance().seed());
    }

    private static TargetTable.Row hits(String label, Odds odds) {
        return TargetTable.Row.of(label, odds, target -> Figures.decimal(100 * target.probability(), 1));
    }

    private String verdict() {
        return results.isWithinLuck()
                ? "The differences from the exact odds are what luck would give."
                : "The differences from the exact odds are more than luck would give in 1 run of "
                        + Words.number(Results.FALSE_ALARM_ODDS)
                        + ". Try another seed: if it happens again, something is wrong.";
    }

    private List<String> comparison() {
        Odds expected = results.expected();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("", "Games", "Observed", "95% interval", "Exact"));
        List<Share> wins = results.wins();
        for (int seat = 0; seat < wins.size(); seat++) {
            rows.add(share(
                    "Seat " + (seat + 1) + " wins",
                    wins.get(seat),
                    expected.chances().wins().get(seat)));
        }
        if (expected.rules().canTie()) {
            rows.add(share("Tie", results.ties(), expected.chances().tie()));
        }
        for (int i = 0; i < expected.measures().size(); i++) {
            rows.add(mean(
                    results.observed().measures().get(i),
                    expected.measures().get(i).distribution()));
        }
        return Columns.table(rows);
    }

    private List<String> share(String label, Share share, double exact) {
        return List.of(
                label,
                Words.number(share.count()),
                Figures.percent(share.observed(), places()),
                Figures.percent(share.low(), places()) + " to " + Figures.percent(share.high(), places()),
                Figures.percent(exact, places()));
    }

    private List<String> mean(Odds.Measure observed, Distribution exact) {
        double mean = observed.distribution().mean();
        // Chebyshev's bound holds for any distribution, however lopsided.
        double errors = results.games() < FEW_GAMES
                ? Math.sqrt(1 / MISSES)
                : NormalDistribution.of(0, 1).inverseSurvivalProbability(MISSES / 2);
        double margin = errors * exact.sd() / Math.sqrt((double) results.games());
        int places = places() + 1;
        return List.of(
                "Mean " + observed.name(),
                "",
                Figures.decimal(mean, places),
                Figures.decimal(Math.max(exact.min(), mean - margin), places) + " to "
                        + Figures.decimal(mean + margin, places),
                Figures.decimal(exact.mean(), places));
    }

    /** A hundred times the games is worth one more decimal place. */
    private int places() {
        return Math.max(2, (int) (Math.log10((double) results.games()) / 2) - 1);
    }
}
