package potluck.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.engine.Words;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/**
 * Exact odds on about one screen.
 *
 * @param classic the odds of the same table without its house rules, if it has any
 */
public record OddsText(Odds odds, Optional<Odds> classic) {
    private static final int SEATS_IN_A_ROW = 7;
    private static final String CLASSIC = "  classic";

    public void print(Screen screen) {
        screen.paragraph(Gist.of(odds)
                + classic.map(usual -> " " + Gist.ofClassic(usual)).orElse(""));
        printRules(odds.rules(), screen);
        if (odds.rules().players() > 1) {
            winners().forEach(screen::say);
            screen.gap();
        }
        measures().forEach(screen::say);
        odds.headline()
                .meanFraction()
                .ifPresent(mean -> screen.say("The mean is exactly " + Words.fraction(mean) + "."));
        screen.gap();
        List<BarChart.Series> series = new ArrayList<>();
        series.add(new BarChart.Series("Chance", odds.headline().distribution()));
        classic.ifPresent(usual ->
                series.add(new BarChart.Series("Classic", usual.headline().distribution())));
        BarChart.lines(odds.headline(), series).forEach(screen::say);
        List<TargetTable.Row> hits = new ArrayList<>(List.of(hits("Hit", odds)));
        classic.ifPresent(usual -> hits.add(hits(CLASSIC, usual)));
        TargetTable.print(odds, hits, screen);
    }

    static void printRules(Rules rules, Screen screen) {
        screen.gap();
        screen.say(screen.bold(Gist.title(rules)));
        if (!rules.houseRules().isEmpty()) {
            screen.paragraph(Narrator.houseRules(rules));
        }
    }

    private List<String> winners() {
        int players = odds.rules().players();
        int columns = odds.rules().canTie() ? players + 1 : players;
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < columns; first += SEATS_IN_A_ROW) {
            int[] seats = IntStream.range(first, Math.min(columns, first + SEATS_IN_A_ROW))
                    .toArray();
            List<List<String>> rows = new ArrayList<>();
            rows.add(row("", seats, seat -> seat < players ? "Seat " + (seat + 1) : "Tie"));
            rows.add(row("Wins", seats, seat -> wins(odds, seat)));
            classic.ifPresent(usual -> rows.add(row(CLASSIC, seats, seat -> wins(usual, seat))));
            lines.addAll(Columns.table(rows));
        }
        return lines;
    }

    private static String wins(Odds odds, int seat) {
        return Figures.percent(odds.chances().winner().probability(seat));
    }

    private List<String> measures() {
        List<List<String>> rows = new ArrayList<>();
        String least = odds.rules() instanceof Race ? "Shortest" : "Lowest";
        rows.add(List.of("", "Mean", "Standard deviation", least, "Median", "95th percentile"));
        for (int i = 0; i < odds.measures().size(); i++) {
            Odds.Measure measure = odds.measures().get(i);
            rows.add(summary(Words.capitalised(measure.name()), measure.distribution()));
            if (classic.isPresent()) {
                rows.add(summary(CLASSIC, classic.get().measures().get(i).distribution()));
            }
        }
        return Columns.table(rows);
    }

    private static List<String> summary(String label, Distribution spread) {
        return List.of(
                label,
                Figures.decimal(spread.mean()),
                Figures.decimal(spread.sd()),
                Integer.toString(spread.min()),
                Integer.toString(spread.median()),
                Integer.toString(spread.percentile(95)));
    }

    private static TargetTable.Row hits(String label, Odds odds) {
        return TargetTable.Row.of(label, odds, target -> Words.fraction(target.fraction()));
    }

    private static List<String> row(String label, int[] columns, IntFunction<String> cell) {
        return Stream.concat(Stream.of(label), IntStream.of(columns).mapToObj(cell))
                .toList();
    }
}
