package potluck.report.tally;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.experiment.Event;
import potluck.report.Report;
import potluck.report.Rows;
import potluck.setup.GameType;
import potluck.sheet.Reading;
import potluck.sheet.Student;
import potluck.tally.Tally;
import potluck.tally.TallyRequest;
import potluck.text.Decimals;
import potluck.text.Sentence;
import potluck.text.Words;

/** A tally as data and as a table. Its CSV is what a file of counts holds. */
public record TallyReport(Optional<GameType> game, Tally tally, Optional<Event> event) implements Report {
    public static TallyReport of(TallyRequest request, Tally tally) {
        return new TallyReport(request.game(), tally, request.event(tally.experiment()));
    }

    @Override
    public Fields json() {
        return json(each -> new Fields(), each -> new Fields());
    }

    /** With more fields for each outcome, and for the event. */
    Fields json(Function<Tally.Pooled, Fields> ofOutcome, Function<Tally.Pooled, Fields> ofEvent) {
        Fields json = new Fields().put("game", game.map(GameType::id).orElse(null));
        tally.seed().ifPresent(seed -> json.put("seed", seed.toString()));
        json.put("trials", tally.trials())
                .put("ways", ifKnown(() -> tally.experiment().allWays()))
                .put("withinLuck", ifKnown(tally::isWithinLuck))
                .put("pValue", ifKnown(() -> tally.pValue().orElse(null)))
                .put(
                        "outcomes",
                        tally.pooled(),
                        each -> figures("outcome", each.outcome(), each)
                                .putAll(ofOutcome.apply(each).values()));
        event.ifPresent(success -> {
            Tally.Pooled pooled = tally.pooled(success);
            json.put(
                    "event",
                    figures("outcomes", success.outcomes(), pooled)
                            .putAll(ofEvent.apply(pooled).values()));
        });
        json.put("students", tally.students(), this::json)
                .put("leftOut", tally.reading().map(Reading::leftOut).orElse(List.of()), ReadingWords::json);
        tally.reading()
                .ifPresent(
                        read -> json.put("cells", read.cells().get()).put("doubts", read.doubts(), ReadingWords::json));
        return json;
    }

    /** A figure of the theory, which there is only where the chances are known. */
    @Nullable
    Object ifKnown(Supplier<@Nullable Object> figure) {
        return tally.experiment().hasKnownChances() ? figure.get() : null;
    }

    private Fields figures(String key, Object name, Tally.Pooled each) {
        return new Fields()
                .put(key, name)
                .put("ways", ifKnown(each::ways))
                .put("probability", ifKnown(each::probability))
                .put("fraction", ifKnown(() -> Words.fraction(each.chance())))
                .put("expected", ifKnown(each::expected))
                .put("count", each.seen().count());
    }

    private Fields json(Student student) {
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
        for (Student student : tally.students()) {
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

    /** Rows under a heading. Where nobody knows the chances, estimates take the theory's place. */
    public List<? extends List<?>> theory() {
        if (!tally.experiment().hasKnownChances()) {
            return estimates(tally.pooled());
        }
        return Rows.under(List.of("Outcome", "Chance", "Expected", "Count"), tally.pooled(), TallyReport::theory);
    }

    static List<List<Object>> estimates(List<Tally.Pooled> all) {
        return Rows.under(
                List.of(say("Outcome"), say("Count"), say("Share of trials"), say("Chance most likely")),
                all,
                each -> List.of(
                        name(each),
                        Sentence.of(each.seen().count()),
                        say("{chance:1%}", each.seen().observed()),
                        each.seen().interval(1)));
    }

    /** What its row is called. */
    static Object name(Tally.Pooled each) {
        return each.outcome().isEmpty() ? say("Event") : each.outcome();
    }

    private static List<String> theory(Tally.Pooled each) {
        String count = Words.number(each.seen().count());
        return List.of(each.outcome(), TallyWords.fraction(each), Decimals.decimal(each.expected(), 1), count);
    }
}
