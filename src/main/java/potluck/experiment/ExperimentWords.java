package potluck.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import potluck.text.UserText;
import potluck.text.Words;

/** An experiment as it is typed, and as it is told. */
public record ExperimentWords(Experiment experiment) {
    /** A label that seems to hold a size, as "green:9" and "9 green" do. */
    private static final String SIZED = ".+: ?\\d+%?|\\d+%? \\D+";

    private List<Step> steps() {
        return experiment.steps();
    }

    private boolean isBy(Measure measure) {
        return experiment.measure().equals(Optional.of(measure));
    }

    /** Dice that are tallied as the option for dice would have them. */
    private boolean isDiceSet() {
        int dice = experiment.diceCount();
        boolean isMeasuredAsDice =
                experiment.measure().map(Measure.By.class::isInstance).orElse(dice == 1);
        return dice >= 1 && dice <= DiceSet.MOST_DICE && isMeasuredAsDice;
    }

    private boolean isPlainSpinner() {
        Step first = steps().get(0);
        return steps().size() == 1
                && first.isEven()
                && first.kind() != Step.Kind.BAG
                && experiment.measure().isEmpty();
    }

    /** The simplest options that give it, in order. The page keeps a class's counts under these. */
    public Map<String, String> options() {
        Map<String, String> options = new LinkedHashMap<>();
        if (!experiment.hasKnownChances()) {
            options.put("outcomes", String.join(",", experiment.outcomes()));
        } else if (isDiceSet()) {
            options.put(
                    "dice",
                    String.join(
                            ",",
                            steps().stream().map(die -> "" + die.parts().size()).toList()));
        } else if (isPlainSpinner()) {
            options.put("spinner", String.join(",", experiment.faces()));
        } else {
            options.put("steps", typedSteps());
        }
        if (!(isDiceSet() && isBy(Measure.By.TOTAL))) {
            options.putAll(measureOption());
        }
        return options;
    }

    /** Empty if there is no measure. */
    public Map<String, String> measureOption() {
        Measure measure = experiment.measure().orElse(null);
        if (measure instanceof Measure.HowMany howMany) {
            return Map.of("howMany", howMany.label());
        }
        return measure instanceof Measure.By by ? Map.of("by", UserText.name(by)) : Map.of();
    }

    public String typedSteps() {
        return String.join(
                " then ", runs(Step::parts, (step, times) -> step.typed() + (times > 1 ? " x" + times : "")));
    }

    /** Some words for each run of steps that are of one kind, and have the same details. */
    private List<String> runs(Function<Step, Object> details, BiFunction<Step, Integer, String> words) {
        List<String> runs = new ArrayList<>();
        Step first = steps().get(0);
        int times = 0;
        for (Step step : steps()) {
            if (step.kind() != first.kind() || !details.apply(step).equals(details.apply(first))) {
                runs.add(words.apply(first, times));
                first = step;
                times = 0;
            }
            times++;
        }
        runs.add(words.apply(first, times));
        return runs;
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
        if (isDiceSet()) {
            return dicePhrase() + (isBy(Measure.By.TOTAL) ? "" : measure);
        }
        return String.join(", then ", runs(contents::apply, (step, times) -> step.name(times) + contents.apply(step)))
                + measure;
    }

    private String dicePhrase() {
        List<Integer> sides = steps().stream().map(die -> die.parts().size()).toList();
        List<Integer> kinds = Experiment.distinct(sides).size() == 1 ? sides.subList(0, 1) : sides;
        return Words.NUMBERS.get(sides.size()) + (sides.size() == 1 ? " die" : " dice") + " with " + Words.and(kinds)
                + (kinds.equals(List.of(1)) ? " side" : " sides");
    }

    /** One go at the whole experiment: a "toss", "roll", "spin" or "draw" if that fits every step, or else a "trial". */
    public String action() {
        List<Step.Kind> kinds =
                Experiment.distinct(steps().stream().map(Step::kind).toList());
        return kinds.size() == 1 ? kinds.get(0).action : "trial";
    }

    /** How a student makes one trial, and what they tally of it. */
    public String instruction() {
        if (!experiment.hasKnownChances()) {
            return "Try it for real, and tally how it comes up: " + Words.or(experiment.outcomes()) + ".";
        }
        List<String> deeds = runs(
                Step::kind,
                (step, times) -> step.kind() == Step.Kind.BAG
                        ? "draw a counter from " + (times > 1 ? "each of " : "") + step.name(times) + " and put it back"
                        : step.kind().action + " " + step.name(times));
        String plainly = steps().size() == 1 ? "Tally what comes up." : "Tally what they show, in that order.";
        boolean isOneDie = steps().size() == 1 && isBy(Measure.By.TOTAL);
        String tally = experiment
                .measure()
                .filter(measure -> !isOneDie)
                .map(Measure::instruction)
                .orElse(plainly);
        return Words.capitalised(String.join(", then ", deeds)) + ". " + tally;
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
            String noun = by == Measure.By.HIGHEST ? "highest number" : UserText.name(by);
            return isKind ? named.replace("number", noun) : "a " + noun + " of " + named;
        }
        return named;
    }

    /** Whether somebody seems to have meant sizes, and got labels of one size each. */
    public boolean seemsToMeanSizes() {
        return steps().stream()
                .filter(Step::isEven)
                .anyMatch(step -> step.labels().stream().anyMatch(label -> label.matches(SIZED)));
    }

    /** Which outcome is likeliest, and why. */
    public String likeliest() {
        List<Integer> ways = experiment.ways();
        int most = Collections.max(ways);
        List<String> best = IntStream.range(0, ways.size())
                .filter(outcome -> ways.get(outcome) == most)
                .mapToObj(experiment.outcomes()::get)
                .toList();
        String share =
                Words.number(most) + " of the " + Words.count(experiment.faces().size(), "equally likely way") + ".";
        return best.size() == ways.size()
                ? "All are equally likely. Each comes up in " + share
                : Words.and(best) + (best.size() > 1 ? ". Each" : ". It") + " comes up in " + share;
    }
}
