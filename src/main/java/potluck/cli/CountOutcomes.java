package potluck.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import potluck.experiment.Experiment;
import potluck.experiment.Measure;
import potluck.report.tally.TallyReport;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.storage.Tab;
import potluck.tally.ExperimentRequest;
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
        String sections = "Up to " + Experiment.MOST_SECTIONS + " sections.";
        List<String> rules = Stream.of(Measure.By.values()).map(UserText::name).toList();
        Usage usage = new Usage(
                        "Spin or roll many times, and set the counts beside the theory. It needs a game, dice, a spinner or steps.")
                .game(catalog.ids())
                .value("dice", "LIST", "Up to " + Experiment.MOST_STEPS + " dice, such as 6 or 3d6 or d4,d8.")
                .value(
                        "spinner",
                        "LIST",
                        sections + " With no game, any labels, such as heads,tails or green:9,white:3.")
                .value(
                        "steps",
                        "LIST",
                        "Up to " + Experiment.MOST_STEPS
                                + " steps, such as 'bag green:9,white:3 then coin x2'. A step is coin, die, d8, spinner LABELS or bag LABELS. To keep draws out, add without replacement after the repeat.")
                .value("outcomes", "LIST", "For real counts of something whose chances nobody knows: side,up,down.")
                .choice("by", "RULE", "What is tallied of numbers: " + Words.or(rules) + ". For dice, total.", rules)
                .value("howMany", "LABEL", "Tally how many of the steps show this label.")
                .value(
                        "event",
                        "LIST",
                        "What counts as a success: 7,11 or 8-12, or even, odd, prime, same or different.");
        String trials = "up to " + Words.number(Tally.MOST_TRIALS) + ". Default: " + Tally.USUAL_TRIALS + ".";
        return usage.value("trials", "N", "Spins or rolls for each student, " + trials)
                .value("students", "N", "How many students, up to " + Tally.MOST_STUDENTS + ". Default: 1.")
                .value("seed", "N", "Any 64-bit integer. The same seed gives the same counts.")
                .file("counts", "Pool the counts in this CSV or .xlsx file instead.")
                .file("results", "Pool what came up, one trial after another, from this CSV or .xlsx file.")
                .value("sheet", "NAME", "The tab of that workbook, if several hold anything.")
                .value("cells", "RANGES", "Count exactly these cells of that file, such as B2:G9,B11:G29.")
                .format()
                .examples(
                        "potluck tally chicago --students 28 --seed 7",
                        "potluck tally --dice 6,6 --by difference --event 0-2",
                        "potluck tally --steps 'coin x3' --how-many heads --event 2-3",
                        "potluck tally --dice 6 --counts class.csv");
    }

    @Override
    public void run(Arguments arguments) {
        Optional<GameType> game = arguments.subject().map(catalog::find);
        game.ifPresent(type -> new RuleOptions(catalog).refuseOtherGames(type, arguments));
        if (game.isEmpty()
                && ExperimentRequest.THINGS.stream()
                        .allMatch(key -> arguments.text(key).isEmpty())) {
            throw new BadInputException(
                    "Give --dice, --spinner, --steps or --outcomes, or name a game: " + Words.or(catalog.ids()) + ".");
        }
        Map<String, String> files = new HashMap<>();
        for (String key : List.of("counts", "results")) {
            arguments
                    .read(key, name -> read(Path.of(name), arguments.text("sheet")))
                    .ifPresent(text -> files.put(key, text));
        }
        if (files.isEmpty() && arguments.text("sheet").isPresent()) {
            throw new BadInputException("This goes with counts or results.").about("sheet");
        }
        TallyRequest request = new TallyRequest(
                game, key -> Optional.ofNullable(files.get(key)).or(() -> arguments.text(key)));
        TallyReport report = TallyReport.of(request, request.tally());
        arguments.print(report, ReportPrinter::print, console.out());
        report.tally().seed().ifPresent(seed -> arguments.tellSeedIfLost(seed, console));
        report.reading().stream()
                .flatMap(reading -> reading.account().stream())
                .forEach(line -> arguments.tellBesideCsv(line, console));
    }

    private static String read(Path file, Optional<String> tab) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new BadInputException("There is no file " + UserText.quote(file.toString()) + ".");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Tab.chosen(Tab.of(in.readNBytes(Tab.MOST_BYTES + 1)), tab).text();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
