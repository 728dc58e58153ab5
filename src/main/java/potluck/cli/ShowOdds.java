package potluck.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import potluck.engine.Catalog;
import potluck.engine.Setup;
import potluck.odds.Odds;
import potluck.odds.Solver;
import potluck.report.OddsReport;
import potluck.terminal.Console;
import potluck.terminal.OddsText;

/** {@code potluck odds}: calculates. */
record ShowOdds(Catalog catalog, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        CommandSpec command = new RuleOptions(catalog)
                .addTo(Options.command("Calculate the exact odds: who wins, and how long it takes."))
                .addOption(Options.format());
        command.usageMessage()
                .footer(Options.footer(
                        List.of(),
                        "potluck odds cherry-o --spinner 1,2,3,4,bird,dog",
                        "potluck odds chicago --dice d4,d20 --format csv"));
        return command;
    }

    @Override
    public void run(Arguments arguments) {
        Format format = arguments.format();
        Setup setup = new RuleOptions(catalog).read(arguments);
        Odds odds = Solver.of(setup.rules()).odds();
        format.print(
                new OddsReport(odds), screen -> new OddsText(odds, classic(setup, odds)).print(screen), console.out());
    }

    private static Optional<Odds> classic(Setup setup, Odds odds) {
        return odds.rules().houseRules().isEmpty()
                ? Optional.empty()
                : Optional.of(Solver.of(setup.classic().rules()).odds());
    }
}
