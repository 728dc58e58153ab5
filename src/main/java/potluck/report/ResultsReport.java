package potluck.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.engine.TeamRace;
import potluck.simulation.Proportion;
import potluck.simulation.Results;

/** A simulation's results as data. */
public record ResultsReport(Results results) implements Report {
    @Override
    public Fields json() {
        Fields json = observed()
                .json()
                .put("games", results.games())
                .put("seed", results.seed().toString())
                .put("partial", results.partial());
        List<Proportion> wins = results.wins();
        if (results.expected().rules() instanceof TeamRace) {
            json.put("teamWinCount", wins.get(0).count()).put("teamWinInterval", interval(wins.get(0)));
        } else {
            json.put("winCounts", wins.stream().map(Proportion::count).toList())
                    .put("tieCount", results.ties().count())
                    .put(
                            "winIntervals",
                            wins.stream().map(ResultsReport::interval).toList())
                    .put("tieInterval", interval(results.ties()));
        }
        return json.put("withinLuck", results.isWithinLuck())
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
        Map<OddsReport.Line, Double> exact = expected().lines();
        Map<OddsReport.Line, Double> seen = observed().lines();
        // A game can outlast the calculated tail, and it must still be counted.
        seen.keySet().forEach(line -> exact.putIfAbsent(line, 0.0));
        List<Fields> rows = new ArrayList<>();
        exact.forEach((line, probability) -> {
            double observed = seen.getOrDefault(line, 0.0);
            rows.add(line.fields()
                    .put("probability", probability)
                    .put("count", Math.round(observed * results.games()))
                    .put("observed", observed));
        });
        return new Csv(List.of("measure", "value", "probability", "count", "observed"), rows);
    }
}
