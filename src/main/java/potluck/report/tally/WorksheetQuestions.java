package potluck.report.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import potluck.experiment.Event;
import potluck.experiment.Experiment;
import potluck.experiment.Experiment.Question;
import potluck.tally.Tally;
import potluck.text.Words;

/** The questions of a worksheet, with the answers for its key. */
record WorksheetQuestions(Tally tally, Optional<Event> event) {
    /** A student can write out this many ways. */
    private static final int MOST_LISTED = 12;

    private static final Question POOLING = new Question(
            "Which would you trust more to tell the chances: your own counts, or the whole class's? Why?",
            "The class's. As the trials add up, each share tends to come closer to its chance.");

    List<Question> all() {
        Experiment experiment = tally.experiment();
        List<Question> questions = new ArrayList<>();
        if (experiment.hasKnownChances()) {
            listing(experiment).ifPresent(questions::add);
            questions.addAll(event.map(this::about).orElse(List.of()));
            questions.add(experiment
                    .question()
                    .orElseGet(() -> new Question(
                            "Which outcome is likeliest, and why?",
                            experiment.words().likeliest())));
        } else {
            questions.add(new Question(
                    "Use the class's counts to estimate the chance of each outcome. Are they equally likely?",
                    "Divide each count by all the trials. Having "
                            + Words.count(experiment.outcomes().size(), "outcome")
                            + " does not make them equally likely."));
        }
        questions.add(POOLING);
        questions.add(new Question(
                "An outcome has not come up for a long time. Is it more likely on the next "
                        + experiment.words().action() + "?",
                "No. The chances are the same every time, whatever came before."));
        return questions;
    }

    private static Optional<Question> listing(Experiment experiment) {
        List<String> faces = experiment.faces().stream().distinct().toList();
        return experiment.steps().size() > 1 && faces.size() <= MOST_LISTED
                ? Optional.of(new Question(
                        "List all the ways that it can turn out. A table or a tree helps.", Words.and(faces) + "."))
                : Optional.empty();
    }

    private List<Question> about(Event success) {
        Tally.Pooled pooled = tally.pooled(success);
        int others = pooled.allWays() - pooled.ways();
        String chance = "What is the chance of " + success.phrase()
                + "? Is that impossible, unlikely, 50-50, likely or certain?";
        String fair = "One player wins on a success, and the other on anything else. Is that fair?";
        String ways = Words.count(pooled.ways(), "way") + " to win";
        String no = "No. The first has " + ways + ", and the other has " + Words.number(others) + ".";
        return List.of(
                new Question(
                        chance, TallyWords.chance(pooled) + ", which is " + likelihood(pooled.ways(), others) + "."),
                new Question(fair, others == pooled.ways() ? "Yes. Each has " + ways + "." : no));
    }

    private static String likelihood(int ways, int others) {
        if (ways == 0 || others == 0) {
            return ways == 0 ? "impossible" : "certain";
        }
        if (ways == others) {
            return "50-50";
        }
        return ways < others ? "unlikely" : "likely";
    }
}
