package potluck.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import potluck.report.TallyReport;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.storage.Decoding;
import potluck.tally.CountsFile;
import potluck.tally.Tally;
import potluck.tally.TallyRequest;
import potluck.terminal.Console;
import potluck.terminal.ReportPrinter;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** {@code potluck tally}: spins or rolls for a class, or pools the counts from real dice. */
record CountOutcomes(Catalog catalog, Console console) implements Command {
    @Override
    public CommandSpec spec() {
        Usage usage = new Usage("Spin or roll many times, and set the counts beside the theory. --dice 6 is one die.")
                .game(catalog.ids());
        catalog.types().forEach(type -> new RuleOptions(catalog).add(type.spinnerOrDice(), usage));
        String trials = "up to " + Words.number(Tally.MOST_TRIALS) + ". Default: " + Tally.USUAL_TRIALS + ".";
        return usage.value("trials", "N", "Spins or rolls for each student, " + trials)
                .value("students", "N", "How many students, up to " + Tally.MOST_STUDENTS + ". Default: 1.")
                .value("seed", "N", "Any 64-bit integer. The same seed gives the same counts.")
                .file("counts", "Pool the counts in this CSV file instead.")
                .format()
                .examples(
                        "potluck tally chicago --students 28 --seed 7",
                        "potluck tally chicago --dice 6 --counts class.csv");
    }

    @Override
    public void run(Arguments arguments) {
        RuleOptions rules = new RuleOptions(catalog);
        GameType type = rules.game(arguments);
        rules.refuseOtherGames(type, arguments);
        TallyRequest request = new TallyRequest(type, arguments::text);
        Optional<String> file = arguments.text("counts");
        Tally tally = file.isPresent()
                ? request.pool(BadInputException.about("counts", () -> read(Path.of(file.get()))))
                : request.draw();
        arguments.print(new TallyReport(tally), ReportPrinter::print, console.out());
        tally.seed().ifPresent(seed -> arguments.tellSeedIfLost(seed, console));
    }

    /** What is not Unicode is most likely what Excel saves in western Europe and the Americas. */
    private static String read(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new BadInputException("There is no file " + UserText.quote(file.toString()) + ".");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(CountsFile.MOST_BYTES + 1);
            CountsFile.checkSize(bytes.length);
            return Decoding.spreadsheet(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
