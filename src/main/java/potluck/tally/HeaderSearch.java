package potluck.tally;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** Finds where the counts stand in a sheet: by the first line that names every outcome, or else by its shape. */
record HeaderSearch(Sheet sheet) {
    private static final String EITHER_WAY =
            "The outcomes may stand across the top or down the side. Give the students names.";

    /** How many rows above a row of numbers are looked at, to see whether it stands among students. */
    private static final int NEIGHBOURS = 3;

    Header find() {
        if (sheet.isGrid()) {
            return Header.none(sheet, false, Line.range(1, sheet.outcomes() + 1));
        }
        Optional<Header> top = across();
        Optional<Header> side = down();
        if (top.isPresent()) {
            return checked(side.map(column -> either(top.get(), column)).orElse(top.get()));
        }
        if (side.isPresent() && side.get().surelyRunsDown()) {
            return checked(side.get());
        }
        List<Line> rows = sheet.rows().stream()
                .filter(row -> row.has(Cell::isValue) && !row.isTitle())
                .toList();
        if (rows.isEmpty()) {
            throw new BadInputException("There is no header. " + advice());
        }
        if (side.isPresent() && !rows.get(0).has(Cell::isText)) {
            throw rows.get(0).refusal(EITHER_WAY);
        }
        return partOfOne(rows).map(this::checked).orElseGet(() -> byShape(rows));
    }

    private Optional<Header> across() {
        List<Line> rows = sheet.rows();
        for (int i = 0; i < rows.size(); i++) {
            List<Line> above = rows.subList(Math.max(0, i - NEIGHBOURS), i);
            Optional<Header> header = Header.in(rows.get(i))
                    .filter(found -> found.saysItIsAHeader() || above.stream().noneMatch(row -> isAmong(found, row)));
            if (header.isPresent()) {
                return header;
            }
        }
        return Optional.empty();
    }

    /** Whether a row above shows that these numbers are counts, which only happen to spell the outcomes. */
    private static boolean isAmong(Header header, Line above) {
        List<Integer> places = header.places();
        if (above.label().is(Kind.DERIVED, Kind.TITLE)
                || (header.corner().isBlank() && above.cell(header.first() - 1).isFilled())) {
            return false;
        }
        Entry counts = Entry.of(above, "", places);
        boolean isLike = header.isInOrder()
                ? counts.isCountable()
                        && !counts.isFlat()
                        && Doubts.areNear(counts.trials(), header.line().sum(places))
                : counts.isCountable() || above.label().isCorner();
        return isLike && above.count(places, Cell::isFilled) * 2 > places.size();
    }

    private Optional<Header> down() {
        return sheet.columns().stream()
                .flatMap(column -> Header.in(column).stream())
                .filter(HeaderSearch::mayRunDown)
                .limit(NEIGHBOURS)
                .max(Comparator.comparing(header -> header.corner().is(Kind.OUTCOME)));
    }

    /** A column of counts, or of students' numbers, may also have every outcome in it. */
    private static boolean mayRunDown(Header side) {
        boolean onlyOutcomes = side.line().count(Cell::isValue) <= side.places().size();
        boolean leads =
                side.line().index() == side.line().sheet().columns().get(0).index();
        return onlyOutcomes
                && !side.corner().is(Kind.NAME, Kind.NUMBERING)
                && (side.isSpelled()
                        || side.corner().is(Kind.OUTCOME)
                        || (side.isInOrder() && (leads || side.corner().isText())));
    }

    private static Header either(Header top, Header side) {
        if ((side.isHeaded() && side.places().contains(top.line().index())) || !top.isDistinct()) {
            return side;
        }
        Header plainer = Header.plainer(top, side);
        if (plainer.equals(top)
                && !top.isSpelled()
                && !side.isSpelled()
                && top.corner().is(Kind.OUTCOME)
                && top.corner() == side.corner()) {
            throw top.line().refusal(EITHER_WAY);
        }
        return plainer;
    }

