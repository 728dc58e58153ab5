package potluck.experiment;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import potluck.text.UserText;
import potluck.text.Words;

/** An experiment as it is told. */
public record ExperimentWords(Experiment experiment) {
    private List<Step> steps() {
        return experiment.steps();
    }

    private boolean isBy(Measure measure) {
        return experiment.measure().equals(Optional.of(measure));
    }

    /** Such as "three coins, by how many show heads". */
    public String phrase() {
        return phrase(Step::contents);
    }

    /** The same, without what is in a bag or on a spinner. */
    public String secretPhrase() {
        return phrase(step -> step.kind() == Step.Kind.DIE ? step.contents() : "");
    }

    private String phrase(Function<Step, String> contents) {
        if (!experiment.hasKnownChances()) {
            return "something that comes up " + Words.or(experiment.outcomes());
        }
        String measure = experiment.measure().map(Measure::phrase).orElse("");
        if (experiment.typed().isDiceSet()) {
            return dicePhrase() + (isBy(Measure.By.TOTAL) ? "" : measure);
        }
        return TypedExperiment.joined(
                        Run.in(steps(), contents::apply), run -> phrase(run, contents.apply(run.step())), ", then ")
                + measure;
    }

    private static String phrase(Run run, String contents) {
        Step step = run.step();
        if (step.kind() != Step.Kind.BAG || run.times() == 1) {
            return step.name(run.times()) + contents;
        }
        return Step.inWords(run.times()) + " draws from a bag" + contents
                + (step.staysOut() ? ", not put back" : ", each put back");
    }

    private String dicePhrase() {
        List<Integer> sides = steps().stream().map(die -> die.parts().size()).toList();
        List<Integer> kinds = Experiment.distinct(sides).size() == 1 ? sides.subList(0, 1) : sides;
        return Step.inWords(sides.size()) + (sides.size() == 1 ? " die" : " dice") + " with " + Words.and(kinds)
                + (kinds.equals(List.of(1)) ? " side" : " sides");
    }

    /** One go at the whole experiment: a "toss", "roll", "spin" or "draw" if that fits every step, or else a "trial". */
    public String action() {
        List<Step.Kind> kinds =
                Experiment.distinct(steps().stream().map(Step::kind).toList());
        boolean hasSeveralDraws = kinds.contains(Step.Kind.BAG) && steps().size() > 1;
        return kinds.size() == 1 && !hasSeveralDraws ? kinds.get(0).action : "trial";
    }

    /** How a student makes one trial, and what they tally of it. */
    public String instruction() {
        if (!experiment.hasKnownChances()) {
            return "Try it for real, and tally how it comes up: " + Words.or(experiment.outcomes()) + ".";
        }
        List<String> deeds = Run.in(steps(), step -> step.kind() == Step.Kind.BAG ? step.parts() : step.kind()).stream()
                .map(ExperimentWords::deed)
                .toList();
        String plainly = steps().size() == 1 ? "Tally what comes up." : "Tally what they show, in that order.";
        boolean isOneDie = steps().size() == 1 && isBy(Measure.By.TOTAL);
        String tally = experiment
                .measure()
                .filter(measure -> !isOneDie)
                .map(Measure::instruction)
                .orElse(plainly);
        return Words.capitalised(String.join(", then ", deeds)) + ". " + tally;
    }

    private static String deed(Run run) {
        if (run.step().kind() != Step.Kind.BAG) {
            return run.step().kind().action + " " + run.step().name(run.times());
        }
        if (run.times() == 1) {
            return "draw a counter from a bag and put it back";
        }
        String counters = "draw " + Step.inWords(run.times()) + " counters from a bag, one at a time, ";
        return counters
                + (run.step().staysOut()
                        ? "and keep them out until the last is drawn"
                        : "and put each back before the next");
    }

    /** Some outcomes, such as "2 or 3", with what they are: "heads 2 or 3 times", or "a total of 2 or 3". */
    public String outcome(String named) {
        Measure measure = experiment.measure().orElse(null);
        boolean isKind = named.endsWith("number");
        if (measure instanceof Measure.HowMany howMany) {
            return switch (named) {
                case "0" -> "no " + howMany.label();
                case "1" -> howMany.label() + " once";
                default -> howMany.label() + " " + named + (isKind ? " of times" : " times");
            };
        }
        if (measure instanceof Measure.By by && steps().size() > 1) {
            String noun = UserText.name(by) + (by == Measure.By.HIGHEST || by == Measure.By.LOWEST ? " number" : "");
            return isKind ? named.replace("number", noun) : "a " + noun + " of " + named;
        }
        return named;
    }

    /** Which outcome is likeliest, and why. */
    public String likeliest() {
        List<Long> ways = experiment.ways();
        long most = Collections.max(ways);
        List<String> best = IntStream.range(0, ways.size())
                .filter(outcome -> ways.get(outcome) == most)
                .mapToObj(experiment.outcomes()::get)
                .toList();
        String share = Words.number(most) + " of the " + Words.count(experiment.allWays(), "equally likely way") + ".";
        return best.size() == ways.size()
                ? "All are equally likely. Each comes up in " + share
                : Words.and(best) + (best.size() > 1 ? ". Each" : ". It") + " comes up in " + share;
    }
}
