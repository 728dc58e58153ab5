package potluck.tally;

import java.util.Collections;
import java.util.List;

/** Tells whether some places hold the dice of one roll, or the outcomes of several rolls. */
record Dice(Line header, List<Line> lines, List<Integer> places) {
    boolean areThere() {
        return areHeaded() || fit();
    }

    /** Whether they were taken for dice, though each is an outcome too. */
    boolean mayBeRolls() {
        return fit()
                && !areHeaded()
                && lines.stream()
                        .allMatch(line -> line.count(places, Cell::isFilled) == line.count(places, Cell::isResult));
    }

    /** Whether they are called dice, or have their total beside them. */
    boolean areHeaded() {
        return areAsMany()
                && (header.count(places, cell -> cell.is(Kind.DIE)) > 1
                        || header.cell(Collections.max(places) + 1).is(Kind.TOTAL));
    }

    /** Whether every line could be a roll, and the headings do not say otherwise. */
    private boolean fit() {
        return areAsMany()
                && header.count(places, cell -> cell.is(Kind.TRIAL)) < places.size()
                && lines.stream()
                        .allMatch(line -> roll(line, places).isResult()
                                || !roll(line, places).isFilled());
    }

    private boolean areAsMany() {
        return places.size() > 1 && places.size() == header.sheet().experiment().diceCount();
    }

    /** Such as "3+4". It is blank if all its dice are. */
    static Cell roll(Line line, List<Integer> places) {
        String dice = String.join("+", line.at(places).stream().map(Cell::text).toList());
        return line.sheet().cell(line.count(places, Cell::isFilled) == 0 ? "" : dice);
    }

    /** Whether a place holds what the dice make, or their sum. */
    boolean make(int place) {
        return fit()
                && lines.stream()
                        .allMatch(line -> !line.cell(place).isFilled()
                                || line.cell(place).outcome()
                                        == roll(line, places).outcome()
                                || line.cell(place).count()
                                        == Entry.of(line, "", places).trials());
    }
}
