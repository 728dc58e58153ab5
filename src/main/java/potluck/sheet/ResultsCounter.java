package potluck.sheet;

import static potluck.sheet.Lists.map;
import static potluck.text.Sentence.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import potluck.text.BadInputException;
import potluck.text.Sentence;

/** Takes exactly the given cells as what came up. The headings say whose each is. */
final class ResultsCounter {
    private final Block block;
    private final ResultsTable table;
    private final Map<String, int[]> counts = new LinkedHashMap<>();

    ResultsCounter(Block block) {
        this.block = block;
        table = table(block);
    }

    private static ResultsTable table(Block block) {
        boolean isTurned = ResultsTable.isTurned(block.sheet());
        List<Line> lines = block.lines(isTurned);
        return new ResultsTable(ResultsTable.headingsBefore(lines.get(0)), lines, block.places(isTurned));
    }

    /** Settles whether each line is one trial, for cells that the teacher has named. */
    static Block directed(Block block, Asker asker) {
        ResultsTable table = table(block);
        return block.byColumn().isPresent()
                ? block
                : block.by(areSteps(table, asker) == table.headings().isColumn());
    }

    /** Whether each line holds the steps of one trial, or else each cell a result of its own. */
    static boolean areSteps(ResultsTable table, Asker asker) {
        if (!table.hasPlaceForEachStep() || table.isHeadedAsSteps()) {
            return table.hasPlaceForEachStep();
        }
        long asSteps = table.faults(true);
        long asResults = table.faults(false);
        if (asSteps > 0 || asResults > 0) {
            return asSteps < asResults;
        }
        LineName first = table.lines().get(0).name();
        Sentence text = say(
                "{line:capital} may be the {steps} steps of one trial, or {steps} trials. Which is it?",
                first.phrase(),
                table.places().size());
        return asker.choose(
                        "steps",
                        first,
                        text,
                        List.of(say("Take each line for one trial"), say("Take each cell for a trial")))
                == 0;
    }

    /** A name holds for the single trials below it. With no names, each of several columns may be headed by one. */
    Reading count() {
        boolean asSteps = table.hasPlaceForEachStep()
                && block.byColumn().orElse(false) == table.headings().isColumn();
        List<Integer> places = table.places();
        List<Integer> labels = table.labels();
        boolean isOneALine = asSteps || places.size() == 1;
        boolean areHeadedByNames = !isOneALine && labels.isEmpty() && table.isHeadedByNames();
        String name = "1";
        int number = 0;
        for (Line line : table.lines()) {
            number++;
            String own = line.nameAt(labels);
            String unnamed = isOneALine ? name : String.valueOf(number);
            name = own.isEmpty() ? unnamed : own;
            if (asSteps) {
                add(line, name, table.trial(line), places.get(0));
            } else {
                addCells(line, areHeadedByNames ? Optional.empty() : Optional.of(name));
            }
        }
        List<Student> students = map(counts.entrySet(), each -> new Student(each.getKey(), each.getValue()));
        Sentence assumed = say("Each line was taken for one trial.");
        return new Reading(
                students,
                Optional.of(assumed).filter(any -> asSteps && !table.isHeadedAsSteps()),
                block.leftOut(table.headings(), labels),
                List.of(),
                () -> Ranges.write(block));
    }

    private void addCells(Line line, Optional<String> name) {
        for (int place : table.places()) {
            if (block.has(line, place)) {
                add(
                        line,
                        name.isPresent() ? name.get() : table.headings().nameAt(List.of(place)),
                        line.cell(place),
                        place);
            }
        }
    }

    private void add(Line line, String name, Cell cell, int place) {
        if (!cell.isFilled()) {
            return;
        }
        if (!cell.isResult()) {
            throw new BadInputException(ResultsTable.notAResult(cell, line, place));
        }
        int[] own = counts.get(name);
        if (own == null) {
            Student.checkNumber(counts.size() + 1, line);
            own = new int[block.sheet().outcomes()];
            counts.put(name, own);
        }
        for (int i = 0; i < cell.results().size(); i++) {
            own[cell.results().get(i)]++;
        }
    }
}
