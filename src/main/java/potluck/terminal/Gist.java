package potluck.terminal;

import java.util.Collections;
import java.util.List;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.engine.Setting;
import potluck.engine.Typed;
import potluck.engine.Words;
import potluck.odds.Distribution;
import potluck.odds.Odds;

/** The odds in plain words. */
final class Gist {
    private Gist() {}

    /** "Chicago, 2 players, dice 6 and 6". */
    static String title(Rules rules) {
        StringBuilder title = new StringBuilder(rules.kind().title() + ", " + Words.count(rules.players(), "player"));
        for (Setting setting : rules.kind().settings()) {
            if (!setting.houseRule() && rules.settings().get(setting.key()) instanceof List<?> values) {
                title.append(", ").append(Typed.word(setting.label())).append(' ');
                title.append(Words.and(values.stream().map(String::valueOf).toList()));
            }
        }
        return title.toString();
    }

    static String of(Odds odds) {
        String usual = odds.rules() instanceof Race ? length(odds) : score(odds);
        return odds.rules().players() == 1 ? usual : usual + " " + favourite(odds);
    }

    private static String length(Odds odds) {
        Distribution rounds = odds.headline().distribution();
        return "A typical game takes " + Words.count(rounds.median(), "round") + ", and 19 games in 20 are over within "
                + Words.number(rounds.percentile(95)) + ".";
    }

    private static String score(Odds odds) {
        Distribution score = odds.headline().distribution();
        return "A player scores " + Figures.decimal(score.mean()) + " on average, and nothing at all in "
                + Figures.percent(score.probability(0)) + " of games.";
    }

    private static String favourite(Odds odds) {
        List<Double> wins = odds.chances().wins();
        double best = Collections.max(wins);
        double worst = Collections.min(wins);
        if (odds.rules().canTie()) {
            return "No seat is favoured: each wins alone in " + Figures.percent(best) + " of games, and "
                    + Figures.percent(odds.chances().tie()) + " are ties.";
        }
        return "Seat " + (wins.indexOf(best) + 1) + " is favoured: it wins " + Figures.percent(best)
                + " of games, against " + Figures.percent(worst) + " for seat " + (wins.lastIndexOf(worst) + 1) + ".";
    }

    /** The classic game in one sentence, to set beside house rules. */
    static String ofClassic(Odds classic) {
        Distribution usual = classic.headline().distribution();
        return classic.rules() instanceof Race
                ? "A typical classic game takes " + Words.count(usual.median(), "round") + "."
                : "In the classic game a player scores " + Figures.decimal(usual.mean()) + " on average.";
    }
}
