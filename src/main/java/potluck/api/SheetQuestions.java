package potluck.api;

import java.util.List;
import java.util.Optional;
import potluck.data.Fields;
import potluck.data.JsonValue;
import potluck.report.tally.TallyReport;
import potluck.tally.Decision;
import potluck.tally.LineName;
import potluck.tally.SheetRequest;
import potluck.tally.SheetView;
import potluck.tally.Tally;
import potluck.tally.TallyRequest;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** What the page adds to a request for a tally: a typed grid, and the teacher's decisions on rows and columns. */
record SheetQuestions(JsonValue request, TallyRequest asked) {
    Tally tally() {
        return sheet().map(SheetRequest::tallyOrHint).orElseGet(asked::tally);
    }

    /** The sheet as it stands, and then its tally or the reason why it has none. */
    Fields view() {
        SheetRequest sheet = sheet().orElseThrow(() -> new BadInputException("This is missing.").about("counts"));
        SheetView view = sheet.view();
        Fields fields = new Fields()
                .put("rows", view.rows())
                .put("counted", view.counted())
                .put("isCut", view.isCut());
        try {
            return fields.put("tally", TallyReport.of(asked, sheet.tally()).forPage());
        } catch (BadInputException refusal) {
            return fields.put("reason", refusal.reason());
        }
    }

    private Optional<SheetRequest> sheet() {
        List<Decision> decisions = request.find("decisions")
                .map(all -> all.items().map(SheetQuestions::decision).toList())
                .orElse(List.of());
        return request.find("grid")
                .map(rows -> asked.grid(rows.items().map(SheetQuestions::cells).toList()))
                .or(asked::sheet)
                .map(sheet -> sheet.after(decisions));
    }

    private static List<String> cells(JsonValue row) {
        return row.items().map(cell -> cell.textOrNumber(UserText::trim)).toList();
    }

    private static Decision decision(JsonValue json) {
        String kind = json.find("row").isPresent() ? "row" : "column";
        int number = json.get(kind).number(text -> UserText.number(text, 1, Integer.MAX_VALUE));
        return new Decision(new LineName(kind, number, ""), json.get("counted").truth());
    }
}
