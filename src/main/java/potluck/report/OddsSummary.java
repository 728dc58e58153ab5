package potluck.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import potluck.engine.Contest;
import potluck.odds.Distribution;
import potluck.odds.Odds;
import potluck.setup.Setup;
import potluck.text.Decimals;
import potluck.text.Words;

/** The odds in plain words, for the terminal and the page alike. */
public final class OddsSummary {
    private OddsSummary() {}

    /** "Chicago, 2 players, dice 6 and 6". */
    public static String title(Setup setup) {
        return setup.type().title() + ", " + Words.count(setup.players(), "player")
                + setup.type().settings().stream()
                        .filter(setting -> !setting.houseRule())
                        .map(setting -> ", " + setup.phrase(setting))
                        .collect(Collectors.joining());
    }

    /** Empty for the classic game. */
    public static String houseRules(Setup setup) {
        return setup.houseRules().isEmpty() ? "" : "House rules: " + String.join("; ", setup.houseRules()) + ".";
    }

    public static String of(Odds odds, Optional<Odds> classic) {
        String usual = odds.rules() instanceof Contest ? score(odds) : length(odds);
        return usual
                + odds.chances().favourite()
                + classic.map(OddsSummary::ofClassic).orElse("");
    }

    private static String length(Odds odds) {
        return "A typical game takes " + odds.headline().typical() + ", and 19 games in 20 are over within "
                + Words.number(odds.headline().distribution().percentile(95)) + ".";
    }

    private static String score(Odds odds) {
        Distribution score = odds.headline().distribution();
        return "A player scores " + Decimals.decimal(score.mean()) + " on average, and nothing at all in "
                + Decimals.percent(score.probability(0)) + " of games.";
    }

    private static String ofClassic(Odds classic) {
        return classic.rules() instanceof Contest
                ? " In the classic game a player scores "
                        + Decimals.decimal(classic.headline().distribution().mean()) + " on average."
                : " A typical classic game takes " + classic.headline().typical() + ".";
    }

    /** The mean and the spread of each measure, as rows under a heading. */
    public static List<List<String>> measures(Odds odds, Optional<Odds> classic) {
        List<List<String>> rows = new ArrayList<>();
        String least = odds.rules() instanceof Contest ? "Lowest" : "Shortest";
        rows.add(List.of("", "Mean", "Standard deviation", least, "Median", "95th percentile"));
        for (int i = 0; i < odds.measures().size(); i++) {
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
                Integer.toString(spread.percentile(95)));
    }
}
