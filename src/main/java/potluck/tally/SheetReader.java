package potluck.tally;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import potluck.text.BadInputException;

/** Reads a class's sheet in three steps: it proposes cells, counts exactly those, and doubts the odd lines. */
record SheetReader(Function<Sheet, Proposal> proposer, Function<Cells, Counted> counter, Predicate<Cell> isCountable) {
    static final SheetReader COUNTS =
            new SheetReader(CountsProposer::propose, CountsTable::new, cell -> cell.isFigure() && cell.count() >= 0);
    static final SheetReader RESULTS = new SheetReader(ResultsProposer::propose, ResultsList::new, Cell::isResult);

    Proposal propose(Sheet sheet) {
        return proposer.apply(sheet);
    }

    boolean canRead(Sheet sheet) {
        try {
            Tally.checkTrials(counted(propose(sheet).cells()).students());
            return true;
        } catch (BadInputException refusal) {
            return false;
        }
    }

    /** The cells after the teacher's decisions, which are taken in order. */
    Cells decided(Cells proposed, List<Decision> decisions) {
        Cells cells = proposed;
        for (Decision decision : decisions) {
            cells = cells.with(decision.lineIn(proposed.sheet()).stream().toList(), decision.counted(), isCountable);
        }
        return cells;
    }

    /** Cells that the user chose raise no doubts. */
    Tally count(Cells cells) {
        return tally(cells, counted(cells), List.of());
    }

    /** Nor does a line that the teacher has decided. */
    Tally read(Proposal proposal, List<Decision> decisions) {
        Cells cells = decided(proposal.cells(), decisions);
        Counted counted = counted(cells);
        List<Doubt> found = new ArrayList<>(proposal.doubts());
        if (!counted.students().isEmpty()) {
            found.addAll(counted.doubts());
        }
        Set<String> settled = new HashSet<>();
        decisions.forEach(decision -> settled.add(decision.kind() + decision.number()));
        List<Doubt> doubts = found.stream()
                .filter(doubt ->
                        settled.add(doubt.where().kind() + doubt.where().number()))
                .limit(Doubts.MOST)
                .sorted(Comparator.comparing(Doubt::where, LineName.ROWS_FIRST))
                .toList();
        return tally(cells, counted, doubts);
    }

    private Counted counted(Cells cells) {
        if (cells.isEmpty()) {
            throw new BadInputException("It has nothing to count.");
        }
        return counter.apply(cells);
    }

    private Tally tally(Cells cells, Counted counted, List<Doubt> doubts) {
        List<Tally.Student> students = counted.students();
        Tally.checkTrials(students);
        List<LineName> leftOut =
                counted.leftOut().stream().sorted(LineName.ROWS_FIRST).toList();
        Reading reading = new Reading(cells.toString(), counted.assumed(), leftOut, doubts, otherWay(cells, doubts));
        return new Tally(cells.sheet().experiment(), students, Optional.empty(), Optional.of(reading));
    }

    /** The cells with every doubt decided the other way, if those can be counted. */
    private Optional<String> otherWay(Cells cells, List<Doubt> doubts) {
        List<Line> lines =
                doubts.stream().flatMap(doubt -> doubt.lines().stream()).toList();
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        Cells other = cells;
        for (boolean isColumn : List.of(false, true)) {
            for (boolean toCount : List.of(true, false)) {
                List<Line> some = lines.stream()
                        .filter(line -> line.isColumn() == isColumn
                                && cells.places(line).isEmpty() == toCount)
                        .toList();
                other = other.with(some, toCount, isCountable);
            }
        }
        try {
            Tally.checkTrials(counted(other).students());
            return Optional.of(other.toString());
        } catch (BadInputException uncountable) {
            return Optional.empty();
        }
    }
}
