package potluck.report.tally;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.data.Fields;
import potluck.experiment.Event;
import potluck.experiment.Experiment;
import potluck.experiment.OutcomeWords;
import potluck.experiment.WayNumbers;
import potluck.report.Rows;
import potluck.sheet.Student;
import potluck.tally.Tally;
import potluck.text.Sentence;

/** A tally as the lesson's screens and its worksheet show it. */
record TallyPage(TallyReport report, Tally tally, Experiment experiment) {
    /** Enough for a student who rolls ten at a time to see them all. */
    private static final int LATEST_SHOWN = 10;

    private static final int MOST_POINTS = 200;
    private static final int MOST_CHECKPOINTS = 6;

    Fields fields() {
        List<Integer> checkpoints = checkpoints();
        Successes successes =
                report.event().map(event -> successes(event, checkpoints)).orElseGet(Successes::new);
        return report.json(
                        each -> words(new OutcomeWords(experiment).of(List.of(each.outcome())), each),
                        pooled -> words(report.event().orElseThrow().phrase(), pooled))
                .putAll(new ExperimentPage(experiment).fields().values())
                .put("counted", report.words().counted())
                .put("verdict", report.words().verdict())
                .put("reading", report.reading().map(ReadingWords::summary).orElse(null))
                .put("latest", latest())
                .put("running", successes.running)
                .put("checkpoints", checkpoints)
                .put("successes", successes.atCheckpoints)
                .put(
                        "questions",
                        new WorksheetQuestions(tally, experiment, report.event()).all(),
                        q -> new Fields()
                                .put("topic", q.topic())
                                .put("text", q.text())
                                .put("answer", q.answer()))
                .put("details", details());
    }

    private Fields words(Sentence phrase, Tally.Pooled each) {
        return new Fields().put("phrase", phrase).put("chance", report.ifKnown(() -> TallyWords.chance(each)));
    }

    private Fields details() {
        List<Tally.Pooled> all = tally.trials() == 0
                ? List.of()
                : Stream.concat(tally.pooled().stream(), report.event().map(tally::pooled).stream())
                        .toList();
        if (!experiment.hasKnownChances()) {
            return Rows.captioned(say("Estimates"), TallyReport.estimates(all));
        }
        List<Object> heading = List.of(
                say("Outcome"),
                say("Chance"),
                say("Percent"),
                say("Expected"),
                say("Count"),
                say("Share of trials"),
                say("95% interval"));
        return Rows.captioned(say("Counts beside the theory"), Rows.under(heading, all, TallyPage::details));
    }

    private static List<Object> details(Tally.Pooled each) {
        return List.of(
                TallyReport.name(each),
                each.ways() + "/" + each.allWays(),
                say("{chance:1%}", each.probability()),
                say("{count:1}", each.expected()),
                Sentence.of(each.seen().count()),
                say("{chance:1%}", each.seen().observed()),
                each.seen().interval(1));
    }

    /** The last few trials that a student who is alone has drawn. */
    private List<Fields> latest() {
        long[] ways =
                tally.students().size() == 1 ? tally.waysOf(tally.students().get(0)) : new long[0];
        WayNumbers numbers = new WayNumbers(experiment);
        return Arrays.stream(ways, Math.max(0, ways.length - LATEST_SHOWN), ways.length)
                .mapToObj(way -> new Fields()
                        .put("parts", IntStream.of(numbers.partsOf(way)).boxed().toList())
                        .put("outcome", experiment.outcomes().get(numbers.outcomeOf(way))))
                .toList();
    }

    /** Some even tens of trials, where a student's button stops, and then all of them. Only an event has any. */
    private List<Integer> checkpoints() {
        if (report.event().isEmpty()
                || tally.seed().isEmpty()
                || tally.students().isEmpty()) {
            return List.of();
        }
        int trials = (int) tally.students().get(0).trials();
        int step = 10 * ((trials - 1) / (10 * MOST_CHECKPOINTS) + 1);
        return IntStream.rangeClosed(1, (trials - 1) / step + 1)
                .mapToObj(i -> Math.min(i * step, trials))
                .toList();
    }

    /**
     * How an event's successes added up.
     *
     * @param running pairs of the class's trials so far and the fraction of them that were successes
     * @param atCheckpoints for each student
     */
    private record Successes(List<List<Number>> running, List<List<Integer>> atCheckpoints) {
        Successes() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    private Successes successes(Event event, List<Integer> checkpoints) {
        WayNumbers numbers = new WayNumbers(experiment);
        int[] isSuccess = IntStream.range(0, experiment.outcomes().size())
                .map(outcome -> event.places().contains(outcome) ? 1 : 0)
                .toArray();
        int all = (int) tally.trials();
        int step = (all - 1) / MOST_POINTS + 1;
        Successes successes = new Successes();
        int trials = 0;
        int count = 0;
        for (Student student : tally.students()) {
            long[] ways = tally.waysOf(student);
            int[] soFar = new int[ways.length + 1];
            for (int own = 0; own < ways.length; own++) {
                int success = isSuccess[numbers.outcomeOf(ways[own])];
                soFar[own + 1] = soFar[own] + success;
                count += success;
                trials++;
                if (trials % step == 0 || trials == all) {
                    successes.running.add(List.of(trials, (double) count / trials));
                }
            }
            successes.atCheckpoints.add(
                    checkpoints.stream().map(after -> soFar[after]).toList());
        }
        return successes;
    }
}
