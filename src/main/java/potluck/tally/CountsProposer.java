package potluck.tally;

import java.util.ArrayList;
import java.util.List;

/** Proposes which lines of a table of counts are the students'. */
final class CountsProposer {
    /** Enough for a class with a total after every student. */
    private static final int MOST_ENTRIES = 3 * Tally.MOST_STUDENTS;

    private final Sheet sheet;
    private final Header header;
    private final List<Integer> places;
    private final List<Doubt> doubts = new ArrayList<>();

    private CountsProposer(Sheet sheet) {
        this.sheet = sheet;
        header = new HeaderSearch(sheet).find();
        places = header.places();
    }

    static Proposal propose(Sheet sheet) {
        return new CountsProposer(sheet).propose();
    }

    private Proposal propose() {
        List<Entry> students = withoutSummaries(headedAsCounts(Totals.without(entries(), doubts)));
        Cells cells = new Cells(sheet);
        students.forEach(student -> cells.add(student.line(), places));
        if (students.isEmpty() && header.exists()) {
            // Counting the first line that has anything will name the cell at fault.
            Line first = header.after().stream()
                    .filter(line -> line.count(places, cell -> cell.count() < 0) > 0)
                    .findFirst()
                    .orElseThrow(
                            () -> header.line().refusal("No counts follow these outcomes, below or to the right."));
            cells.add(first, places);
        }
        return new Proposal(cells, doubts);
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (Line line : header.after()) {
            if (isNote(line) || line.isTitle() || header.isRepeatedBy(line) || header.isDerived(line)) {
                continue;
            }
            entries.add(Entry.of(line, header.nameOf(line), places));
            if (entries.size() > MOST_ENTRIES) {
                throw Counted.tooManyAt(entries.get(Tally.MOST_STUDENTS).line());
            }
        }
        return entries;
    }

    /** In the grid, words in place of counts can only be a slip. */
    private boolean isNote(Line line) {
        return line.count(places, sheet.isGrid() ? Cell::isFilled : Cell::isFigure) == 0;
    }

    /** Beside a line called Frequency, the others are worked out from it. One that is flat may count the students. */
    private List<Entry> headedAsCounts(List<Entry> entries) {
        List<Entry> headed =
                entries.stream().filter(entry -> entry.label().is(Kind.COUNT)).toList();
        if (sheet.isGrid() || headed.isEmpty() || (headed.get(0).isFlat() && entries.size() > headed.size() + 1)) {
            return entries;
        }
        Entry counts = headed.get(0);
        for (Entry other : entries) {
            if (!headed.contains(other)
                    && other.isCountable()
                    && !other.isFlat()
                    && !other.counts().equals(counts.counts())
                    && Doubts.areNear(other.trials(), counts.trials())) {
                doubts.add(other.doubt("It looks like counts, but only " + counts.name() + " is headed as them."));
            }
        }
        return headed;
    }

    /** A line that is called a total, and is no sum, stays only if it is the size of a student's. */
    private List<Entry> withoutSummaries(List<Entry> entries) {
        List<Entry> plain = entries.stream()
                .filter(entry -> !entry.label().is(Kind.TOTAL, Kind.EXPERIMENTAL))
                .toList();
        List<Entry> kept = new ArrayList<>();
        long usual = Doubts.usualTrials(plain);
        for (Entry entry : entries) {
            if (plain.isEmpty() || plain.contains(entry) || Doubts.areNear(entry.trials(), usual)) {
                kept.add(entry);
            } else if (entry.label().is(Kind.TOTAL)) {
                doubts.add(entry.doubt("These totals are not the sums of the counts."));
            } else {
                doubts.add(entry.doubt("It is not the size of the others, so it was taken for shares."));
            }
        }
        return kept;
    }
}
