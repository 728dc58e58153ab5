package potluck.experiment;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import potluck.text.Sentence;
import potluck.text.UserText;

/** An experiment as it is told. Each label is a value of its own, so that the page can translate Potluck's. */
public record ExperimentWords(Experiment experiment) {
    /** One go at the whole experiment. */
    private enum Action {
        TOSS,
        ROLL,
        SPIN,
        DRAW,
        TRIAL
    }

    private List<Step> steps() {
        return experiment.steps();
    }

    /** A keyword, by which the page chooses its own sentences. */
    public String action() {
        return UserText.name(kindOfAction());
    }

    /** Several coins are one toss, but several draws are not one draw. */
    private Action kindOfAction() {
        List<Step.Kind> kinds =
                Experiment.distinct(steps().stream().map(Step::kind).toList());
        if (kinds.size() != 1) {
            return Action.TRIAL;
        }
        return switch (kinds.get(0)) {
            case COIN -> Action.TOSS;
            case DIE -> Action.ROLL;
            case SPINNER -> Action.SPIN;
            case BAG -> steps().size() == 1 ? Action.DRAW : Action.TRIAL;
        };
    }

    /** Such as "72 rolls". */
    public Sentence trials(long count) {
        return switch (kindOfAction()) {
            case TOSS -> say("{count|# toss|# tosses}", count);
            case ROLL -> say("{count|# roll|# rolls}", count);
            case SPIN -> say("{count|# spin|# spins}", count);
            case DRAW -> say("{count|# draw|# draws}", count);
            case TRIAL -> say("{count|# trial|# trials}", count);
        };
    }

    /** Such as "3 coins, counting heads". */
    public Sentence phrase() {
        return phrase(Run.in(steps()), ExperimentWords::things);
    }

    /** The same, without what is in a bag or on a spinner. */
    public Sentence secretPhrase() {
        return phrase(runsBesides(Step.Kind.SPINNER), ExperimentWords::secretThings);
    }

    /** Neighbours of these kinds make one run, whatever their parts. */
    private List<Run> runsBesides(Step.Kind... kinds) {
        return Run.in(steps(), step -> List.of(kinds).contains(step.kind()) ? List.of() : step.parts());
    }

    private Sentence phrase(List<Run> runs, Function<Run, Sentence> words) {
        if (!experiment.hasKnownChances()) {
            return say("a real experiment with the outcomes {outcomes}", experiment.outcomes());
        }
        Sentence things = runs.stream()
                .map(words)
                .reduce((first, next) -> say("{first}, then {next}", first, next))
                .orElseThrow();
        Measure measure = experiment.tallied().orElse(null);
        if (measure instanceof Measure.By by) {
            return switch (by) {
                case TOTAL -> say("{things}, added up", things);
                case DIFFERENCE -> say("{things}, highest minus lowest", things);
                case PRODUCT -> say("{things}, multiplied", things);
                case HIGHEST -> say("{things}, taking the highest", things);
                case LOWEST -> say("{things}, taking the lowest", things);
            };
        }
        return measure instanceof Measure.HowMany howMany
                ? say("{things}, counting {label}", things, howMany.label())
                : things;
    }

    private static Sentence things(Run run) {
        return switch (run.step().kind()) {
            case COIN, DIE -> secretThings(run);
            case SPINNER -> say("{count|a spinner|# spinners} with {parts}", run.times(), parts(run.step()));
            case BAG -> draws(run, say("a bag of {parts}", parts(run.step())));
        };
    }

    private static Sentence secretThings(Run run) {
        return switch (run.step().kind()) {
            case COIN -> say("{count|a coin|# coins}", run.times());
            case DIE ->
                say(
                        "{count|a die|# dice} with {sides|# side|# sides}",
                        run.times(),
                        run.step().ways());
            case SPINNER -> say("{count|a spinner|# spinners}", run.times());
            case BAG -> draws(run, say("a bag"));
        };
    }

    private static Sentence draws(Run run, Sentence bag) {
        if (run.times() == 1) {
            return bag;
        }
        return run.step().staysOut()
                ? say("{count} draws from {bag}, not put back", run.times(), bag)
                : say("{count} draws from {bag}, each put back", run.times(), bag);
    }

    private static List<?> parts(Step step) {
        return step.isEven()
                ? step.labels()
                : step.parts().stream().map(part -> part(part, step.kind())).toList();
    }

    private static Sentence part(Step.Part part, Step.Kind kind) {
        if (kind == Step.Kind.SPINNER) {
            return say("{size|# part|# parts} {label}", part.size(), part.label());
        }
        return UserText.wholeNumber(part.label()).isPresent()
                ? say("{size} marked {label}", part.size(), part.label())
                : say("{size} {label}", part.size(), part.label());
    }

    /** How a student makes one trial, and what they tally of it. */
    public Sentence instruction() {
        if (!experiment.hasKnownChances()) {
            return say("Try it for real, and tally how it comes up: {outcomes:or}.", experiment.outcomes());
        }
        List<Sentence> sentences = new ArrayList<>();
        runsBesides(Step.Kind.SPINNER, Step.Kind.DIE).forEach(run -> sentences.add(deed(run)));
        sentences.add(whatToTally());
        return Sentence.paragraph(sentences);
    }

    private static Sentence deed(Run run) {
        return switch (run.step().kind()) {
            case COIN -> say("Toss {count|a coin|# coins}.", run.times());
            case DIE -> say("Roll {count|a die|# dice}.", run.times());
            case SPINNER -> say("Spin {count|a spinner|# spinners}.", run.times());
            case BAG -> drawing(run);
        };
    }

    private static Sentence drawing(Run run) {
        if (run.times() == 1) {
            return say("Draw a counter from a bag, and put it back.");
        }
        return run.step().staysOut()
                ? say(
                        "Draw {count} counters from a bag, one at a time. Keep them out until you have them all, and then put them back.",
                        run.times())
                : say(
                        "Draw {count} counters from a bag, one at a time. Put each back before you draw the next.",
                        run.times());
    }

    private Sentence whatToTally() {
        Measure measure = experiment.tallied().orElse(null);
        if (measure instanceof Measure.By by) {
            return switch (by) {
                case TOTAL -> say("Add the numbers, and tally the total.");
                case DIFFERENCE -> say("Take the lowest number from the highest, and tally that difference.");
                case PRODUCT -> say("Multiply the numbers, and tally that product.");
                case HIGHEST -> say("Tally the highest number.");
                case LOWEST -> say("Tally the lowest number.");
            };
        }
        if (measure instanceof Measure.HowMany howMany) {
            return say("Count how many times you get {label}, and tally that number.", howMany.label());
        }
        return steps().size() == 1 ? say("Tally what comes up.") : say("Tally what they show, in that order.");
    }

    /** Which outcome is likeliest, and why. */
    public Sentence likeliest() {
        List<Long> ways = experiment.ways();
        long most = Collections.max(ways);
        long all = experiment.allWays();
        List<String> best = IntStream.range(0, ways.size())
                .filter(outcome -> ways.get(outcome) == most)
                .mapToObj(experiment.outcomes()::get)
                .toList();
        if (best.size() == ways.size()) {
            return say("All are equally likely. Each comes up in {most} of {all|# way|# ways}.", most, all);
        }
        return say(
                "{best}. {count|It|Each} comes up in {most} of the {all} equally likely ways.",
                best,
                best.size(),
                most,
                all);
    }
}
