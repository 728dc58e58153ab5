package potluck.sheet;

import static potluck.sheet.Lists.map;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.UserText;

/**
 * Reads a class's sheet. Every number in it is counted, left out for a plain reason, or asked about. It finds the cells
 * to count, unless the teacher has named them, and then counts exactly those.
 */
public final class SheetReader {
    private final Sheet sheet;
    private final boolean areResults;
    private final Choices choices;
    private final Asker asker;
    private Optional<Block> block = Optional.empty();
    private Optional<Reading> reading = Optional.empty();
    private Optional<BadInputException> refusal = Optional.empty();

    /** @param areResults whether it lists what came up, one trial after another, and not counts */
    public SheetReader(Sheet sheet, boolean areResults, Choices choices) {
        this.sheet = sheet;
        this.areResults = areResults;
        this.choices = choices;
        asker = new Asker(choices.answers());
        try {
            block = Optional.of(choices.cells().map(this::named).orElseGet(this::found));
            reading = block.map(this::count);
        } catch (BadInputException refused) {
            refusal = Optional.of(refused);
        }
    }

    private Block found() {
        return areResults ? new ResultsFinder(sheet, asker).find() : new CountsFinder(sheet, asker).find();
    }

    private Block named(String cells) {
        Block named = Ranges.parse(cells, sheet);
        if (areResults) {
            return ResultsCounter.directed(named, asker);
        }
        Block directed = choices.isDown().map(named::by).orElseGet(() -> CountsCounter.directed(named, asker));
        if (!choices.isMarked()) {
            return directed;
        }
        Headings headings = counter(directed).headings();
        boolean isDown = headings.line().isColumn();
        return Block.of(
                headings.line(),
                new OddLines(headings, asker).withoutMarked(directed.lines(isDown)),
                headings.places(),
                isDown);
    }

    private Reading count(Block cells) {
        if (cells.isEmpty()) {
            Student.checkTrials(List.of());
        }
        Reading counted =
                areResults ? new ResultsCounter(cells).count() : counter(cells).count();
        Student.checkTrials(counted.students());
        return counted;
    }

    private CountsCounter counter(Block cells) {
        int places = cells.used(!cells.byColumn().orElse(false)).cardinality();
        return new CountsCounter(
                cells,
                choices.takenFor()
                        .filter(taken -> taken.size() == places)
                        .map(taken -> map(taken, sheet.experiment().outcomes()::indexOf)));
    }

    public List<Question> questions() {
        return asker.open();
    }

    /** Empty while a question is open, or if it is refused. */
    public Optional<Reading> reading() {
        return reading.filter(any -> questions().isEmpty())
                .map(read -> read.withCells(() -> countedCells().orElseGet(read.cells())));
    }

    /** Why it cannot be read. An open question comes first, since its answer may mend that. */
    public Optional<BadInputException> refusal() {
        return refusal.filter(any -> questions().isEmpty());
    }

    /** The counted cells, as the teacher named them or could have. */
    private Optional<String> countedCells() {
        return choices.cells()
                .map(typed -> String.join(",", UserText.words(typed)).toUpperCase(Locale.ROOT))
                .or(this::cells);
    }

    /** The same sheet, read with one more answer. */
    public SheetReader answered(Question question, int answer) {
        return new SheetReader(sheet, areResults, choices.answering(question, answer));
    }

    /** Whether there is anything to count, with the first answer to each open question. */
    public boolean canCount() {
        return reading.isPresent()
                && questions().stream().noneMatch(question -> question.answers().isEmpty());
    }

    /** The cells that would then be counted, in a spelling that gives the same counts when it is typed. */
    public Optional<String> cells() {
        if (!canCount()) {
            return Optional.empty();
        }
        Stream<Function<Block, String>> spellings = Stream.of(Ranges::write, Ranges::writeLineByLine);
        return spellings
                .map(spelling -> spelling.apply(block.orElseThrow()))
                .filter(this::givesTheSame)
                .findFirst();
    }

    private boolean givesTheSame(String cells) {
        Optional<Reading> again = new SheetReader(sheet, areResults, Choices.ofCells(Optional.of(cells))).reading();
        return again.map(Reading::students).equals(reading.map(Reading::students));
    }

    /** As much of the sheet as the page shows. */
    public SheetView view() {
        Optional<CountsCounter> counter =
                block.filter(cells -> !areResults && !cells.isEmpty()).map(this::counter);
        return SheetView.of(sheet, block, counter);
    }
}
