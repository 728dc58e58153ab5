package potluck.tally;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import potluck.text.UserText;

/** Takes exactly the given cells as what came up. The headings say whose each is, and whether it is one die of several. */
final class ResultsCounter {
    private final Table table;
    private final boolean areDice;
    private final boolean headingsAreNames;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    private ResultsCounter(Table table) {
        this.table = table;
        areDice = table.dice().areThere();
        headingsAreNames = table.places().size() > 1
                && table.names().isEmpty()
                && table.header().count(table.places(), cell -> !cell.isFilled() || cell.is(Kind.TRIAL)) == 0;
    }

    static Counted count(Cells cells) {
        return new ResultsCounter(table(cells)).count();
    }

    /** A name holds for the single trials below it. */
    private Counted count() {
        boolean oneALine = areDice || table.places().size() == 1;
        String name = "1";
        int number = 0;
        for (Line line : table.lines()) {
            number++;
            String own = Table.name(line, table.names());
            String unnamed = oneALine ? name : String.valueOf(number);
            name = own.isEmpty() ? unnamed : own;
            addLine(line, name);
        }
        String assumed = areDice && !table.dice().areHeaded() ? "Each cell was taken for one die of a roll." : "";
        return new Counted(table, List.copyOf(entries.values()), assumed);
    }

    private void addLine(Line line, String name) {
        List<Integer> places = table.cells().placesIn(line, table.places());
        if (areDice) {
            add(
                    line,
                    name,
                    results(Dice.roll(line, places), line, table.places().get(0)));
            return;
        }
        for (int place : places) {
            List<Integer> results = results(line.cell(place), line, place);
            if (headingsAreNames) {
                add(line.crossing(place), table.header().cell(place).text(), results);
            } else {
                add(line, name, results);
            }
        }
    }

    /** It is turned if each die has a row in place of a column. */
    private static Table table(Cells cells) {
        Sheet sheet = cells.sheet();
        int dice = sheet.experiment().diceCount();
        boolean isTurned = dice > 1
                && sheet.line(false, cells.rows().nextSetBit(0)).label().is(Kind.DIE);
        Line start = sheet.line(isTurned, cells.used(isTurned).nextSetBit(0));
        Line header = ResultsHeader.before(start);
        List<Integer> indexes = cells.indexes(isTurned);
        List<Integer> names = Table.namePlaces(header, cells.indexes(!isTurned))
                .filter(place -> header.cell(place).is(Kind.NAME) || areNames(header.crossing(place), indexes))
                .toList();
        return Table.of(cells, header, names);
    }

    private static boolean areNames(Line crossing, List<Integer> indexes) {
        return crossing.count(indexes, cell -> cell.isFigure() || cell.outcome() >= 0) == 0
                && crossing.count(indexes, Cell::isText) > 0
                && !crossing.cell(indexes.get(0)).is(Kind.TRIAL, Kind.DATE);
    }

    private static List<Integer> results(Cell cell, Line line, int place) {
        if (cell.isFilled() && !cell.isResult()) {
            throw line.refusal(UserText.quote(cell.text()) + ", in cell " + line.cellName(place)
                    + ", is not an outcome of this spinner or these dice.");
        }
        return cell.results();
    }

    private void add(Line line, String name, List<Integer> outcomes) {
        for (int outcome : outcomes) {
            List<Long> counts =
                    entries.computeIfAbsent(name, any -> emptyEntry(line, name)).counts();
            counts.set(outcome, counts.get(outcome) + 1);
            Counted.checkStudents(entries.size(), line);
        }
    }

    private static Entry emptyEntry(Line line, String name) {
        return new Entry(
                line,
                Line.printable(name),
                new ArrayList<>(Collections.nCopies(line.sheet().outcomes(), 0L)));
    }
}
