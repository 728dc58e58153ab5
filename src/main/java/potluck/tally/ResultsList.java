package potluck.tally;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import potluck.text.UserText;

/** Takes exactly the given cells as what came up. The headings say whose each is, and whether it is one die of several. */
final class ResultsList implements Counted {
    private final Cells cells;
    private final Sheet sheet;
    private final int dice;
    private final List<Integer> places;
    private final List<Line> rows = new ArrayList<>();
    private final List<Line> others = new ArrayList<>();
    private final Line header;
    private final List<Integer> names;
    private final boolean hasDice;
    private final boolean byColumn;
    private final Map<String, int[]> counts = new LinkedHashMap<>();

    ResultsList(Cells cells) {
        this.cells = cells;
        sheet = cells.sheet();
        dice = sheet.experiment().diceCount();
        // Each die may have a row in place of a column.
        Line first = sheet.line(false, cells.used(false).get(0));
        boolean turned =
                dice > 1 && first.label().is(Kind.DIE) && cells.used(false).size() == dice;
        places = cells.used(!turned);
        sheet.lines(turned).forEach(line -> (cells.places(line).isEmpty() ? others : rows).add(line));
        header = findHeader(turned);
        names = findNames();
        hasDice = hasDice();
        byColumn = !hasDice
                && places.size() > 1
                && names.isEmpty()
                && header.count(places, cell -> cell.isBlank() || cell.is(Kind.TRIAL)) == 0;
        count();
    }

    private int start() {
        return rows.isEmpty() ? 0 : rows.get(0).index();
    }

    private Line findHeader(boolean turned) {
        Line found = sheet.line(turned, -1);
        for (Line line : others) {
            if (line.index() < start() && ResultsHeader.mayBe(line)) {
                found = ResultsHeader.nearer(found, line);
            }
        }
        return found;
    }

    /** The places that are headed as names, and the words before the results. A date or a time is nobody. */
    private List<Integer> findNames() {
        List<Integer> indexes = rows.stream().map(Line::index).toList();
        Set<Integer> counted = Set.copyOf(places);
        List<Integer> found = new ArrayList<>();
        for (Line column : sheet.lines(!header.isColumn())) {
            Cell heading = header.cell(column.index());
            Cell top = column.cell(start());
            boolean isWords = column.index() < places.get(0)
                    && !top.is(Kind.TRIAL, Kind.DATE)
                    && !heading.is(Kind.TRIAL, Kind.DIE, Kind.DATE, Kind.DERIVED)
                    && column.count(indexes, Cell::isFigure) == 0
                    && column.count(indexes, Cell::isResult) * 2 < column.count(indexes, Cell::isText);
            if (!counted.contains(column.index()) && (heading.is(Kind.NAME) || isWords)) {
                found.add(column.index());
            }
        }
        return found;
    }

    /** Small numbers side by side may be the dice of one roll, or the outcomes of several. */
    private boolean hasDice() {
        int said = header.count(places, cell -> cell.is(Kind.DIE));
        if (dice < 2) {
            return false;
        }
        if (said > 1
                && (places.size() % dice != 0 || Set.copyOf(header.at(places)).size() > dice)) {
            throw header.refusal("There must be one column for each of the " + dice + " dice.");
        }
        return said > 1
                || (places.size() == dice
                        && header.count(places, cell -> cell.is(Kind.TRIAL)) < dice
                        && (header.cell(places.get(dice - 1) + 1).is(Kind.TOTAL) || areRolls(rows, places)));
    }

    static boolean areRolls(List<Line> rows, List<Integer> ofDice) {
        return rows.stream()
                .allMatch(row -> roll(row, ofDice).outcome() >= 0 || row.count(ofDice, Cell::isFilled) == 0);
    }

    private static Cell roll(Line row, List<Integer> ofDice) {
        return row.sheet().cell(row.at(ofDice).stream().map(Cell::text).collect(Collectors.joining("+")));
    }

