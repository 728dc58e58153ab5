package potluck.report.odds;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.data.Fields;
import potluck.odds.Chain;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.report.Rows;
import potluck.setup.Setup;
import potluck.simulation.Results;
import potluck.text.Sentence;
import potluck.text.Words;

/** The odds page's words, charts and tables. The page only draws them. */
record OddsPage(OddsReport report, Odds exact, Optional<Odds> classic, Optional<ResultsReport> seen) {
    private static final int MOST_BARS = 45;
    private static final int MOST_ROWS = 300;

    /** The rare values beyond this percentile go into one last band. */
    private static final int SHOWN = 99;

    /** One set of figures. Its role chooses its colour. */
    private record Column(Sentence name, String role, Odds odds) {
        double chanceOf(Item item) {
            return item.chance().apply(odds);
        }
    }

    /** A bar of a chart or a row of a table, and how to find its chance in any column. */
    private record Item(Object label, Function<Odds, Double> chance) {}

    private List<Column> columns() {
        List<Column> columns = new ArrayList<>();
        columns.add(new Column(classic.isPresent() ? say("Your rules") : say("Exact"), "exact", exact));
        classic.ifPresent(odds -> columns.add(new Column(say("Classic"), "classic", odds)));
        seen.ifPresent(run -> columns.add(
                new Column(say("Observed"), "observed", run.results().observed())));
        return columns;
    }

    Fields json() {
        Setup setup = report.setup();
        Sentence measure = say("{unit:capital}", exact.headline().unit().plural());
        Sentence title = exact.targets().isEmpty() ? say("How long a game takes") : say("What a player scores");
        List<Item> endings = exact.chances().endings().stream()
                .map(ending -> new Item(ending.name(), ending::chance))
                .toList();
        List<Fields> charts = new ArrayList<>(List.of(chart(title, measure, bands(MOST_BARS))));
        List<Fields> tables = new ArrayList<>();
        if (!endings.isEmpty()) {
            charts.add(chart(say("Who wins"), "", endings));
            tables.add(table(say("Who wins"), say("Winner"), endings));
        }
        List<Item> possible = bands(MOST_ROWS).stream()
                .filter(band -> columns().stream().anyMatch(column -> column.chanceOf(band) > 0))
                .toList();
        tables.add(table(say("{measure} in full", measure), measure, possible));
        if (!exact.targets().isEmpty()) {
            Stream<Item> targets = IntStream.range(0, exact.targets().size()).mapToObj(this::target);
            tables.add(table(say("Hitting the target"), say("Target"), targets.toList()));
        }
        Optional<Object> verdict = seen.map(run -> say(
                "{verdict} Seed: {seed}.", run.verdict(), run.results().seed().toString()));
        Sentence rules = setup.houseRulesInWords()
                .map(house -> say("{game}. {rules}", report.title(), house))
                .orElse(say("{game}.", report.title()));
        return new Fields()
                .put("rules", rules)
                .put("typed", setup.typed())
                .put("summary", report.summary(classic))
                .put("verdict", verdict.orElse(""))
                .put("fileName", fileName(setup))
                .put("charts", charts)
                .put("tables", tables)
                .put("details", details())
                .put("chain", Chain.of(exact.rules()).map(this::chain).orElse(List.of()));
    }

    private List<Fields> chain(Chain chain) {
        ChainReport tables = new ChainReport(report, chain);
        return List.of(
                Rows.captioned(ChainReport.CAPTION, tables.matrix()),
                Rows.captioned(say("How long is left"), tables.meanRows()));
    }

    private List<Item> bands(int most) {
        Distribution spread = exact.headline().distribution();
        Distribution usual = classic.orElse(exact).headline().distribution();
        List<Band> bands = Band.across(spread, Math.min(spread.min(), usual.min()), SHOWN, most);
        // Classic games may outlast the longest game that these rules allow.
        Band last = bands.get(bands.size() - 1);
        if (last.high() < Integer.MAX_VALUE && classic.isPresent()) {
            bands.add(new Band(last.high() + 1, Integer.MAX_VALUE));
        }
        return bands.stream().map(band -> new Item(band.label(), band::share)).toList();
    }

    private Item target(int round) {
        Odds.Target target = exact.targets().get(round);
        String label = target.target() + " (" + Words.fraction(target.fraction()) + ")";
        return new Item(label, odds -> odds.targets().get(round).probability());
    }

    private List<Fields> details() {
        Fields means = Rows.captioned(say("Means and deviations"), report.measures(classic));
        return seen.map(run -> List.of(means, Rows.captioned(say("Intervals"), run.intervals())))
                .orElse(List.of(means));
    }

    private Fields chart(Sentence title, Object across, List<Item> items) {
        Function<Column, Fields> series = column -> new Fields()
                .put("name", column.name())
                .put("role", column.role())
                .put("values", items, column::chanceOf);
        return new Fields()
                .put("title", title)
                .put("across", across)
                .put("labels", items, Item::label)
                .put("series", columns(), series);
    }

    private Fields table(Sentence caption, Sentence corner, List<Item> items) {
        Function<Item, List<Object>> row = item -> Rows.row(item.label(), columns(), column -> cell(column, item));
        return Rows.captioned(caption, Rows.under(Rows.row(corner, columns(), Column::name), items, row));
    }

    private Sentence cell(Column column, Item item) {
        double chance = column.chanceOf(item);
        return seen.filter(run -> column.role().equals("observed"))
                .map(run -> say(
                        "{games} ({chance:2%})",
                        Math.round(chance * run.results().games()), chance))
                .orElse(Sentence.percent(chance, 2));
    }

    private String fileName(Setup setup) {
        StringBuilder name = new StringBuilder(setup.type().id() + "-" + Words.count(setup.players(), "player"));
        setup.typed().forEach((key, text) -> name.append("-" + Words.hyphenated(key) + "-" + text));
        Optional<Results> results = seen.map(ResultsReport::results);
        name.append(results.map(run -> "-" + run.games() + "-games-seed-" + run.seed())
                .orElse("-odds"));
        return name.toString().replace("-true", "").replaceAll("[ ,:]", "-") + ".csv";
    }
}
