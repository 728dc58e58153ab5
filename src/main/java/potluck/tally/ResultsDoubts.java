package potluck.tally;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The lines of a list of results that are unlike the rest.
 *
 * @param places the columns that were counted
 * @param names the columns that say whose each row is
 * @param others the rows that were not
 */
record ResultsDoubts(Line header, List<Integer> places, List<Integer> names, List<Line> rows, List<Line> others) {
    /** So many results in a row hardly ever come in order. */
    private static final int LONG_RUN = 8;

    List<Doubt> all(boolean hasDice, boolean byColumn) {
        List<Line> summaries = others.stream()
                .filter(line -> line.label().is(Kind.TOTAL, Kind.DERIVED) && !line.isTitle())
                .toList();
        List<Doubt> doubts = new ArrayList<>(
                Doubts.afterTheTotal(rows, summaries, line -> line.label().is(Kind.TOTAL)));
        doubts.addAll(Doubts.afterAGap(rows));
        others.stream()
                .map(this::unread)
                .filter(Optional::isPresent)
                .limit(Doubts.MOST)
                .forEach(doubt -> doubts.add(doubt.get()));
        doubts.addAll(namesThatEndInAResult());
        doubts.addAll(aboutDice(hasDice));
        if (!hasDice && places.size() > 1) {
            doubts.addAll(oddColumns(byColumn));
            List<Entry> entries = byColumn ? columnEntries() : rowEntries();
            doubts.addAll(Doubts.farFromTheRest(entries));
            doubts.addAll(Doubts.calledOtherwise(entries));
        }
        return doubts;
    }

    /** A row that was passed over as a note must not be a mistyped result. */
    private Optional<Doubt> unread(Line row) {
        boolean isHeader = row.index() == header.index();
        if (row.has(Cell::isValue) || row.index() < header.index() || (!isHeader && row.label() == header.label())) {
            return Optional.empty();
        }
        if (row.has(cell -> cell.isJammed() && (!isHeader || cell.word().matches(".*[,;|].*")))) {
            return Optional.of(Doubts.jammed(row));
        }
        boolean mayBeMistyped = !isHeader
                && row.count(places, cell -> cell.isFilled() && !cell.word().contains(" ") && !cell.is(Kind.ABSENT))
                        > 0;
        return mayBeMistyped
                ? Optional.of(Doubt.toMend(row, row.label().text(), "It was left out, since it is not an outcome."))
                : Optional.empty();
    }

    /** As in "Ann 3, 5, 2". Gruppe 1 and Gruppe 2 are alike, so their numbers are part of their names. */
    private List<Doubt> namesThatEndInAResult() {
        Map<String, List<Line>> byStem = new LinkedHashMap<>();
        for (Line row : names.isEmpty() ? List.<Line>of() : rows) {
            Cell name = row.cell(names.get(names.size() - 1));
            Cell end = row.sheet().cell(name.word().substring(name.word().lastIndexOf(' ') + 1));
            if (name.isText() && end.isFigure() && end.isResult() && !name.is(Kind.NUMBERED_PERSON, Kind.TITLE)) {
                byStem.computeIfAbsent(ResultsHeader.stem(name), any -> new ArrayList<>())
                        .add(row);
            }
        }
        return byStem.values().stream()
                .filter(alike -> alike.size() == 1)
                .map(one -> Doubt.toMend(one.get(0), one.get(0).name(names), "Its name may end in a result."))
                .toList();
    }

    private List<Doubt> aboutDice(boolean hasDice) {
        int after = places.get(places.size() - 1) + 1;
        if (places.size() < 2 || places.size() != header.sheet().experiment().diceCount()) {
            return List.of();
        }
        if (!hasDice) {
            String reason = "These may be the dice of one roll. If so, head them Die 1 and Die 2.";
            boolean isTelling = rows.size() > 2 || header.cell(after).is(Kind.TOTAL);
            return isTelling && ResultsList.areRolls(rows, places)
                    ? List.of(Doubt.toMend(rows.get(0), "", reason))
                    : List.of();
        }
        if (header.cell(after).is(Kind.TOTAL)) {
            return rows.stream()
                    .filter(row ->
                            row.count(places, Cell::isFilled) > 0 && !ResultsList.makes(row, places, row.cell(after)))
                    .map(row -> Doubt.about(row, row.label().text(), "Its dice do not make the total beside them."))
                    .toList();
        }
        boolean mayBeRolls = header.count(places, cell -> cell.is(Kind.DIE)) < 2
                && rows.stream().allMatch(row -> row.count(places, Cell::isResult) == places.size());
        String reason = "These may be several rolls, and not dice. If so, head them Roll 1 and Roll 2.";
        return mayBeRolls ? List.of(Doubt.toMend(rows.get(0), "", reason)) : List.of();
    }

    /** Where each row is somebody's, the columns should be headed alike. The answer to a form is most often its last. */
    private List<Doubt> oddColumns(boolean byColumn) {
        List<Integer> indexes = rows.stream().map(Line::index).toList();
        boolean isTelling = rows.size() >= LONG_RUN && header.sheet().outcomes() >= Header.TELLING;
        List<Integer> sorted = places.stream()
                .filter(place -> isTelling
                        && (place.equals(places.get(0)) || rows.size() > 2 * LONG_RUN)
                        && !header.cell(place).is(Kind.TRIAL)
                        && neverFalls(header.crossing(place).at(indexes)))
                .toList();
        if (!sorted.isEmpty()) {
            return about(sorted, "It never falls, as results would.");
        }
        List<Integer> headed =
                places.stream().filter(place -> header.cell(place).isFilled()).toList();
        Set<Integer> alike = Set.copyOf(ResultsHeader.alike(header, headed));
        if (alike.size() * 2 > headed.size()) {
            return about(
                    headed.stream().filter(place -> !alike.contains(place)).toList(),
                    "It is not headed like the others.");
        }
        boolean rowsAreLabelled = !byColumn
                || header.count(places, cell -> cell.is(Kind.OUTCOME)) > 0
                || rows.get(0).has(cell -> cell.is(Kind.DATE));
        return rowsAreLabelled && headed.size() > 1
                ? about(headed.subList(0, headed.size() - 1), "It is not headed like the last column of results.")
                : List.of();
    }

    private static boolean neverFalls(List<Cell> cells) {
        return cells.get(0).outcome() >= 0
                && IntStream.range(1, cells.size())
                        .allMatch(
                                i -> cells.get(i).outcome() >= cells.get(i - 1).outcome());
    }

    private List<Doubt> about(List<Integer> columns, String reason) {
        return columns.stream()
                .map(place ->
                        Doubt.about(header.crossing(place), header.cell(place).text(), reason))
                .toList();
    }

    private List<Entry> rowEntries() {
        return rows.stream().map(row -> entry(row, row.label(), places)).toList();
    }

    private List<Entry> columnEntries() {
        List<Integer> indexes = rows.stream().map(Line::index).toList();
        return places.stream()
                .map(place -> entry(header.crossing(place), header.cell(place), indexes))
                .toList();
    }

    private static Entry entry(Line line, Cell label, List<Integer> along) {
        return new Entry(line, label.isResult() ? "" : label.text(), List.of(), line.count(along, Cell::isResult));
    }
}
