package potluck.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.setup.GameType;
import potluck.tally.Event;
import potluck.tally.Reading;
import potluck.tally.Tally;
import potluck.tally.TallyRequest;
import potluck.text.Decimals;
import potluck.text.Words;

/** A tally as data and as a table. Its CSV is what a file of counts holds. */
public record TallyReport(Optional<GameType> game, Tally tally, Optional<Event> event) implements Report {
    public static TallyReport of(TallyRequest request, Tally tally) {
        return new TallyReport(request.game(), tally, request.event(tally.experiment()));
    }

    @Override
    public Fields json() {
        return json((json, each) -> json);
    }

    /** With more fields for each outcome, and for the event. */
    Fields json(BiFunction<Fields, Tally.Pooled, Fields> more) {
        Fields json = new Fields().put("game", game.map(GameType::id).orElse(null));
        tally.seed().ifPresent(seed -> json.put("seed", seed.toString()));
        json.put("trials", tally.trials())
                .put("ways", tally.experiment().faces().size())
                .put("withinLuck", tally.isWithinLuck())
                .put("pValue", tally.pValue().orElse(null))
                .put("outcomes", tally.pooled(), each -> more.apply(figures("outcome", each.outcome(), each), each));
        event.ifPresent(success -> {
            Tally.Pooled pooled = tally.pooled(success);
            json.put("event", more.apply(figures("outcomes", success.outcomes(), pooled), pooled));
        });
        json.put("students", tally.students(), this::json)
                .put("leftOut", tally.reading().map(Reading::leftOut).orElse(List.of()), ReadingWords::json);
        tally.reading()
                .ifPresent(read -> json.put("cells", read.cells()).put("doubts", read.doubts(), ReadingWords::json));
        return json;
    }

    private static Fields figures(String key, Object name, Tally.Pooled each) {
        return new Fields()
                .put(key, name)
                .put("ways", each.ways())
                .put("probability", each.probability())
                .put("fraction", Words.fraction(each.chance()))
                .put("expected", each.expected())
                .put("count", each.seen().count());
    }

    private Fields json(Tally.Student student) {
        Fields json = new Fields().put("student", student.name()).put("counts", student.counts());
        event.ifPresent(success -> json.put("eventCount", success.sum(student.counts())));
        return json;
    }

    @Override
    public Csv csv() {
        List<String> outcomes = tally.experiment().outcomes();
        // No label has a comma, so no section can take the place of the names.
        String names = outcomes.stream().anyMatch("student"::equalsIgnoreCase) ? "student, by name" : "student";
        List<Fields> rows = new ArrayList<>();
        for (Tally.Student student : tally.students()) {
            rows.add(new Fields().put(names, student.name()).putEach(outcomes::get, student.counts()));
        }
        return Csv.of(rows);
    }

    @Override
    public Fields forPage() {
        return new TallyPage(this, tally, tally.experiment()).fields();
    }

    public TallyWords words() {
        return new TallyWords(tally);
    }

    /** Empty for drawn trials. */
    public Optional<ReadingWords> reading() {
        return tally.reading().map(read -> new ReadingWords(tally, read));
    }

    /** Rows under a heading. */
    public List<List<String>> theory() {
        return Rows.under(List.of("Outcome", "Chance", "Expected", "Count"), tally.pooled(), TallyReport::theory);
    }

    private static List<String> theory(Tally.Pooled each) {
        String count = Words.number(each.seen().count());
        return List.of(each.outcome(), TallyWords.fraction(each), Decimals.decimal(each.expected(), 1), count);
    }
}
