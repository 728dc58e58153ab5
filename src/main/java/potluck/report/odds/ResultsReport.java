package potluck.report.odds;

import static potluck.text.Sentence.say;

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
import potluck.text.Sentence;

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

    public Sentence verdict() {
        Sentence played = results.partial()
                ? say("Partial results: stopped after {count|# game|# games}.", results.games())
                : say("Played {count|# game|# games}.", results.games());
        Sentence luck = results.isWithinLuck()
                ? say("The differences from the exact odds are what luck would give.")
                : say(
                        "The differences from the exact odds are more than luck would give in 1 run of {runs}."
                                + " Try another seed: if it happens again, something is wrong.",
                        Proportion.FALSE_ALARM_ODDS);
        return Sentence.paragraph(List.of(played, luck));
    }

    /** Observed beside exact, as rows under a heading. */
    public List<List<Object>> intervals() {
        Odds expected = results.expected();
        List<List<Object>> rows = new ArrayList<>();
        rows.add(List.of("", say("Games"), say("Observed"), say("95% interval"), say("Exact")));
        for (WinChances.Ending ending : expected.chances().endings()) {
            rows.add(share(ending.result(), results.winner(ending.index()), ending.chance(expected)));
        }
        for (int i = 0; i < expected.distinctMeasures().size(); i++) {
            Distribution exact = expected.measures().get(i).distribution();
            rows.add(mean(results.observed().measures().get(i), exact));
        }
        return rows;
    }

    private List<Object> share(Sentence label, Proportion share, double exact) {
        Sentence seen = Sentence.percent(share.observed(), places());
        return List.of(
                label, Sentence.of(share.count()), seen, share.interval(places()), Sentence.percent(exact, places()));
    }

    private List<Object> mean(Odds.Measure observed, Distribution exact) {
        double mean = observed.distribution().mean();
        double errors = results.games() < FEW_GAMES ? CHEBYSHEV_ERRORS : NORMAL_ERRORS;
        double margin = errors * exact.sd() / Math.sqrt((double) results.games());
        DoubleFunction<Sentence> shown = number -> Sentence.decimal(number, places() + 1);
        Sentence interval =
                say("{low} to {high}", shown.apply(Math.max(exact.min(), mean - margin)), shown.apply(mean + margin));
        return List.of(
                say("Mean {unit}", observed.unit().plural()),
                "",
                shown.apply(mean),
                interval,
                shown.apply(exact.mean()));
    }

    /** A hundred times the games is worth one more decimal place. */
    private int places() {
        return Math.max(2, (int) (Math.log10((double) results.games()) / 2) - 1);
    }
}
