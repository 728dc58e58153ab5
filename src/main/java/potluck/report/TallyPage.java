package potluck.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import potluck.data.Fields;
import potluck.setup.Experiment;
import potluck.setup.Experiment.Question;
import potluck.tally.Event;
import potluck.tally.Tally;
import potluck.text.Decimals;
import potluck.text.Words;

/** A tally as the lesson's screens and its worksheet show it. */
record TallyPage(TallyReport report, Tally tally, Experiment experiment) {
    /** Enough for a student who rolls ten at a time to see them all. */
    private static final int LATEST_SHOWN = 10;

    private static final int MOST_FACES_SHOWN = 400;
    private static final int MOST_POINTS = 200;

    Fields fields() {
        return report.json(TallyPage::words, TallyPage::words)
                .put("typed", experiment.words().options().values().iterator().next())
                .put("settings", settings())
                .put("dice", dice())
                .put("phrase", experiment.words().phrase())
                .put("action", experiment.words().action())
                .put("title", report.words().title())
                .put("verdict", report.words().verdict())
                .put("reading", report.reading().map(ReadingWords::summary).orElse(""))
                .put("latest", latest())
                .put("faces", experiment.faces().size() > MOST_FACES_SHOWN ? List.of() : experiment.faces())
                .put(
                        "countedAs",
                        experiment.countedAs().stream().limit(MOST_FACES_SHOWN).toList())
                .put("running", report.event().map(this::running).orElse(List.of()))
                .put(
                        "questions",
                        questions(),
                        q -> new Fields().put("text", q.text()).put("answer", q.answer()))
                .put("theory", Rows.captioned("Counts beside the theory", report.theory()))
                .put("details", Rows.captioned("Shares and intervals", shares()));
    }

    private static Fields words(Tally.Pooled each) {
        return new Fields().put("phrase", each.outcome()).put("chance", TallyWords.chance(each));
    }

    private List<Integer> dice() {
        return experiment.steps().stream()
                .limit(experiment.diceCount())
                .map(die -> die.parts().size())
                .toList();
    }

    private Fields settings() {
        Fields settings = new Fields().putAll(experiment.words().options());
        report.event().ifPresent(event -> settings.put("event", event.typed()));
        return settings;
    }

    private List<List<String>> shares() {
        return Rows.under(List.of("Outcome", "Share seen", "95% interval", "Chance"), tally.pooled(), each -> {
            String seen = Decimals.percent(each.seen().observed());
            return List.of(each.outcome(), seen, each.seen().interval(2), Decimals.percent(each.probability()));
        });
    }

    /** The last few faces that a student who is alone has drawn. */
    private List<String> latest() {
        int[] faces =
                tally.students().size() == 1 ? tally.facesOf(tally.students().get(0)) : new int[0];
        return Arrays.stream(faces, Math.max(0, faces.length - LATEST_SHOWN), faces.length)
                .mapToObj(experiment.faces()::get)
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
        int trials = 0;
        int count = 0;
        for (Tally.Student student : tally.students()) {
            for (int face : tally.facesOf(student)) {
                count += successes[face];
                if (++trials % step == 0 || trials == all) {
                    points.add(List.of(trials, (double) count / trials));
                }
            }
        }
        return points;
    }

    private List<Question> questions() {
        String next = "the next " + experiment.words().action();
        Question likeliest = new Question(
                "Which outcome is likeliest, and why?", experiment.words().likeliest());
        List<Question> questions = new ArrayList<>();
        report.event().map(this::about).ifPresent(questions::addAll);
        experiment.question().ifPresent(questions::add);
        if (questions.stream().noneMatch(asked -> asked.answer().equals(likeliest.answer()))) {
            questions.add(likeliest);
        }
        questions.add(new Question(
                "Which came closer to the chances: your own shares, or the whole class's? Why?",
                "Usually the class's. Luck evens out as the trials add up."));
        questions.add(new Question(
                "An outcome has not come up for a long time. Is it more likely on " + next + "?",
                "No. The chances are the same every time, whatever came before."));
        return questions;
    }

    private List<Question> about(Event event) {
        Tally.Pooled pooled = tally.pooled(event);
        int others = pooled.allWays() - pooled.ways();
        String chance = "What is the chance that one " + experiment.words().action() + " gives " + event.phrase() + "?";
        String fair = "One player wins on " + event.phrase() + ", and the other on anything else. Is that fair?";
        String ways = Words.count(pooled.ways(), "way") + " to win";
        String no = "No. The first has " + ways + ", and the other has " + Words.number(others) + ".";
        return List.of(
                new Question(chance, TallyWords.chance(pooled) + "."),
                new Question(fair, others == pooled.ways() ? "Yes. Each has " + ways + "." : no));
    }
}
