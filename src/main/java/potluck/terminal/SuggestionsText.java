package potluck.terminal;

import java.util.List;
import potluck.report.SuggestionsReport;
import potluck.suggest.Suggestion;

/** Suggested rules, each as a command that can be pasted. */
public record SuggestionsText(List<Suggestion> suggestions, String command) {
    public void print(Screen screen) {
        for (Suggestion each : suggestions) {
            screen.gap();
            screen.say(screen.bold(
                    command + " play " + each.setup().type().id() + " " + SuggestionsReport.options(each.setup())));
            screen.paragraph(SuggestionsReport.length(each));
            screen.paragraph("Chance of winning: "
                    + String.join(", ", each.odds().chances().phrases(seat -> "seat " + (seat + 1))) + ".");
            each.misses().forEach(miss -> screen.paragraph("Missed: " + miss));
        }
        screen.gap();
        screen.say("The best is first. A turn is taken to last " + Suggestion.SECONDS_A_TURN + " seconds.");
    }
}
