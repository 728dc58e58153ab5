package potluck.report.tally;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import potluck.experiment.Event;
import potluck.experiment.Experiment;
import potluck.experiment.Path;
import potluck.experiment.Question;
import potluck.experiment.Step;
import potluck.tally.Tally;
import potluck.text.Sentence;

/** The questions of a worksheet, with the answers for its key. */
record WorksheetQuestions(Tally tally, Experiment experiment, Optional<Event> event) {
    /** A student can draw a tree with this many paths. */
    private static final int MOST_PATHS = 12;

    List<Question> all() {
        List<Question> questions = new ArrayList<>();
        if (experiment.hasKnownChances()) {
            tree().ifPresent(questions::add);
            event.map(this::chance).ifPresent(questions::add);
            event.map(this::fair).ifPresent(questions::add);
            questions.add(experiment.question().orElseGet(this::likeliest));
            secondDraw().ifPresent(questions::add);
        } else {
            questions.add(estimate());
        }
        questions.add(pooling());
        questions.add(memory());
        return questions;
    }

    /** The tally's columns may name every path, so this asks for their chances. */
    private Optional<Question> tree() {
        List<Sentence> paths = Path.through(experiment.steps(), MOST_PATHS).stream()
                .map(path -> say("{path}: {chance}", path.name(), path.ways() + "/" + experiment.allWays()))
                .toList();
        Sentence text = say("Draw a tree diagram. Write the chance on each branch, and at the end of each path.");
        return experiment.steps().size() > 1 && !paths.isEmpty()
                ? Optional.of(new Question("tree", text, say("{paths:; }.", paths)))
                : Optional.empty();
    }

    private Question chance(Event success) {
        Sentence text = say(
                "What is the chance of getting {event}? Is that impossible, unlikely, 50-50, likely or certain?",
                success.phrase());
        return new Question("chance", text, likelihood(tally.pooled(success)));
    }

    private static Sentence likelihood(Tally.Pooled pooled) {
        Sentence chance = TallyWords.chance(pooled);
        long others = pooled.allWays() - pooled.ways();
        if (pooled.ways() == 0) {
            return say("{chance}, which is impossible.", chance);
        }
        if (others == 0) {
            return say("{chance}, which is certain.", chance);
        }
        if (others == pooled.ways()) {
            return say("{chance}, which is 50-50.", chance);
        }
        return pooled.ways() < others
                ? say("{chance}, which is unlikely.", chance)
                : say("{chance}, which is likely.", chance);
    }

    private Question fair(Event success) {
        long ways = success.sum(experiment.ways());
        long others = experiment.allWays() - ways;
        return new Question(
                "fair",
                say("One player wins on a success, and the other on anything else. Is that fair?"),
                ways == others
                        ? say("Yes. Each has {ways|# way|# ways} to win.", ways)
                        : say(
                                "No. The first has {ways|# way|# ways} to win, and the other has {others}.",
                                ways,
                                others));
    }

    private Question likeliest() {
        return new Question(
                "likeliest",
                say("Which outcome is likeliest, and why?"),
                experiment.words().likeliest());
    }

    /** For the first bag that is drawn from twice in a row, unless all its counters are alike. */
    private Optional<Question> secondDraw() {
        List<Step> steps = experiment.steps();
        return IntStream.range(1, steps.size())
                .filter(i -> steps.get(i).out() == 1 || steps.get(i).equals(steps.get(i - 1)))
                .mapToObj(steps::get)
                .filter(step -> step.kind() == Step.Kind.BAG && step.branches().size() > 1)
                .findFirst()
                .map(step -> new Question(
                        "second-draw",
                        say("Does the first counter that you draw change the chances for the second? Why?"),
                        step.staysOut()
                                ? say("Yes. It stays out, so the bag has one fewer of its kind, and one fewer in all.")
                                : say("No. It is put back, so the bag is the same for both draws.")));
    }

    private Question estimate() {
        return new Question(
                "estimate",
                say("Use the class's counts to estimate the chance of each outcome. Are they equally likely?"),
                say(
                        "Divide each count by all the trials. Having {count|# outcome|# outcomes} does not make them equally likely.",
                        experiment.outcomes().size()));
    }

    private static Question pooling() {
        return new Question(
                "pooling",
                say("Which would you trust more to tell the chances: your own counts, or the whole class's? Why?"),
                say("The class's. As the trials add up, each share tends to come closer to its chance."));
    }

    private Question memory() {
        return new Question(
                "memory",
                say("An outcome has not come up for a long time. Is it more likely the next time you try?"),
                experiment.steps().stream().anyMatch(Step::staysOut)
                        ? say(
                                "No. Every trial starts with a full bag, so its chances are the same, whatever came before.")
                        : say("No. The chances are the same every time, whatever came before."));
    }
}