    /** A row that looks like a header, though it does not name every outcome. */
    private Optional<Header> partOfOne(List<Line> rows) {
        return Stream.concat(
                        rows.stream().limit(NEIGHBOURS),
                        sheet.columns().stream()
                                .limit(1)
                                .filter(column -> column.cell(column.first(Cell::isValue) - 1)
                                        .is(Kind.OUTCOME)))
                .map(line -> new Header(line, line.places(cell -> cell.outcome() >= 0)))
                .filter(header -> header.places().size() > 1 && looksLikeOne(header))
                .findFirst();
    }

    private boolean looksLikeOne(Header header) {
        int found = header.places().size();
        boolean rises = header.isInOrder() && header.isDistinct() && found * 2 > sheet.outcomes();
        return header.isSpelled()
                || header.line().has(cell -> cell.isCorner() && (rises || !cell.is(Kind.TOTAL, Kind.TITLE)))
                || (rises && found >= Header.TELLING && found == sheet.outcomes() - 1);
    }

    private Header checked(Header header) {
        Line line = header.line();
        String kind = line.crossing(0).kind();
        List<Integer> named = header.outcomes();
        for (int outcome = 0; outcome < sheet.outcomes(); outcome++) {
            int times = Collections.frequency(named, outcome);
            if (times != 1) {
                throw line.refusal("The header has " + (times == 0 ? "no " + kind : Words.count(times, kind)) + " for "
                        + sheet.experiment().outcomes().get(outcome)
                        + ". It needs one for each outcome of this spinner or these dice.");
            }
        }
        Cell stray = header.stray();
        if (stray.isFilled()) {
            throw line.refusal(UserText.quote(stray.text()) + " is not an outcome of this spinner or these dice.");
        }
        return header;
    }

    /** With no header there must be a column for each outcome. Any other must prove to number the rows, or sum them. */
    private Header byShape(List<Line> rows) {
        Line top = rows.get(0);
        int end = Collections.max(top.places(Cell::isValue));
        int name =
                top.places(Cell::isText).stream().filter(place -> place < end).reduce(-1, Math::max);
        List<Integer> places = countPlaces(rows, name);
        boolean endsInBlanks =
                places.size() < sheet.outcomes() && sheet.written(top.index()) == name + 1 + sheet.outcomes();
        if (endsInBlanks && top.count(Cell::isFigure) <= places.size()) {
            places = Line.range(name + 1, name + 1 + sheet.outcomes());
        }
        if (places.size() != sheet.outcomes() || top.count(Cell::isFigure) * 2 < places.size()) {
            throw top.refusal("There is no header, and it is not sure which numbers are the counts. " + advice());
        }
        for (Line above : sheet.rows()) {
            if (above.index() < top.index() && above.count(places, Cell::isText) * 2 > places.size()) {
                throw above.refusal("These headings are not the outcomes. " + advice());
            }
        }
        return Header.none(sheet, false, places);
    }

    private List<Integer> countPlaces(List<Line> rows, int name) {
        List<Integer> indexes = rows.stream().map(Line::index).toList();
        List<Line> used = sheet.columns().stream()
                .filter(column -> column.index() > name && column.count(indexes, Cell::isValue) > 0)
                .toList();
        int first = used.get(0).index();
        int last = used.get(used.size() - 1).index();
        List<Cell> side =
                used.get(0).at(indexes).stream().filter(Cell::isFigure).toList();
        boolean numbered = Line.countUp(side) && (last - first >= sheet.outcomes() || (name < 0 && side.size() > 2));
        if (numbered && last - first == sheet.outcomes() && addUp(rows, first, last)) {
            throw rows.get(0)
                    .refusal("The first column may number the students, or the last may be totals. " + advice());
        }
        int from = numbered ? first + 1 : first;
        return Line.range(from, addUp(rows, from, last) ? last : last + 1);
    }

    private static boolean addUp(List<Line> rows, int from, int total) {
        List<Integer> parts = Line.range(from, total);
        return parts.size() > 1
                && rows.stream()
                        .allMatch(row -> row.sum(parts) == row.cell(total).count()
                                || row.label().is(Kind.DERIVED));
    }

    private String advice() {
        List<String> outcomes = sheet.experiment().outcomes();
        return "One row must name the outcomes, from " + outcomes.get(0) + " to " + outcomes.get(outcomes.size() - 1)
                + ".";
    }
}
