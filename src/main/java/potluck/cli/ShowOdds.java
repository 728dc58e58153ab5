package potluck.cli;

import picocli.CommandLine.Model.CommandSpec;
import potluck.report.odds.ChainReport;
import potluck.report.odds.OddsReport;
import potluck.setup.Catalog;
import potluck.terminal.Console;
import potluck.terminal.ReportPrinter;

/** {@code potluck odds}: calculates. */
record ShowOdds(Catalog catalog, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        return new RuleOptions(catalog)
                .withRules("Calculate the exact odds: who wins, and how long it takes.")
                .toggle("chain", "For a race, add one player's Markov chain.")
                .format()
                .examples(
                        "potluck odds cherry-o --spinner 1,2,3,4,bird,dog",
                        "potluck odds chicago --dice d4,d20 --format csv");
    }

    @Override
    public void run(Arguments arguments) {
        OddsReport report = OddsReport.of(new RuleOptions(catalog).read(arguments));
        if (arguments.isOn("chain")) {
            arguments.print(ChainReport.of(report), ReportPrinter::print, console.out());
        } else {
            arguments.print(report, ReportPrinter::print, console.out());
        }
    }
}
