package potluck.report.odds;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.engine.Contest;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.odds.Solver;
import potluck.report.Report;
import potluck.setup.Setup;
import potluck.text.Sentence;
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
    public Sentence title() {
        Stream<Sentence> game = Stream.of(setup.type().title(), say("{count|# player|# players}", setup.players()));
        Stream<Sentence> chosen = setup.type().settings().stream()
                .filter(setting -> !setting.houseRule())
                .map(setup::phrase);
        return say("{parts:, }", Stream.concat(game, chosen).toList());
    }

    public Sentence summary(Optional<Odds> classic) {
        List<Sentence> summary = new ArrayList<>(List.of(odds.rules() instanceof Contest ? score() : length()));
        odds.chances().favourite().ifPresent(summary::add);
        classic.map(OddsReport::ofClassic).ifPresent(summary::add);
        return Sentence.paragraph(summary);
    }

    private Sentence length() {
        return say(
                "A typical game takes {typical}, and 19 games in 20 are over within {most}.",
                odds.headline().typical(),
                odds.headline().distribution().percentile(95));
    }

    private Sentence score() {
        Distribution score = odds.headline().distribution();
        return say(
                "A player scores {mean:2} on average, and nothing at all in {chance:2%} of games.",
                score.mean(), score.probability(0));
    }

    private static Sentence ofClassic(Odds classic) {
        double mean = classic.headline().distribution().mean();
        return classic.rules() instanceof Contest
                ? say("In the classic game a player scores {mean:2} on average.", mean)
                : say(
                        "A typical classic game takes {typical}.",
                        classic.headline().typical());
    }

    /** The mean and the spread of each measure, as rows under a heading. */
    public List<List<Object>> measures(Optional<Odds> classic) {
        List<List<Object>> rows = new ArrayList<>();
        Sentence least = odds.rules() instanceof Contest ? say("Lowest") : say("Shortest");
        rows.add(List.of(
                "", say("Mean"), say("Std. dev."), least, say("Median"), say("Quartiles"), say("95th percentile")));
        for (int i = 0; i < odds.distinctMeasures().size(); i++) {
            Odds.Measure measure = odds.measures().get(i);
            rows.add(row(say("{unit:capital}", measure.unit().plural()), measure.distribution()));
            if (classic.isPresent()) {
                rows.add(row(
                        say("  {label}", say("classic")),
                        classic.get().measures().get(i).distribution()));
            }
        }
        return rows;
    }

    private static List<Object> row(Sentence label, Distribution spread) {
        return List.of(
                label,
                Sentence.decimal(spread.mean(), 2),
                Sentence.decimal(spread.sd(), 2),
                Integer.toString(spread.min()),
                Integer.toString(spread.median()),
                Sentence.of(List.of(spread.percentile(25), spread.percentile(75))),
                Integer.toString(spread.percentile(95)));
    }
}
