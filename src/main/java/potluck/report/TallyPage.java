package potluck.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import potluck.data.Fields;
import potluck.setup.DiceSet;
import potluck.setup.Experiment;
import potluck.setup.Experiment.Question;
import potluck.tally.Event;
import potluck.tally.Tally;
import potluck.text.Decimals;
import potluck.text.UserText;
import potluck.text.Words;

/** A tally as the lesson's screens and its worksheet show it. */
final class TallyPage {
    /** Enough for a student who rolls ten at a time to see them all. */
    private static final int LATEST_SHOWN = 10;

    private static final int MOST_FACES_SHOWN = 400;
    private static final int MOST_POINTS = 200;

    private final TallyReport report;
    private final Tally tally;
    private final Experiment experiment;

    TallyPage(TallyReport report) {
        this.report = report;
        this.tally = report.tally();
        this.experiment = tally.experiment();
    }

    Fields fields() {
        return report.json(each ->
                        TallyReport.figures(each).put("phrase", each.outcome()).put("chance", TallyWords.chance(each)))
                .put("typed", experiment.typed())
                .put("settings", settings())
                .put("dice", experiment.dice().map(DiceSet::sides).orElse(List.of()))
                .put("phrase", experiment.phrase())
                .put("action", experiment.action())
                .put("title", report.words().title())
                .put("verdict", report.words().verdict())
                .put("reading", report.words().reading())
                .put("latest", latest())
                .put("faces", faces())
                .put("running", report.event().map(this::running).orElse(List.of()))
                .put(
                        "questions",
                        questions(),
                        question -> new Fields().put("text", question.text()).put("answer", question.answer()))
                .put("theory", Rows.captioned("Counts beside the theory", report.theory()))
                .put("details", Rows.captioned("Shares and intervals", intervals()));
    }

    private Fields settings() {
        Fields settings = new Fields().put(experiment.dice().isPresent() ? "dice" : "spinner", experiment.typed());
        experiment
                .dice()
                .filter(dice -> dice.rule() != DiceSet.Rule.TOTAL)
                .ifPresent(dice -> settings.put("by", UserText.name(dice.rule())));
        report.event().ifPresent(event -> settings.put("event", event.typed()));
        return settings;
    }

    private List<List<String>> intervals() {
        return report.rows(
                List.of("Outcome", "Share seen", "95% interval", "Chance"),
                each -> List.of(
                        each.outcome(),
                        Decimals.percent(each.seen().observed()),
                        Decimals.percent(each.seen().low()) + " to "
                                + Decimals.percent(each.seen().high()),
                        Decimals.percent(each.chance().doubleValue())));
    }

    /** The last few faces that a student who is alone has drawn. */
    private List<String> latest() {
        Deque<String> latest = new ArrayDeque<>();
        if (tally.students().size() == 1) {
            tally.replay(face -> {
                latest.addLast(experiment.faces().get(face));
                if (latest.size() > LATEST_SHOWN) {
                    latest.removeFirst();
                }
            });
        }
        return new ArrayList<>(latest);
    }

    private List<Fields> faces() {
        List<String> faces = experiment.faces();
        return IntStream.range(0, faces.size() > MOST_FACES_SHOWN ? 0 : faces.size())
                .mapToObj(way -> new Fields()
                        .put("face", faces.get(way))
                        .put("outcome", experiment.countedAs().get(way)))
                .toList();
    }

    /** Pairs of the trials so far and the fraction of them that were successes. */
    private List<List<Number>> running(Event event) {
        int[] successes = experiment.countedAs().stream()
                .mapToInt(outcome -> event.places().contains(outcome) ? 1 : 0)
                .toArray();
        int all = (int) tally.trials();
        int step = (all - 1) / MOST_POINTS + 1;
        List<List<Number>> points = new ArrayList<>();
        tally.replay(new IntConsumer() {
            private int trials;
            private int count;

            @Override
            public void accept(int face) {
                trials++;
                count += successes[face];
                if (trials % step == 0 || trials == all) {
                    points.add(List.of(trials, (double) count / trials));
                }
            }
        });
        return points;
    }

    private List<Question> questions() {
        Question likeliest = new Question("Which outcome is likeliest, and why?", experiment.likeliest());
        List<Question> questions =
                new ArrayList<>(report.event().map(this::about).orElse(List.of()));
        experiment.question().ifPresent(questions::add);
        if (questions.stream().noneMatch(asked -> asked.answer().equals(likeliest.answer()))) {
            questions.add(likeliest);
        }
        questions.add(new Question(
                "Which came closer to the chances: your own shares, or the whole class's? Why?",
                "Usually the class's. Luck evens out as the trials add up."));
        questions.add(new Question(
                "An outcome has not come up for a long time. Is it more likely on the next " + experiment.action()
                        + "?",
                "No. The chances are the same every time, whatever came before."));
        return questions;
    }

    private List<Question> about(Event event) {
        Tally.Pooled pooled = tally.pooled(event);
        int others = pooled.allWays() - pooled.ways();
        return List.of(
                new Question(
                        "What is the chance that one " + experiment.action() + " gives " + event.phrase() + "?",
                        TallyWords.chance(pooled) + "."),
                new Question(
                        "One player wins on " + event.phrase() + ", and the other on anything else. Is that fair?",
                        others == pooled.ways()
                                ? "Yes. Each has " + Words.count(others, "way") + " to win."
                                : "No. The first has " + Words.count(pooled.ways(), "way")
                                        + " to win, and the other has " + Words.number(others) + "."));
    }
}
