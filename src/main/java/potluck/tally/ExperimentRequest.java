package potluck.tally;

import java.util.List;
import java.util.Optional;
import potluck.experiment.DiceSet;
import potluck.experiment.Experiment;
import potluck.experiment.Measure;
import potluck.experiment.Step;
import potluck.experiment.StepsReader;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads what is tried, and what is tallied of it. */
public record ExperimentRequest(Optional<GameType> game, Options options) {
    /** Each of these says what is tried. */
    public static final List<String> THINGS = List.of("dice", "spinner", "steps", "outcomes");

    Experiment experiment() {
        List<String> given = THINGS.stream().filter(options::has).toList();
        if (game.isEmpty() && given.size() > 1) {
            options.refuse(given.get(1), "Give " + given.get(0) + " or " + given.get(1) + ", not both.");
        }
        if (game.isEmpty() && options.has("steps")) {
            // Steps with too many outcomes of their own may have few enough when they are measured.
            List<Step> steps = options.read("steps", ExperimentRequest::steps).orElseThrow();
            return measured(steps).orElseGet(() -> BadInputException.about("steps", () -> Experiment.of(steps)));
        }
        Experiment plain = game.map(this::ofGame).orElseGet(this::ofNoGame);
        return measured(plain.steps())
                .filter(measured -> !measured.measure().equals(plain.measure()))
                .orElse(plain);
    }

    private static List<Step> steps(String typed) {
        List<Step> steps = StepsReader.steps(typed);
        Experiment.checkWays(steps);
        return steps;
    }

    private Experiment ofGame(GameType type) {
        Setting<?> setting = type.spinnerOrDice();
        THINGS.stream()
                .filter(key -> !key.equals(setting.key()))
                .forEach(key -> options.refuse(key, type.title() + " has no " + key + ". Leave out the game."));
        return options.read(setting.key(), type::experiment).orElseGet(() -> type.experiment(setting.classicText()));
    }

    private Experiment ofNoGame() {
        return options.read("dice", text -> DiceSet.parse(text).experiment())
                .or(() -> options.read("spinner", Experiment::ofLabels))
                .or(() -> options.read("outcomes", Experiment::ofUnknownChances))
                .orElseThrow(() -> new BadInputException("Name a game, or give dice, a spinner, steps or outcomes.")
                        .about("game"));
    }

    /** Empty if no measure is asked for. */
    private Optional<Experiment> measured(List<Step> steps) {
        if (steps.isEmpty()) {
            List.of("by", "howMany").forEach(key -> options.refuse(key, "Outcomes are tallied just as they are."));
        }
        if (options.has("by")) {
            options.refuse("howMany", "Tally by a rule, or how many show a label, but not both.");
        }
        return options.read("by", text -> Experiment.of(steps, UserText.choice(text, List.of(Measure.By.values()))))
                .or(() -> options.read("howMany", text -> Experiment.of(steps, Measure.HowMany.among(steps, text))));
    }
}
