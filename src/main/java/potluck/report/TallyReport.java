package potluck.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.setup.Experiment;
import potluck.simulation.Proportion;
import potluck.tally.Tally;
import potluck.text.Decimals;
import potluck.text.Words;

/** A tally as data and in words. Its table is the one that a file of counts holds. */
public record TallyReport(Tally tally) implements Report {
    /** Enough for a student who rolls ten at a time to see them all. */
    private static final int LATEST_SHOWN = 10;

    @Override
    public Fields json() {
        Fields json = new Fields().put("game", tally.type().id());
        tally.seed().ifPresent(seed -> json.put("seed", seed.toString()));
        return json.put("trials", tally.trials())
                .put("withinLuck", tally.isWithinLuck())
                .put("outcomes", tally.pooled(), TallyReport::json)
                .put(
                        "students",
                        tally.students(),
                        student -> new Fields().put("student", student.name()).put("counts", student.counts()));
    }

    private static Fields json(Tally.Pooled each) {
        return new Fields()
                .put("outcome", each.outcome())
                .put("probability", each.chance().doubleValue())
                .put("fraction", Words.fraction(each.chance()))
                .put("expected", each.expected())
                .put("count", each.seen().count());
    }

    @Override
    public Csv csv() {
        List<String> outcomes = tally.experiment().outcomes();
        List<Fields> rows = new ArrayList<>();
        for (Tally.Student student : tally.students()) {
            Fields row = new Fields().put("student", student.name());
            IntStream.range(0, outcomes.size())
                    .forEach(i -> row.put(outcomes.get(i), student.counts().get(i)));
            rows.add(row);
        }
        return new Csv(Stream.concat(Stream.of("student"), outcomes.stream()).toList(), rows);
    }

    @Override
    public Fields forPage() {
        Experiment experiment = tally.experiment();
        return json().put("typed", experiment.typed())
                .put("phrase", experiment.phrase())
                .put("action", experiment.action())
                .put("title", title())
                .put("verdict", verdict())
                .put("latest", latest())
                .put(
                        "questions",
                        questions(),
                        question -> new Fields().put("text", question.text()).put("answer", question.answer()))
                .put("theory", Rows.captioned("Counts beside the theory", theory()))
                .put("details", Rows.captioned("Shares and intervals", intervals()));
    }

    public String title() {
        String who = tally.students().size() > 1
                ? " by " + Words.count(tally.students().size(), "student")
                : "";
        return Words.count(tally.trials(), tally.experiment().action()) + who + " of "
                + tally.experiment().phrase();
    }

    public String verdict() {
        String trials = Words.plural(tally.experiment().action());
        return tally.isWithinLuck()
                ? "Luck can explain the differences. Counts hardly ever match what we expect exactly, but the more "
                        + trials + " there are, the closer each share tends to come to its chance."
                : "Luck can hardly explain the differences. Fair " + trials
                        + " give counts this far off less than 1 time in " + Words.number(Proportion.FALSE_ALARM_ODDS)
                        + ". Check the tallies, and try again.";
    }

    /** Rows under a heading. */
    public List<List<String>> theory() {
        return rows(
                List.of("Outcome", "Chance", "Expected", "Count"),
                each -> List.of(
                        each.outcome(),
                        Words.shortFraction(each.chance()),
                        Decimals.decimal(each.expected(), 1),
                        Words.number(each.seen().count())));
    }

    private List<List<String>> intervals() {
        return rows(
                List.of("Outcome", "Share seen", "95% interval", "Chance"),
                each -> List.of(
                        each.outcome(),
                        Decimals.percent(each.seen().observed()),
                        Decimals.percent(each.seen().low()) + " to "
                                + Decimals.percent(each.seen().high()),
                        Decimals.percent(each.chance().doubleValue())));
    }

    private List<List<String>> rows(List<String> heading, Function<Tally.Pooled, List<String>> row) {
        return Stream.concat(Stream.of(heading), tally.pooled().stream().map(row))
                .toList();
    }

    /** The last few faces that a student who is alone has drawn. */
    private List<String> latest() {
        Deque<String> latest = new ArrayDeque<>();
        tally.seed()
                .filter(seed -> tally.students().size() == 1)
                .ifPresent(seed -> Tally.draw(
                        tally.experiment(),
                        seed,
                        Integer.parseInt(tally.students().get(0).name()),
                        (int) tally.trials(),
                        face -> {
                            latest.addLast(tally.experiment().faces().get(face));
                            if (latest.size() > LATEST_SHOWN) {
                                latest.removeFirst();
                            }
                        }));
        return new ArrayList<>(latest);
    }

    private List<Experiment.Question> questions() {
        return List.of(
                tally.experiment().question(),
                new Experiment.Question(
                        "Which came closer to the chances: your own shares, or the whole class's? Why?",
                        "Usually the class's. Luck evens out as the trials add up."),
                new Experiment.Question(
                        "An outcome has not come up for a long time. Is it more likely on the next "
                                + tally.experiment().action() + "?",
                        "No. The chances are the same every time, whatever came before."));
    }
}
