package potluck.report.tally;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import potluck.data.Fields;
import potluck.experiment.Experiment;
import potluck.experiment.ExperimentWords;
import potluck.experiment.Step;
import potluck.text.UserText;

/** An experiment as the lesson's screens draw it: its things, and the paths through them. */
public record ExperimentPage(Experiment experiment) {
    private static final int MOST_PATHS = 400;

    Fields fields() {
        ExperimentWords words = experiment.words();
        Fields asSteps = experiment.hasKnownChances()
                ? new Fields().put("steps", words.typedSteps()).putAll(words.measureOption())
                : new Fields().putAll(words.options());
        return new Fields()
                .put("options", new Fields().putAll(words.options()))
                .put("asSteps", asSteps)
                .put("steps", experiment.steps(), ExperimentPage::step)
                .put("paths", paths())
                .put("phrase", words.phrase())
                .put("secretPhrase", words.secretPhrase())
                .put("action", words.action())
                .put("instruction", words.instruction());
    }

    public static Fields step(Step step) {
        List<String> labels = step.labels();
        Map<String, Integer> branches = new LinkedHashMap<>();
        step.ways().forEach(part -> branches.merge(labels.get(part), 1, Integer::sum));
        return new Fields()
                .put("kind", UserText.name(step.kind()))
                .put(
                        "parts",
                        step.parts(),
                        part -> new Fields().put("label", part.label()).put("size", part.size()))
                .put("ways", step.ways().size())
                .put(
                        "branches",
                        List.copyOf(branches.entrySet()),
                        branch -> new Fields().put("label", branch.getKey()).put("ways", branch.getValue()));
    }

    /** The ways that show the same labels make one path. */
    private List<Fields> paths() {
        List<List<String>> ways = experiment.labelsOfWays();
        Map<List<String>, Integer> firstWays = new LinkedHashMap<>();
        for (int way = 0; way < ways.size() && firstWays.size() <= MOST_PATHS; way++) {
            firstWays.putIfAbsent(ways.get(way), way);
        }
        if (!experiment.hasKnownChances() || firstWays.size() > MOST_PATHS) {
            return List.of();
        }
        return firstWays.entrySet().stream()
                .map(path -> new Fields()
                        .put("labels", path.getKey())
                        .put("ways", Collections.frequency(ways, path.getKey()))
                        .put("outcome", experiment.outcomeOf(path.getValue())))
                .toList();
    }
}
