package potluck.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.setup.GameType;
import potluck.tally.Event;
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
        return json(TallyReport::figures);
    }

    Fields json(Function<Tally.Pooled, Fields> figures) {
        Fields json = new Fields().put("game", game.map(GameType::id).orElse(null));
        tally.seed().ifPresent(seed -> json.put("seed", seed.toString()));
        json.put("trials", tally.trials())
                .put("ways", tally.experiment().faces().size())
                .put("withinLuck", tally.isWithinLuck())
                .put("pValue", tally.pValue().orElse(null))
                .put(
                        "outcomes",
                        tally.pooled(),
                        each -> new Fields()
                                .put("outcome", each.outcome())
                                .putAll(figures.apply(each).values()));
        event.ifPresent(success -> json.put(
                "event",
                new Fields()
                        .put("outcomes", success.outcomes())
                        .putAll(figures.apply(tally.pooled(success)).values())));
        return json.put("students", tally.students(), this::json)
                .put(
                        "leftOut",
                        tally.leftOut(),
                        part -> new Fields().put(part.kind(), part.number()).put("label", part.label()));
    }

    static Fields figures(Tally.Pooled each) {
        return new Fields()
                .put("ways", each.ways())
                .put("probability", each.chance().doubleValue())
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
            Fields row = new Fields().put(names, student.name());
            IntStream.range(0, outcomes.size())
                    .forEach(i -> row.put(outcomes.get(i), student.counts().get(i)));
            rows.add(row);
        }
        return new Csv(Stream.concat(Stream.of(names), outcomes.stream()).toList(), rows);
    }

    @Override
    public Fields forPage() {
        return new TallyPage(this).fields();
    }

    public TallyWords words() {
        return new TallyWords(tally);
    }

    /** Rows under a heading. */
    public List<List<String>> theory() {
        return rows(
                List.of("Outcome", "Chance", "Expected", "Count"),
                each -> List.of(
                        each.outcome(),
                        TallyWords.fraction(each),
                        Decimals.decimal(each.expected(), 1),
                        Words.number(each.seen().count())));
    }

    List<List<String>> rows(List<String> heading, Function<Tally.Pooled, List<String>> row) {
        return Stream.concat(Stream.of(heading), tally.pooled().stream().map(row))
                .toList();
    }
}
