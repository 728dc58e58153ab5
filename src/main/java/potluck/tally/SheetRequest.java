package potluck.tally;

import java.util.List;
import java.util.Optional;
import potluck.setup.Experiment;
import potluck.text.BadInputException;

/** A class's sheet, with all that its teacher has said about which cells to count. */
public final class SheetRequest {
    /** A larger sheet is not read a second time, only for a hint. */
    private static final int MOST_CELLS_TO_RETRY = 50_000;

    private final String key;
    private final Sheet sheet;
    private final Optional<String> cells;
    private final List<Decision> decisions;

    /** @param key the field that gave the sheet: "counts", "results" or "grid" */
    private SheetRequest(String key, Sheet sheet, Optional<String> cells, List<Decision> decisions) {
        this.key = key;
        this.sheet = sheet;
        this.cells = cells;
        this.decisions = decisions;
    }

    static SheetRequest ofText(String key, String text, Experiment experiment, Optional<String> cells) {
        Sheet sheet = BadInputException.about(key, () -> SheetParser.parse(text, experiment));
        return new SheetRequest(key, sheet, cells, List.of());
    }

    static SheetRequest ofGrid(List<List<String>> rows, Experiment experiment, Optional<String> cells) {
        Sheet sheet = BadInputException.about("grid", () -> new Sheet(experiment, rows, ',', true));
        return new SheetRequest("grid", sheet, cells, List.of());
    }

    public SheetRequest after(List<Decision> decided) {
        if (decided.size() > Decision.MOST || decided.size() * sheet.area() > Decision.MOST_WORK) {
            throw new BadInputException("There are too many for a sheet of this size.").about("decisions");
        }
        return new SheetRequest(key, sheet, cells, decided);
    }

    private SheetReader reader() {
        return key.equals("results") ? SheetReader.RESULTS : SheetReader.COUNTS;
    }

    public Tally tally() {
        if (cells.isPresent()) {
            return BadInputException.about("cells", () -> reader().count(Cells.parse(cells.get(), sheet)));
        }
        try {
            return reader().read(decisions.isEmpty() ? reader().propose(sheet) : proposalIfAny(), decisions);
        } catch (BadInputException refusal) {
            throw refusal.about(key);
        }
    }

    /** With no proposal, the teacher chooses from nothing. */
    private Proposal proposalIfAny() {
        try {
            return reader().propose(sheet);
        } catch (BadInputException refusal) {
            return new Proposal(new Cells(sheet), List.of());
        }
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
        String otherOption =
                areCounts ? "If these are single trials, use --results. " : "If these are counts, use --counts. ";
        return (sheet.area() <= MOST_CELLS_TO_RETRY && other.canRead(sheet) ? otherOption : "")
                + "You can name the cells to count, as in --cells B2:G29.";
    }

    /** The top left of the sheet, even if it cannot be counted. */
    public SheetView view() {
        return SheetView.of(reader().decided(proposalIfAny().cells(), decisions));
    }
}
