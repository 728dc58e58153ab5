package potluck.experiment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import potluck.text.UserText;

/** An experiment as the options of a tally. */
public record TypedExperiment(Experiment experiment) {
    /** A number, or one word that the reader cannot take for anything else. */
    private static final String PLAIN_LABEL =
            "(?i)(?!(twice|then|etc|spun|rolled|tossed|drawn|[rbgyw]{3,})$)\\p{L}+|-?\\d+";

    /** Options that give it again, as steps if it has any. */
    public Map<String, String> asSteps() {
        if (!experiment.hasKnownChances()) {
            return Map.of("outcomes", String.join(",", experiment.outcomes()));
        }
        return withMeasure("steps", steps(TypedExperiment::parts));
    }

    /** The page keeps its work under these, so their spelling never changes, though it may not read back. */
    public Map<String, String> asKey() {
        List<Step> steps = experiment.steps();
        if (steps.isEmpty()) {
            return asSteps();
        }
        if (isDiceSet()) {
            String dice = joined(steps, die -> String.valueOf(die.parts().size()), ",");
            boolean isTotal = experiment.measure().orElse(Measure.By.TOTAL) == Measure.By.TOTAL;
            return isTotal ? Map.of("dice", dice) : withMeasure("dice", dice);
        }
        Step first = steps.get(0);
        if (steps.size() == 1
                && first.isEven()
                && first.kind() != Step.Kind.BAG
                && experiment.measure().isEmpty()) {
            return Map.of("spinner", String.join(",", first.labels()));
        }
        return withMeasure("steps", steps(step -> joined(step.parts(), TypedExperiment::inKey, ",")));
    }

    /** Dice that are tallied as the option for dice would have them. */
    private boolean isDiceSet() {
        int dice = experiment.diceCount();
        return dice > 0
                && experiment.measure().map(Measure.By.class::isInstance).orElse(dice == 1);
    }

    /** Spelled so that they are read back just as they are. */
    private static String parts(Step step) {
        if (step.isEven() && step.labels().stream().allMatch(label -> label.matches(PLAIN_LABEL))) {
            return String.join(",", step.labels());
        }
        int all = step.parts().stream().mapToInt(Step.Part::size).sum();
        String ofAll = step.parts().stream().anyMatch(part -> part.size() > Size.LARGEST) ? "/" + all : "";
        return joined(step.parts(), part -> Item.spelled(part.label()) + ":" + part.size() + ofAll, ",");
    }

    private static String inKey(Step.Part part) {
        boolean seemsSized = part.label().matches("(?i).*(:.*| [x\u00d7*] ?\\d+)");
        return part.size() == 1 && !seemsSized ? part.label() : part.label() + ":" + part.size();
    }

    private Map<String, String> withMeasure(String key, String text) {
        Map<String, String> options = new LinkedHashMap<>(Map.of(key, text));
        Measure measure = experiment.measure().orElse(null);
        if (measure instanceof Measure.HowMany howMany) {
            options.put("howMany", howMany.label());
        } else if (measure instanceof Measure.By by) {
            options.put("by", UserText.name(by));
        }
        return options;
    }

    private String steps(Function<Step, String> parts) {
        return joined(Run.in(experiment.steps()), run -> typed(run, parts), " then ");
    }

    private static String typed(Run run, Function<Step, String> parts) {
        Step step = run.step();
        String thing = switch (step.kind()) {
            case COIN -> "coin";
            case DIE -> step.ways() == Step.USUAL_SIDES ? "die" : "d" + step.ways();
            case SPINNER, BAG -> UserText.name(step.kind()) + " " + parts.apply(step);
        };
        return thing + (run.times() > 1 ? " x" + run.times() : "") + (step.staysOut() ? " without replacement" : "");
    }

    static <T> String joined(List<T> items, Function<T, String> text, String between) {
        return items.stream().map(text).collect(Collectors.joining(between));
    }
}
