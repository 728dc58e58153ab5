package potluck.terminal;

import potluck.report.TallyReport;
import potluck.tally.Tally;

/** A tally's pooled counts beside the theory, with a bar for each. */
public record TallyText(TallyReport report) {
    public void print(Screen screen) {
        Tally tally = report.tally();
        screen.paragraph(report.title() + ".");
        screen.gap();
        BarChart.withBars(
                        report.theory(),
                        tally.pooled().stream()
                                .map(each -> each.seen().observed())
                                .toList())
                .forEach(screen::say);
        screen.gap();
        screen.paragraph(report.verdict());
        if (tally.students().size() > 1) {
            screen.say("--format csv gives each student's counts.");
        }
        tally.seed().ifPresent(seed -> screen.say("Seed: " + seed));
    }
}
