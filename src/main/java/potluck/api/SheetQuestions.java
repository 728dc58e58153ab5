package potluck.api;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import potluck.data.Fields;
import potluck.data.JsonValue;
import potluck.report.tally.ReadingWords;
import potluck.report.tally.TallyReport;
import potluck.sheet.Choices;
import potluck.sheet.Grid;
import potluck.sheet.Question;
import potluck.sheet.SheetReader;
import potluck.sheet.SheetView;
import potluck.tally.SheetRequest;
import potluck.tally.Tally;
import potluck.tally.TallyRequest;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** What the page asks about real counts: how a sheet is read, and what its own grid holds. */
record SheetQuestions(JsonValue request, TallyRequest asked) {
    Tally tally() {
        return request.find("grid").isPresent() ? pooled(grid()) : asked.tally();
    }

    /** The sheet as it stands, and then its questions, its tally or the reason why it has none. */
    Fields sheet() {
        SheetRequest sheet = asked.sheet().orElseThrow(() -> new BadInputException("This is missing.").about("counts"));
        SheetReader reader = sheet.read(choices());
        SheetView view = reader.view();
        Fields fields = new Fields()
                .put("rows", view.rows())
                .put("counted", view.counted())
                .put("isCut", view.isCut())
                .put(
                        "headings",
                        view.headings(),
                        line -> ReadingWords.place(line).put("outcome", line.label()))
                .put("isDown", view.headings().stream().anyMatch(line -> !line.isColumn()))
                .put("questions", reader.questions(), question -> question(reader, question));
        sheet.tally(reader)
                .ifPresent(tally ->
                        fields.put("tally", TallyReport.of(asked, tally).forPage()));
        reader.refusal().ifPresent(refusal -> fields.put("reason", refusal.sentence()));
        return fields;
    }

    /** An answer that leaves nothing to count keeps its place, as null. Marked cells may still be mended after it. */
    private Fields question(SheetReader reader, Question question) {
        boolean isMarked = asked.options().text("cells").isPresent();
        return new Fields()
                .put("key", question.key())
                .put("lines", question.lines(), ReadingWords::place)
                .put("text", question.text())
                .put(
                        "answers",
                        IntStream.range(0, question.answers().size())
                                .mapToObj(place -> isMarked
                                                || reader.answered(question, place)
                                                        .canCount()
                                        ? question.answers().get(place)
                                        : null)
                                .toList());
    }

    private Choices choices() {
        Map<String, Integer> answers = new HashMap<>();
        request.find("answers")
                .ifPresent(given -> given.keys()
                        .forEach(key -> answers.put(
                                key, given.get(key).number(text -> UserText.number(text, 0, Integer.MAX_VALUE)))));
        return new Choices(
                answers,
                asked.options().text("cells"),
                request.find("isDown").map(JsonValue::truth),
                request.find("takenFor").map(SheetQuestions::texts),
                true);
    }

    /** Each row's trials and marks, and the tally if there is anything to count. */
    Fields marks() {
        Grid grid = grid();
        List<Grid.Row> rows = grid.rows();
        Fields fields = new Fields()
                .put(
                        "rows",
                        rows,
                        row -> new Fields()
                                .put("trials", row.trials())
                                .put("isFar", row.isFar())
                                .put("isSummary", row.isSummary())
                                .put("badCells", row.badCells()));
        grid.fault().ifPresent(fault -> fields.put("reason", fault));
        try {
            return rows.stream().allMatch(row -> row.trials() == 0)
                    ? fields
                    : fields.put("tally", TallyReport.of(asked, pooled(grid)).forPage());
        } catch (BadInputException refusal) {
            return fields.put("reason", refusal.sentence());
        }
    }

    private Grid grid() {
        return new Grid(request.get("grid").items().map(SheetQuestions::texts).toList(), asked.experiment());
    }

    private Tally pooled(Grid grid) {
        return new Tally(asked.experiment(), grid.students(), Optional.empty(), Optional.empty());
    }

    private static List<String> texts(JsonValue list) {
        return list.items().map(item -> item.textOrNumber(UserText::trim)).toList();
    }
}
