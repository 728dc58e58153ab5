package potluck.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.simulation.Results;
import potluck.simulation.Share;

/** A simulation's results as data. */
public record ResultsReport(Results results) implements Report {
    @Override
    public Fields json() {
        return new OddsReport(results.observed())
                .json()
                .put("games", results.games())
                .put("seed", Long.toString(results.chance().seed()))
                .put("partial", results.partial())
                .put("winCounts", results.wins().stream().map(Share::count).toList())
                .put("tieCount", results.ties().count())
                .put(
                        "winIntervals",
                        results.wins().stream().map(ResultsReport::interval).toList())
                .put("tieInterval", interval(results.ties()))
                .put("withinLuck", results.isWithinLuck())
                .put("expected", new OddsReport(results.expected()).json());
    }

    private static List<Double> interval(Share share) {
        return List.of(share.low(), share.high());
    }

    @Override
    public String csv() {
        Map<OddsReport.Line, Double> exact = new OddsReport(results.expected()).lines();
        Map<OddsReport.Line, Double> seen = new OddsReport(results.observed()).lines();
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
        return Csv.table(List.of("measure", "value", "probability", "count", "observed"), rows);
    }
}
