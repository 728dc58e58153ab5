package potluck.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import potluck.report.odds.SuggestionsReport;
import potluck.setup.Catalog;
import potluck.suggest.Suggester;
import potluck.suggest.Suggestion;
import potluck.terminal.Console;

/** {@code potluck suggest}: finds house rules for a fair game of a given length. */
record Suggest(Catalog catalog, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        String minutes = "from 1 to " + Suggester.MOST_MINUTES + ". Default: " + Suggester.USUAL_MINUTES + ".";
        return new RuleOptions(catalog)
                .withPlayers("Find house rules for a fair game of about the right length.")
                .value("minutes", "M", "How long a typical game should take, " + minutes)
                .format()
                .examples("potluck suggest cherry-o --players 3", "potluck suggest beat-the-bird --minutes 2");
    }

    @Override
    public void run(Arguments arguments) {
        int minutes = arguments.number("minutes", 1, Suggester.MOST_MINUTES).orElse(Suggester.USUAL_MINUTES);
        List<Suggestion> found = Suggester.search(new RuleOptions(catalog).read(arguments), minutes);
        SuggestionsReport report = new SuggestionsReport(found);
        arguments.print(report, (printer, each) -> printer.print(each, console.command()), console.out());
    }
}
