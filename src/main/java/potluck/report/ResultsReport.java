package potluck.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.odds.Odds;
import potluck.odds.WinChances;
import potluck.simulation.Proportion;
import potluck.simulation.Results;

/** A simulation's results as data. */
public record ResultsReport(Results results) implements Report {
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
    public Fields view() {
        return new OddsView(expected(), Optional.of(results)).json();
    }

    private OddsReport observed() {
        return new OddsReport(results.setup(), results.observed());
    }

    private OddsReport expected() {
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
        return new Csv(List.of("measure", "value", "probability", "count", "observed"), rows);
    }
}
