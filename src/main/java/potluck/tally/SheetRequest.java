package potluck.tally;

import java.util.List;
import java.util.Optional;
import potluck.experiment.Experiment;
import potluck.text.BadInputException;

/**
 * A class's sheet, with all that its teacher has said about which cells to count.
 *
 * @param key the field that gave the sheet: "counts", "results" or "grid"
 */
public record SheetRequest(String key, Sheet sheet, Optional<String> cells, List<Decision> decisions) {
    private static final int MOST_DECISIONS = 1_000;

    /** A larger sheet is not read a second time, only for a hint. */
    private static final int MOST_CELLS_TO_RETRY = 50_000;

    static SheetRequest ofText(String key, String text, Experiment experiment, Optional<String> cells) {
        Sheet sheet = BadInputException.about(key, () -> SheetParser.parse(text, experiment));
        return new SheetRequest(key, sheet, cells, List.of());
    }

    static SheetRequest ofGrid(List<List<String>> rows, Experiment experiment, Optional<String> cells) {
        Sheet sheet = BadInputException.about("grid", () -> new Sheet(experiment, rows, ',', true));
        return new SheetRequest("grid", sheet, cells, List.of());
    }

    public SheetRequest after(List<Decision> decided) {
        if (decided.size() > MOST_DECISIONS) {
            throw new BadInputException("There are too many.").about("decisions");
        }
        return new SheetRequest(key, sheet, cells, decided);
    }

    private SheetReader reader() {
        return key.equals("results") ? SheetReader.RESULTS : SheetReader.COUNTS;
    }

    public Tally tally() {
        if (cells.isPresent()) {
            return BadInputException.about("cells", () -> reader().count(sheet, cells.get()));
        }
        return BadInputException.about(
                key,
                () -> reader().read(decisions.isEmpty() ? reader().proposer().apply(sheet) : decided(), decisions));
    }

    private Cells decided() {
        return reader().proposalIfAny(sheet).after(decisions);
    }

    /** For a command or a program, whose refusal ends with the option that may help. */
    public Tally tallyOrHint() {
        try {
            return tally();
        } catch (BadInputException refusal) {
            if (cells.isPresent() || sheet.isGrid()) {
                throw refusal;
            }
            throw new BadInputException(refusal.reason() + " " + hint()).about(key);
        }
    }

    private String hint() {
        boolean areCounts = key.equals("counts");
        SheetReader other = areCounts ? SheetReader.RESULTS : SheetReader.COUNTS;
        boolean fitsOther = sheet.width() * sheet.usedHeight() <= MOST_CELLS_TO_RETRY && other.canRead(sheet);
        String otherOption =
                areCounts ? "If these are single trials, use --results. " : "If these are counts, use --counts. ";
        return (fitsOther ? otherOption : "") + "You can name the cells to count, as in --cells B2:G29.";
    }

    /** The top left of the sheet, even if it cannot be counted. */
    public SheetView view() {
        return SheetView.of(decided());
    }
}
