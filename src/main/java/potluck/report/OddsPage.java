package potluck.report;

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
import potluck.setup.Setup;
import potluck.simulation.Results;
import potluck.text.Decimals;
import potluck.text.Words;

/** The odds page's words, charts and tables. The page only draws them. */
final class OddsPage {
    private static final int MOST_BARS = 45;
    private static final int MOST_ROWS = 300;

    /** The rare values beyond this percentile go into one last band. */
    private static final int SHOWN = 99;

    /** One set of figures. Its role chooses its colour. */
    private record Column(String name, String role, Odds odds) {
        double chance(Item item) {
            return item.chance().apply(odds);
        }
    }

    /** A bar of a chart or a row of a table, and how to find its chance in any column. */
    private record Item(String label, Function<Odds, Double> chance) {}

    private final OddsReport report;
    private final Setup setup;
    private final Odds exact;
    private final Optional<Odds> classic;
    private final Optional<Results> results;
    private final List<Column> columns = new ArrayList<>();

    OddsPage(OddsReport report, Optional<Results> results) {
        this.report = report;
        this.setup = report.setup();
        this.exact = report.odds();
        this.classic = report.classic();
        this.results = results;
        columns.add(new Column(classic.isPresent() ? "Your rules" : "Exact", "exact", exact));
        classic.ifPresent(odds -> columns.add(new Column("Classic", "classic", odds)));
        results.ifPresent(seen -> columns.add(new Column("Observed", "observed", seen.observed())));
    }

    Fields json() {
        String measure = Words.capitalised(exact.headline().name());
        String title = exact.targets().isEmpty() ? "How long a game takes" : "What a player scores";
        List<Item> endings = exact.chances().endings().stream()
                .map(ending -> new Item(ending.name(), ending::chance))
                .toList();
        List<Fields> charts = new ArrayList<>(List.of(chart(title, measure, bands(MOST_BARS))));
        List<Fields> tables = new ArrayList<>();
        if (!endings.isEmpty()) {
            charts.add(chart("Who wins", "", endings));
            tables.add(table("Who wins", "Winner", endings));
        }
        List<Item> possible = bands(MOST_ROWS).stream()
                .filter(band -> columns.stream().anyMatch(column -> column.chance(band) > 0))
                .toList();
        tables.add(table(measure + " in full", measure, possible));
        if (!exact.targets().isEmpty()) {
            Stream<Item> targets = IntStream.range(0, exact.targets().size()).mapToObj(this::target);
            tables.add(table("Hitting the target", "Target", targets.toList()));
        }
        Optional<String> verdict =
                results.map(seen -> new ResultsReport(seen).verdict() + " Seed: " + seen.seed() + ".");
        return new Fields()
                .put("rules", (report.title() + ". " + setup.houseRulesInWords().orElse("")).trim())
                .put("typed", setup.typed())
                .put("summary", report.summary(classic))
                .put("verdict", verdict.orElse(""))
                .put("fileName", fileName())
                .put("charts", charts)
                .put("tables", tables)
                .put("details", details())
                .put("chain", Chain.of(exact.rules()).map(this::chain).orElse(List.of()));
    }

    private List<Fields> chain(Chain chain) {
        ChainReport tables = new ChainReport(report, chain);
        return List.of(
                Rows.captioned(ChainReport.CAPTION, tables.matrix()),
                Rows.captioned("How long is left", tables.meanRows()));
    }

    private List<Item> bands(int most) {
        Distribution spread = exact.headline().distribution();
        int least = Math.min(
                spread.min(), classic.orElse(exact).headline().distribution().min());
        List<Band> bands = Band.across(spread, least, SHOWN, most);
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
        List<Fields> tables =
                new ArrayList<>(List.of(Rows.captioned("Means and deviations", report.measures(classic))));
        results.ifPresent(seen -> tables.add(Rows.captioned("Intervals", new ResultsReport(seen).intervals())));
        return tables;
    }

    private Fields chart(String title, String across, List<Item> items) {
        List<Fields> series = columns.stream()
                .map(column -> new Fields()
                        .put("name", column.name())
                        .put("role", column.role())
                        .put("values", items, column::chance))
                .toList();
        return new Fields()
                .put("title", title)
                .put("across", across)
                .put("labels", items, Item::label)
                .put("series", series);
    }

    private Fields table(String caption, String corner, List<Item> items) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Rows.row(corner, columns, Column::name));
        items.forEach(item -> rows.add(Rows.row(item.label(), columns, column -> cell(column, column.chance(item)))));
        return Rows.captioned(caption, rows);
    }

    private String cell(Column column, double chance) {
        return results.filter(seen -> column.role().equals("observed"))
                .map(seen -> Words.number(Math.round(chance * seen.games())) + " (" + Decimals.percent(chance) + ")")
                .orElse(Decimals.percent(chance));
    }

    private String fileName() {
        StringBuilder name = new StringBuilder(setup.type().id() + "-" + Words.count(setup.players(), "player"));
        setup.typed().forEach((key, text) -> name.append("-" + Words.hyphenated(key) + "-" + text));
        name.append(results.map(seen -> "-" + seen.games() + "-games-seed-" + seen.seed())
                .orElse("-odds"));
        return name.toString().replace("-true", "").replaceAll("[ ,:]", "-") + ".csv";
    }
}
