package potluck.tally;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import potluck.setup.DiceSet;
import potluck.setup.Experiment;
import potluck.tally.Sheet.Line;
import potluck.text.UserText;

/** Tells whether each die has a column, since small numbers side by side may also be the outcomes of several rolls. */
record DiceColumns(Experiment experiment, Sheet sheet, Line header, List<Line> rows) {
    /** So many rows with no total above a die's sides are not luck. */
    private static final int SURE_ROWS = 3;

    /** The columns of the dice, or none. One more may hold what the dice make, and is checked. */
    List<Integer> among(List<Integer> columns) {
        int size = experiment.diceCount();
        long said = header.at(columns).stream().filter(Heading.DIE::matches).count();
        if (size < 2 || columns.size() < size || columns.size() > size + 1) {
            if (size > 1 && said > 1) {
                throw sheet.refusal(header, "There must be one column for each of the " + size + " dice.");
            }
            return List.of();
        }
        List<Integer> dice = columns.subList(0, size);
        int last = columns.get(columns.size() - 1);
        Cells cells = new Cells(experiment);
        Optional<Line> wrong =
                rows.stream().filter(row -> !isRoll(row, dice, last, cells)).findFirst();
        if (said < size && !Heading.TOTAL.matches(header.cell(last))) {
            return wrong.isEmpty() && isSure(columns, cells) ? dice : List.of();
        }
        if (wrong.isPresent()) {
            throw sheet.refusal(
                    wrong.get(),
                    UserText.quote(String.join(", ", wrong.get().at(columns))) + " is not a roll of these dice"
                            + (last == dice.get(size - 1) ? "." : " and what they make."));
        }
        return dice;
    }

    private boolean isRoll(Line row, List<Integer> dice, int last, Cells cells) {
        String roll = roll(sheet, row, dice);
        int outcome = cells.outcome(roll);
        return roll.isEmpty()
                || (outcome >= 0
                        && (dice.contains(last)
                                || row.cell(last).isEmpty()
                                || outcome == cells.outcome(row.cell(last))
                                || sheet.count(row.cell(last))
                                        == row.at(dice).stream()
                                                .mapToLong(sheet::count)
                                                .sum()));
    }

    /** Refuses what could be read either way. */
    private boolean isSure(List<Integer> columns, Cells cells) {
        if (header.at(columns).stream().allMatch(Heading.TRIAL::matches)) {
            return false;
        }
        boolean outgrowsADie = experiment.dice().orElseThrow().rule() == DiceSet.Rule.TOTAL && rows.size() >= SURE_ROWS;
        if (!outgrowsADie
                && rows.stream().flatMap(row -> row.at(columns).stream()).allMatch(cell -> cells.outcome(cell) >= 0)) {
            throw sheet.refusal(
                    rows.get(0),
                    "These may be dice, or several rolls. Head them Die 1 and Die 2, or Roll 1 and Roll 2.");
        }
        return true;
    }

    /** Such as "3+4". Empty if the row has no dice. */
    static String roll(Sheet sheet, Line row, List<Integer> dice) {
        List<String> faces = row.at(dice);
        return faces.stream().allMatch(String::isEmpty)
                ? ""
                : faces.stream().map(face -> String.valueOf(sheet.count(face))).collect(Collectors.joining("+"));
    }
}
