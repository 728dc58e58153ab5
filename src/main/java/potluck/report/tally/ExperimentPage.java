package potluck.report.tally;

import potluck.data.Fields;
import potluck.experiment.Experiment;
import potluck.experiment.ExperimentWords;
import potluck.experiment.Path;
import potluck.experiment.Step;
import potluck.text.UserText;

/** An experiment as the lesson's screens draw it: its things, and the paths through them. */
public record ExperimentPage(Experiment experiment) {
    private static final int MOST_PATHS = 400;

    Fields fields() {
        ExperimentWords words = experiment.words();
        return new Fields()
                .put("options", experiment.typed().asKey())
                .put("asSteps", experiment.typed().asSteps())
                .put("steps", experiment.steps(), ExperimentPage::step)
                .put("paths", Path.through(experiment.steps(), MOST_PATHS), this::path)
                .put("phrase", words.phrase())
                .put("secretPhrase", words.secretPhrase())
                .put("action", words.action())
                .put("instruction", words.instruction());
    }

    public static Fields step(Step step) {
        return new Fields()
                .put("kind", UserText.name(step.kind()))
                .put(
                        "parts",
                        step.parts(),
                        part -> new Fields().put("label", part.label()).put("size", part.size()))
                .put("ways", step.ways())
                .put("staysOut", step.staysOut())
                .put("out", step.out());
    }

    private Fields path(Path path) {
        return new Fields()
                .put("labels", path.labels())
                .put("branches", path.branches())
                .put("ways", path.ways())
                .put("outcome", experiment.outcomeOf(path.labels()));
    }
}
