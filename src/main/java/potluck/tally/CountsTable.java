package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import potluck.text.UserText;
import potluck.text.Words;

/** Takes exactly the given cells as counts. The headings, or else the shape, say which outcome each is for. */
final class CountsTable implements Counted {
    private final Cells cells;
    private final Sheet sheet;
    private final Header header;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Line> others = new ArrayList<>();

    CountsTable(Cells cells) {
        this.cells = cells;
        sheet = cells.sheet();
        header = findHeader();
        Header latest = header;
        for (Line line : sheet.lines(header.line().isColumn())) {
            List<Integer> places = cells.places(line);
            if (!places.isEmpty()) {
                add(line, places, latest.line());
            } else {
                others.add(line);
                latest = line.index() > header.line().index() && header.isRepeatedBy(line)
                        ? new Header(line, header.places())
                        : latest;
            }
        }
    }

    private Header findHeader() {
        Header across = Header.none(sheet, false, cells.used(true));
        Header down = Header.none(sheet, true, cells.used(false));
        if (sheet.isGrid()) {
            return across;
        }
        Optional<Header> top = naming(across, down.first());
        boolean fitsAcross = across.places().size() == sheet.outcomes();
        Optional<Header> side =
                naming(down, across.first()).filter(found -> !fitsAcross || top.isPresent() || found.surelyRunsDown());
        if (top.isPresent() && side.isPresent()) {
            return Header.plainer(top.get(), side.get());
        }
        boolean fitsDown = !fitsAcross && down.places().size() == sheet.outcomes();
        // One or two numbers may be outcomes by chance, so then the shape says more.
        return top.filter(found -> found.isWhole() || found.isSpelled() || !fitsDown)
                .or(() -> side.filter(found -> found.isWhole() || !fitsAcross))
                .orElse(fitsDown ? down : across);
    }

    /** The plainest line before the cells that names an outcome at each of their places. */
    private Optional<Header> naming(Header none, int before) {
        List<Integer> places = none.places();
        return sheet.lines(none.line().isColumn()).stream()
                .filter(line -> line.index() < before && line.count(places, cell -> cell.named() < 0) == 0)
                .map(line -> new Header(line, places))
                .filter(found ->
                        found.isWhole() || (found.isDistinct() && (found.saysItIsAHeader() || found.isInOrder())))
                .max(Comparator.comparing(Header::plainness).thenComparing(Header::saysItIsAHeader));
    }

    /** Where the outcomes come round again, another student starts, as in tables that stand side by side. */
    private void add(Line line, List<Integer> places, Line headings) {
        if (!header.exists() && !sheet.isGrid() && places.size() % sheet.outcomes() != 0) {
            throw line.refusal("It has " + Words.count(places.size(), "cell") + " to count, for "
                    + Words.count(sheet.outcomes(), "outcome") + ", and no headings say which is which.");
        }
        List<Long> counts = new ArrayList<>(Collections.nCopies(sheet.outcomes(), 0L));
        Set<Integer> seen = new HashSet<>();
        String name = header.nameOf(line);
        for (int i = 0; i < places.size(); i++) {
            int place = places.get(i);
            int outcome = header.exists() ? headings.cell(place).named() : inOrder(i, place);
            if (!seen.add(outcome)) {
                add(line, name, counts);
                name = line.cell(place - 1).isText() ? line.name(List.of(place - 1)) : "";
                Collections.fill(counts, 0L);
                seen = new HashSet<>(List.of(outcome));
            }
            counts.set(outcome, count(line, place, outcome));
        }
        add(line, name, counts);
    }

    private int inOrder(int nth, int place) {
        return Math.floorMod(sheet.isGrid() ? place - 1 : nth, sheet.outcomes());
    }

    private void add(Line line, String name, List<Long> counts) {
        if (entries.size() == Tally.MOST_STUDENTS) {
            throw Counted.tooManyAt(line);
        }
        entries.add(new Entry(line, name, List.copyOf(counts), counts.stream().reduce(0L, Long::sum)));
    }

    private long count(Line line, int place, int outcome) {
        Cell cell = line.cell(place);
        if (cell.count() >= 0 && cell.count() <= Tally.MOST_TRIALS_IN_ALL) {
            return cell.count();
        }
        Line row = line.isColumn() ? line.crossing(place) : line;
        throw row.refusal(UserText.quote(cell.text()) + (line.isColumn() ? " beside " : " under ")
                + sheet.experiment().outcomes().get(outcome)
                + (sheet.isGrid() ? "" : ", in cell " + line.cellName(place) + ",")
                + " is not a count. Use a whole number in plain digits, up to "
                + Words.number(Tally.MOST_TRIALS_IN_ALL) + ".");
    }

    @Override
    public List<Tally.Student> students() {
        List<Tally.Student> students = new ArrayList<>();
        for (Entry entry : entries) {
            int number = sheet.isGrid() ? entry.line().number() : students.size() + 1;
            List<Integer> counts = entry.counts().stream().map(Long::intValue).toList();
            students.add(new Tally.Student(entry.name().isEmpty() ? String.valueOf(number) : entry.name(), counts));
        }
        return students;
    }

    @Override
    public List<LineName> leftOut() {
        List<LineName> leftOut = new ArrayList<>();
        int start = header.exists() || entries.isEmpty()
                ? header.line().number()
                : entries.get(0).line().index();
        for (Line line : others) {
            if (line.index() >= start && (line.has(Cell::isFigure) || line.count(header.places(), Cell::isText) > 0)) {
                leftOut.add(line.called(header.nameOf(line)));
            } else if (line.index() == header.line().index() ? header.mayBeAStudent() : line.has(Cell::isFigure)) {
                leftOut.add(line.called(line.label().text()));
            }
        }
        Set<Integer> counted = Set.copyOf(header.places());
        for (Line crossing : sheet.lines(!header.line().isColumn())) {
            int place = crossing.index();
            if (!counted.contains(place) && entries.stream().anyMatch(entry -> isOtherFigure(entry, place))) {
                leftOut.add(crossing.called(header.line().cell(place).text()));
            }
        }
        return leftOut;
    }

    private boolean isOtherFigure(Entry entry, int place) {
        Cell cell = entry.line().cell(place);
        return cell.isFigure() && !header.isName(place, cell);
    }

    @Override
    public String assumed() {
        List<String> outcomes = sheet.experiment().outcomes();
        if (header.exists() || sheet.isGrid()) {
            List<Integer> named = header.outcomes();
            List<String> missing = IntStream.range(0, outcomes.size())
                    .filter(outcome -> header.exists() && !named.contains(outcome))
                    .mapToObj(outcomes::get)
                    .toList();
            return missing.isEmpty() ? "" : "No cells were counted for " + Words.or(missing) + ".";
        }
        List<Integer> places = cells.places(entries.get(0).line());
        Optional<Line> headings = others.stream()
                .filter(line -> line.index() < entries.get(0).line().index())
                .filter(line -> line.count(places, Cell::isFilled) == places.size())
                .findFirst();
        List<String> pairs = IntStream.range(0, outcomes.size())
                .mapToObj(i -> heading(headings, places.get(i)) + " for " + outcomes.get(i))
                .toList();
        return "The outcomes were taken in order: " + Words.and(pairs) + ".";
    }

    private String heading(Optional<Line> headings, int place) {
        String kind = header.line().crossing(place).kind();
        return headings.map(line -> UserText.quote(line.cell(place).text()))
                .orElse(kind + " " + Cells.name(kind, place + 1));
    }

    @Override
    public List<Doubt> doubts() {
        return new CountsDoubts(header, entries, others).all();
    }
}
