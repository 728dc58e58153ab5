package potluck.tally;

import java.util.Collections;
import java.util.List;
import potluck.text.UserText;
import potluck.text.Words;

/** Proposes which cells of a sheet are the students' counts. */
final class CountsProposer {
    /** Enough for a class with a total after every student. */
    private static final int MOST_ENTRIES = 3 * Tally.MOST_STUDENTS;

    private CountsProposer() {}

    static Cells propose(Sheet sheet) {
        CountsHeader header = HeaderSearch.find(sheet)
                .map(CountsProposer::checked)
                .orElseGet(() -> new CountsHeader(sheet.line(false, -1), Headerless.places(sheet)));
        List<Integer> names = header.names();
        List<Entry> entries = header.line()
                .following()
                .filter(line -> holdsCounts(line, header))
                .map(line -> Entry.of(line, Table.name(line, names), header.places()))
                .filter(entry -> !entry.isCalled(Kind.DERIVED))
                .limit(MOST_ENTRIES)
                .toList();
        if (entries.size() == MOST_ENTRIES) {
            Counted.checkStudents(MOST_ENTRIES, entries.get(Tally.MOST_STUDENTS).line());
        }
        if (entries.isEmpty() && header.line().index() >= 0) {
            throw header.line().refusal("No counts follow these outcomes, below or to the right.");
        }
        List<Entry> students = Totals.without(entries);
        List<Entry> headed = students.stream()
                .filter(entry -> entry.isCalled(Kind.COUNT) && !sheet.isGrid())
                .toList();
        return Cells.of(
                sheet,
                (headed.isEmpty() ? students : headed).stream().map(Entry::line).toList(),
                header.places());
    }

    private static CountsHeader checked(CountsHeader header) {
        Line line = header.line();
        String kind = line.isColumn() ? "row" : "column";
        List<Integer> named = header.outcomes();
        for (int outcome = 0; outcome < line.sheet().outcomes(); outcome++) {
            int times = Collections.frequency(named, outcome);
            line.refuseIf(
                    times != 1,
                    "The header has " + (times == 0 ? "no " + kind : Words.count(times, kind)) + " for "
                            + line.sheet().experiment().outcomes().get(outcome)
                            + ". It needs one for each outcome of this spinner or these dice.");
        }
        header.stray().ifPresent(stray -> {
            throw line.refusal(UserText.quote(stray.text()) + " is not an outcome of this spinner or these dice.");
        });
        return header;
    }

    /** Words in place of counts are a note, but in the grid they can only be a slip. */
    private static boolean holdsCounts(Line line, CountsHeader header) {
        return line.count(header.places(), line.sheet().isGrid() ? Cell::isFilled : Cell::isFigure) > 0
                && line.count(header.places(), cell -> cell.is(Kind.SHARE)) < 2
                && !line.isTitle()
                && !header.isRepeatedBy(line);
    }
}