    /** Whether a cell is blank, or is what the dice make, or their sum. */
    static boolean makes(Line row, List<Integer> ofDice, Cell made) {
        int outcome = roll(row, ofDice).outcome();
        return outcome >= 0 && (made.isBlank() || made.outcome() == outcome || made.count() == row.sum(ofDice));
    }

    /** A name holds for the single trials below it. */
    private void count() {
        boolean oneARow = places.size() == (hasDice ? dice : 1);
        String name = "1";
        int number = 0;
        for (Line row : rows) {
            number++;
            String own = names.isEmpty() ? "" : row.name(names);
            name = own.isEmpty() ? (oneARow ? name : String.valueOf(number)) : own;
            List<Integer> chosen = cells.places(row);
            if (hasDice) {
                addRolls(row, name, chosen);
            } else {
                addResults(row, name, chosen);
            }
        }
    }

    private void addRolls(Line row, String name, List<Integer> chosen) {
        for (int from = 0; from < chosen.size(); from += dice) {
            List<Integer> ofDice = chosen.subList(from, Math.min(from + dice, chosen.size()));
            Cell roll = roll(row, ofDice);
            if (roll.outcome() >= 0 && ofDice.size() == dice) {
                add(row, name, roll.outcome());
            } else if (row.count(ofDice, Cell::isFilled) > 0) {
                throw row.refusal(UserText.quote(roll.text().replace("+", ", ")) + ", from cell "
                        + row.cellName(ofDice.get(0)) + ", is not a roll of these dice.");
            }
        }
    }

    private void addResults(Line row, String name, List<Integer> chosen) {
        for (int place : chosen) {
            Cell cell = row.cell(place);
            if (cell.isFilled() && !cell.isResult()) {
                throw row.refusal(UserText.quote(cell.text()) + ", in cell " + row.cellName(place)
                        + ", is not an outcome of this spinner or these dice.");
            }
            for (int outcome : cell.results()) {
                add(row, byColumn ? header.cell(place).text() : name, outcome);
            }
        }
    }

    private void add(Line row, String name, int outcome) {
        counts.computeIfAbsent(name, any -> new int[sheet.outcomes()])[outcome]++;
        if (counts.size() > Tally.MOST_STUDENTS) {
            throw Counted.tooManyAt(row);
        }
    }

    @Override
    public List<Tally.Student> students() {
        return counts.entrySet().stream()
                .map(each -> new Tally.Student(byColumn ? Line.name(each.getKey()) : each.getKey(), each.getValue()))
                .toList();
    }

    @Override
    public List<LineName> leftOut() {
        List<LineName> leftOut = new ArrayList<>();
        for (Line line : others) {
            boolean isListed = line.index() == header.index()
                    ? line.has(Cell::isFigure) && !line.label().isCorner()
                    : line.has(Cell::isValue) || (line.index() > header.index() && isNote(line));
            if (isListed) {
                leftOut.add(line.called(line.label().text()));
            }
        }
        List<Integer> indexes = rows.stream().map(Line::index).toList();
        Set<Integer> counted = Set.copyOf(places);
        for (Line column : sheet.lines(!header.isColumn())) {
            if (!counted.contains(column.index())
                    && !names.contains(column.index())
                    && column.count(indexes, Cell::isValue) > 0) {
                leftOut.add(column.called(header.cell(column.index()).text()));
            }
        }
        return leftOut;
    }

    /** A name with nothing beside it, among the others, is only somebody with no results. */
    private boolean isNote(Line line) {
        return line.index() < start()
                ? header.index() >= 0
                : line.count(places, Cell::isFilled) > 0
                        || (line.number() == sheet.usedHeight()
                                && line.label().word().contains(" "));
    }

    @Override
    public String assumed() {
        return hasDice && header.count(places, cell -> cell.is(Kind.DIE)) < 2
                ? "The " + dice + " cells of each " + header.kind() + " were taken for the dice of one roll."
                : "";
    }

    @Override
    public List<Doubt> doubts() {
        return new ResultsDoubts(header, places, names, rows, others).all(hasDice, byColumn);
    }
}
