package potluck.tally;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads a class's sheet in three steps: it proposes cells, counts exactly those, and doubts the odd lines. */
record SheetReader(
        Function<Sheet, Cells> proposer,
        Function<Cells, Counted> counter,
        Function<Doubts, List<List<Doubt>>> doubter) {
    static final SheetReader COUNTS = new SheetReader(CountsProposer::propose, CountsCounter::count, Doubts::ofCounts);
    static final SheetReader RESULTS =
            new SheetReader(ResultsProposer::propose, ResultsCounter::count, Doubts::ofResults);

    /** Cells that the user chose raise no doubts. */
    Tally count(Sheet sheet, String ranges) {
        String tidy = String.join(",", UserText.words(ranges)).toUpperCase(Locale.ROOT);
        return tally(counted(Ranges.parse(ranges, sheet)), () -> tidy, List.of(), Optional.empty());
    }

    /** Nor does a line that the teacher has decided. */
    Tally read(Cells cells, List<Decision> decisions) {
        Counted counted = counted(cells);
        Set<LineName> settled =
                new HashSet<>(decisions.stream().map(Decision::line).toList());
        List<Doubt> doubts = doubter.apply(new Doubts(counted.table(), counted.entries())).stream()
                .flatMap(List::stream)
                .filter(doubt -> settled.add(doubt.where().withoutLabel()))
                .sorted(Comparator.comparing(Doubt::where, LineName.ROWS_FIRST))
                .toList();
        return tally(counted, cells::ranges, doubts, doubts.isEmpty() ? Optional.empty() : otherWay(cells, doubts));
    }

    private Counted counted(Cells cells) {
        if (cells.rows().isEmpty() || cells.columns().isEmpty()) {
            throw new BadInputException("It has nothing to count.");
        }
        Counted counted = counter.apply(cells);
        Tally.checkTrials(counted.students());
        return counted;
    }

    private static Tally tally(
            Counted counted, Supplier<String> ranges, List<Doubt> doubts, Optional<String> otherWay) {
        Table table = counted.table();
        Reading reading = new Reading(ranges, counted.assumed(), table.leftOut(), doubts, otherWay);
        return new Tally(
                table.cells().sheet().experiment(), counted.students(), Optional.empty(), Optional.of(reading));
    }

    /** The cells with every doubt decided the other way, if those can be counted. */
    private Optional<String> otherWay(Cells cells, List<Doubt> doubts) {
        Cells other = cells.after(doubts.stream()
                .map(Doubt::where)
                .map(line -> new Decision(line, !cells.used(line.isColumn()).get(line.number() - 1)))
                .toList());
        return unlessRefused(() -> counted(other)).map(any -> other.ranges());
    }

    boolean canRead(Sheet sheet) {
        return unlessRefused(() -> counted(proposer.apply(sheet))).isPresent();
    }

    /** With no proposal, the teacher chooses from nothing. */
    Cells proposalIfAny(Sheet sheet) {
        return unlessRefused(() -> proposer.apply(sheet)).orElse(Cells.none(sheet));
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (BadInputException refusal) {
            return Optional.empty();
        }
    }
}
