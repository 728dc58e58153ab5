package potluck.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.engine.Rules;
import potluck.engine.Words;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/** Odds as data. */
public record OddsReport(Odds odds) implements Report {
    /** Which figure a line of the CSV holds. A tie has no value. */
    record Line(String measure, @Nullable Integer value) {
        Fields fields() {
            return new Fields().put("measure", measure).put("value", value);
        }
    }

    @Override
    public Fields json() {
        Rules rules = odds.rules();
        Fields json = new Fields()
                .put("game", rules.kind().id())
                .put("players", rules.players())
                .put("rules", rules.settings())
                .put("wins", odds.chances().wins())
                .put("tie", odds.chances().tie());
        odds.measures().forEach(measure -> json.put(measure.name(), json(measure)));
        if (!odds.targets().isEmpty()) {
            json.put("targets", odds.targets().stream().map(OddsReport::json).toList());
        }
        return json;
    }

    private static Fields json(Odds.Measure measure) {
        Distribution spread = measure.distribution();
        Fields json = new Fields().put("mean", spread.mean());
        measure.meanFraction().ifPresent(mean -> json.put("meanFraction", Words.fraction(mean)));
        List<Fields> distribution = spread.values()
                .mapToObj(value -> new Fields().put("value", value).put("probability", spread.probability(value)))
                .toList();
        return json.put("sd", spread.sd())
                .put("min", spread.min())
                .put("median", spread.median())
                .put("p95", spread.percentile(95))
                .put("distribution", distribution);
    }

    private static Fields json(Odds.Target target) {
        return new Fields()
                .put("target", target.target())
                .put("probability", target.probability())
                .put("fraction", Words.fraction(target.fraction()));
    }

    @Override
    public String csv() {
        List<Fields> rows = new ArrayList<>();
        lines().forEach((line, probability) -> rows.add(line.fields().put("probability", probability)));
        return Csv.table(List.of("measure", "value", "probability"), rows);
    }

    /** Every probability, in the order of the CSV. */
    Map<Line, Double> lines() {
        Map<Line, Double> lines = new LinkedHashMap<>();
        for (double win : odds.chances().wins()) {
            lines.put(new Line("win", lines.size() + 1), win);
        }
        lines.put(new Line("tie", null), odds.chances().tie());
        for (Odds.Measure measure : odds.measures()) {
            Distribution spread = measure.distribution();
            spread.values().forEach(value -> lines.put(new Line(measure.name(), value), spread.probability(value)));
        }
        odds.targets().forEach(target -> lines.put(new Line("target", target.target()), target.probability()));
        return lines;
    }
}
