package potluck.report.odds;

import static potluck.text.Sentence.say;

import java.util.List;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.engine.Contest;
import potluck.report.Report;
import potluck.setup.Setup;
import potluck.suggest.Suggestion;
import potluck.text.Sentence;
import potluck.text.Words;

/** Suggested rules as data and in words. */
public record SuggestionsReport(List<Suggestion> suggestions) implements Report {
    @Override
    public Fields json() {
        return new Fields().put("suggestions", suggestions, SuggestionsReport::json);
    }

    private static Fields json(Suggestion each) {
        Fields minutes = new Fields().put("typical", each.typicalMinutes()).put("p95", each.longMinutes());
        return new Fields()
                .put("options", options(each.setup()))
                .put("rules", each.setup().json())
                .put("minutes", minutes)
                .putAll(each.odds().chances().json())
                .put("misses", each.misses());
    }

    @Override
    public Csv csv() {
        List<Fields> rows = suggestions.stream()
                .map(each -> new Fields()
                        .put("options", options(each.setup()))
                        .put("typical", each.typicalMinutes())
                        .put("p95", each.longMinutes())
                        .putAll(each.odds().chances().columns())
                        .put(
                                "misses",
                                each.misses().isEmpty()
                                        ? ""
                                        : Sentence.paragraph(each.misses()).toString()))
                .toList();
        return Csv.of(rows);
    }

    /** The page shows only the best. */
    @Override
    public Fields forPage() {
        Suggestion best = suggestions.get(0);
        Fields json = json(best).put("typed", best.setup().typed()).put("length", length(best));
        return best.odds().rules() instanceof Contest
                ? json.put(
                        "scoresNothing", best.odds().headline().distribution().probability(0))
                : json;
    }

    /** As they are typed after the game's name. */
    public static String options(Setup setup) {
        StringBuilder options = new StringBuilder("--players " + setup.players());
        setup.typed()
                .forEach((key, text) ->
                        options.append(" --" + Words.hyphenated(key)).append(text.equals("true") ? "" : " " + text));
        return options.toString();
    }

    public static Sentence length(Suggestion suggestion) {
        Sentence typical = time(suggestion.typicalMinutes());
        return suggestion.longMinutes() > suggestion.typicalMinutes()
                ? say(
                        "About {typical}, and 19 games in 20 are over within {most}.",
                        typical,
                        time(suggestion.longMinutes()))
                : say("About {typical}.", typical);
    }

    private static Sentence time(double minutes) {
        return minutes < 1
                ? say("{count|# second|# seconds}", Math.round(60 * minutes))
                : say("{count|# minute|# minutes}", Math.round(minutes));
    }
}
