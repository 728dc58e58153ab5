package potluck.report.odds;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.engine.Contest;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.odds.Solver;
import potluck.report.Report;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.text.Decimals;
import potluck.text.Words;

/** Odds as data and in words. */
public record OddsReport(Setup setup, Odds odds) implements Report {
    public static OddsReport of(Setup setup) {
        return new OddsReport(setup, Solver.of(setup.rules()).odds());
    }

    /** The odds of the same table without its house rules, if it has any. */
    public Optional<Odds> classic() {
        return setup.houseRulesInWords().map(any -> of(setup.classic()).odds());
    }

    @Override
    public Fields forPage() {
        return new OddsPage(this, odds, classic(), Optional.empty()).json();
    }

    static Fields row(Odds.Line line) {
        return new Fields().put("measure", line.measure()).put("value", line.value());
    }

    @Override
    public Fields json() {
        Fields json = new Fields()
                .put("game", setup.type().id())
                .put("players", setup.players())
                .put("rules", setup.json())
                .putAll(odds.chances().json());
        odds.measures().forEach(measure -> json.put(measure.name(), json(measure)));
        if (!odds.targets().isEmpty()) {
            json.put("targets", odds.targets(), OddsReport::json);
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
                .put("p25", spread.percentile(25))
                .put("median", spread.median())
                .put("p75", spread.percentile(75))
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
    public Csv csv() {
        List<Fields> rows = new ArrayList<>();
        lines().forEach((line, probability) -> rows.add(row(line).put("probability", probability)));
        return Csv.of(rows);
    }

    /** Every probability, in the order of the CSV. */
    Map<Odds.Line, Double> lines() {
        Map<Odds.Line, Double> lines = new LinkedHashMap<>(odds.chances().lines());
        for (Odds.Measure measure : odds.measures()) {
            Distribution spread = measure.distribution();
            spread.values()
                    .forEach(value -> lines.put(new Odds.Line(measure.name(), value), spread.probability(value)));
        }
        odds.targets().forEach(target -> lines.put(new Odds.Line("target", target.target()), target.probability()));
        return lines;
    }

    /** "Chicago, 2 players, dice 6 and 6". */
    public String title() {
        Stream<Setting<?>> chosen = setup.type().settings().stream().filter(setting -> !setting.houseRule());
        String more = chosen.map(setting -> ", " + setup.phrase(setting)).collect(Collectors.joining());
        return setup.type().title() + ", " + Words.count(setup.players(), "player") + more;
    }

    public String summary(Optional<Odds> classic) {
        String usual = odds.rules() instanceof Contest ? score() : length();
        String comparison = classic.map(OddsReport::ofClassic).orElse("");
        return usual + odds.chances().favourite() + comparison;
    }

    private String length() {
        return "A typical game takes " + odds.headline().typical() + ", and 19 games in 20 are over within "
                + Words.number(odds.headline().distribution().percentile(95)) + ".";
    }

    private String score() {
        Distribution score = odds.headline().distribution();
        return "A player scores " + Decimals.decimal(score.mean()) + " on average, and nothing at all in "
                + Decimals.percent(score.probability(0)) + " of games.";
    }

    private static String ofClassic(Odds classic) {
        double mean = classic.headline().distribution().mean();
        return classic.rules() instanceof Contest
                ? " In the classic game a player scores " + Decimals.decimal(mean) + " on average."
                : " A typical classic game takes " + classic.headline().typical() + ".";
    }

    /** The mean and the spread of each measure, as rows under a heading. */
    public List<List<String>> measures(Optional<Odds> classic) {
        List<List<String>> rows = new ArrayList<>();
        String least = odds.rules() instanceof Contest ? "Lowest" : "Shortest";
        rows.add(List.of("", "Mean", "Std. dev.", least, "Median", "Quartiles", "95th percentile"));
        for (int i = 0; i < odds.distinctMeasures().size(); i++) {
            Odds.Measure measure = odds.measures().get(i);
            rows.add(row(Words.capitalised(measure.name()), measure.distribution()));
            if (classic.isPresent()) {
                rows.add(row("  classic", classic.get().measures().get(i).distribution()));
            }
        }
        return rows;
    }

    private static List<String> row(String label, Distribution spread) {
        return List.of(
                label,
                Decimals.decimal(spread.mean()),
                Decimals.decimal(spread.sd()),
                Integer.toString(spread.min()),
                Integer.toString(spread.median()),
                spread.percentile(25) + " and " + spread.percentile(75),
                Integer.toString(spread.percentile(95)));
    }
}
