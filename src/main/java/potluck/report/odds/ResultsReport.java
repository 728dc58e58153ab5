package potluck.report.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.odds.WinChances;
import potluck.report.Report;
import potluck.simulation.Proportion;
import potluck.simulation.Results;
import potluck.text.Decimals;
import potluck.text.Words;

/** A simulation's results as data and in words. */
public record ResultsReport(Results results) implements Report {
    /** Below this many games a mean is too far from normal for the usual interval. */
    private static final int FEW_GAMES = 100;

    /** How many standard errors hold 95% of a normal distribution. */
    private static final double NORMAL_ERRORS = 1.959963984540054;

    /** And of any distribution, however lopsided, by Chebyshev's bound. */
    private static final double CHEBYSHEV_ERRORS = Math.sqrt(20);

    @Override
    public Fields json() {
        WinChances chances = results.observed().chances();
        return observed()
                .json()
                .put("games", results.games())
                .put("seed", results.seed().toString())
                .put("partial", results.partial())
                .putAll(chances.fields("Count", ending -> results.winner(ending).count()))
                .putAll(chances.fields("Interval", ending -> interval(results.winner(ending))))
                .put("withinLuck", results.isWithinLuck())
                .put("expected", expected().json());
    }

    @Override
    public Fields forPage() {
        return new OddsPage(expected(), results.expected(), expected().classic(), Optional.of(this)).json();
    }

    private OddsReport observed() {
        return new OddsReport(results.setup(), results.observed());
    }

    public OddsReport expected() {
        return new OddsReport(results.setup(), results.expected());
    }

    private static List<Double> interval(Proportion share) {
        return List.of(share.low(), share.high());
    }

    @Override
    public Csv csv() {
        Map<Odds.Line, Double> exact = expected().lines();
        Map<Odds.Line, Double> seen = observed().lines();
        // A game can outlast the calculated tail, and it must still be counted.
        seen.keySet().forEach(line -> exact.putIfAbsent(line, 0.0));
        List<Fields> rows = new ArrayList<>();
        exact.forEach((line, probability) -> {
            double observed = seen.getOrDefault(line, 0.0);
            rows.add(OddsReport.row(line)
                    .put("probability", probability)
                    .put("count", Math.round(observed * results.games()))
                    .put("observed", observed));
        });
        return Csv.of(rows);
    }

    public String verdict() {
        String played = (results.partial() ? "Partial results: stopped after " : "Played ")
                + Words.count(results.games(), "game") + ". The differences from the exact odds are ";
        return results.isWithinLuck()
                ? played + "what luck would give."
                : played + "more than luck would give in 1 run of " + Words.number(Proportion.FALSE_ALARM_ODDS)
                        + ". Try another seed: if it happens again, something is wrong.";
    }

    /** Observed beside exact, as rows under a heading. */
    public List<List<String>> intervals() {
        Odds expected = results.expected();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("", "Games", "Observed", "95% interval", "Exact"));
        for (WinChances.Ending ending : expected.chances().endings()) {
            rows.add(share(ending.result(), results.winner(ending.index()), ending.chance(expected)));
        }
        for (int i = 0; i < expected.distinctMeasures().size(); i++) {
            Distribution exact = expected.measures().get(i).distribution();
            rows.add(mean(results.observed().measures().get(i), exact));
        }
        return rows;
    }

    private List<String> share(String label, Proportion share, double exact) {
        String seen = Decimals.percent(share.observed(), places());
        return List.of(
                label, Words.number(share.count()), seen, share.interval(places()), Decimals.percent(exact, places()));
    }

    private List<String> mean(Odds.Measure observed, Distribution exact) {
        double mean = observed.distribution().mean();
        double errors = results.games() < FEW_GAMES ? CHEBYSHEV_ERRORS : NORMAL_ERRORS;
        double margin = errors * exact.sd() / Math.sqrt((double) results.games());
        DoubleFunction<String> shown = number -> Decimals.decimal(number, places() + 1);
        String interval = shown.apply(Math.max(exact.min(), mean - margin)) + " to " + shown.apply(mean + margin);
        return List.of("Mean " + observed.name(), "", shown.apply(mean), interval, shown.apply(exact.mean()));
    }

    /** A hundred times the games is worth one more decimal place. */
    private int places() {
        return Math.max(2, (int) (Math.log10((double) results.games()) / 2) - 1);
    }
}
