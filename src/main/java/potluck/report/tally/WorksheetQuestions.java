package potluck.report.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import potluck.experiment.Event;
import potluck.experiment.Experiment;
import potluck.experiment.Path;
import potluck.experiment.Step;
import potluck.tally.Tally;
import potluck.text.Words;

/** The questions of a worksheet, with the answers for its key. */
record WorksheetQuestions(Tally tally, Optional<Event> event) {
    /** A student can draw a tree with this many paths. */
    private static final int MOST_PATHS = 12;

    private static final Question POOLING = new Question(
            "pooling",
            "Which would you trust more to tell the chances: your own counts, or the whole class's? Why?",
            "The class's. As the trials add up, each share tends to come closer to its chance.");

    /** By its topic, the page knows a question that the lesson itself asks. */
    record Question(String topic, String text, String answer) {}

    List<Question> all() {
        Experiment experiment = tally.experiment();
        List<Question> questions = new ArrayList<>();
        if (experiment.hasKnownChances()) {
            tree(experiment).ifPresent(questions::add);
            questions.addAll(event.map(this::about).orElse(List.of()));
            questions.add(experiment
                    .question()
                    .map(own -> new Question("game", own.text(), own.answer()))
                    .orElseGet(() -> new Question(
                            "likeliest",
                            "Which outcome is likeliest, and why?",
                            experiment.words().likeliest())));
            secondDraw(experiment).ifPresent(questions::add);
        } else {
            questions.add(new Question(
                    "estimate",
                    "Use the class's counts to estimate the chance of each outcome. Are they equally likely?",
                    "Divide each count by all the trials. Having "
                            + Words.count(experiment.outcomes().size(), "outcome")
                            + " does not make them equally likely."));
        }
        questions.add(POOLING);
        questions.add(new Question(
                "memory",
                "An outcome has not come up for a long time. Is it more likely on the next "
                        + experiment.words().action() + "?",
                experiment.steps().stream().anyMatch(Step::staysOut)
                        ? "No. Every trial starts with a full bag, so its chances are the same, whatever came before."
                        : "No. The chances are the same every time, whatever came before."));
        return questions;
    }

    /** The tally's columns may name every path, so this asks for their chances. */
    private static Optional<Question> tree(Experiment experiment) {
        List<String> paths = Path.through(experiment.steps(), MOST_PATHS).stream()
                .map(path -> path.name() + " " + path.ways() + "/" + experiment.allWays())
                .toList();
        return experiment.steps().size() > 1 && !paths.isEmpty()
                ? Optional.of(new Question(
                        "tree",
                        "Draw a tree for one trial. Write the chance on each branch, and work out the chance of each path.",
                        Words.and(paths) + "."))
                : Optional.empty();
    }

    /** For the first bag that is drawn from twice in a row, unless all its counters are alike. */
    private static Optional<Question> secondDraw(Experiment experiment) {
        List<Step> steps = experiment.steps();
        return IntStream.range(1, steps.size())
                .filter(i -> steps.get(i).out() == 1 || steps.get(i).equals(steps.get(i - 1)))
                .mapToObj(steps::get)
                .filter(step -> step.kind() == Step.Kind.BAG && step.branches().size() > 1)
                .findFirst()
                .map(step -> new Question(
                        "second-draw",
                        "Does the first counter that you draw change the chances for the second? Why?",
                        step.staysOut()
                                ? "Yes. It stays out, so the bag has one fewer of its kind, and one fewer in all."
                                : "No. It is put back, so the bag is the same for both draws."));
    }

    private List<Question> about(Event success) {
        Tally.Pooled pooled = tally.pooled(success);
        long others = pooled.allWays() - pooled.ways();
        String chance = "What is the chance of " + success.phrase()
                + "? Is that impossible, unlikely, 50-50, likely or certain?";
        String fair = "One player wins on a success, and the other on anything else. Is that fair?";
        String ways = Words.count(pooled.ways(), "way") + " to win";
        String no = "No. The first has " + ways + ", and the other has " + Words.number(others) + ".";
        return List.of(
                new Question(
                        "chance",
                        chance,
                        TallyWords.chance(pooled) + ", which is " + likelihood(pooled.ways(), others) + "."),
                new Question("fair", fair, others == pooled.ways() ? "Yes. Each has " + ways + "." : no));
    }

    private static String likelihood(long ways, long others) {
        if (ways == 0 || others == 0) {
            return ways == 0 ? "impossible" : "certain";
        }
        if (ways == others) {
            return "50-50";
        }
        return ways < others ? "unlikely" : "likely";
    }
}
