package potluck.tally;

import static potluck.text.Sentence.say;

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
            options.refuse(given.get(1), say("Give {keys:or}, not both.", given.subList(0, 2)));
        }
        if (game.isPresent()) {
            Experiment plain = ofGame(game.get());
            return measured(plain.steps())
                    .filter(measured -> !measured.measure().equals(plain.measure()))
                    .orElse(plain);
        }
        if (given.isEmpty()) {
            throw new BadInputException(say("Name a game, or give dice, a spinner, steps or outcomes.")).about("game");
        }
        String key = given.get(0);
        List<Step> steps = options.read(key, text -> Experiment.checkWays(steps(key, text)))
                .orElseThrow();
        // Steps with too many outcomes of their own may have few enough when they are measured.
        return measured(steps)
                .or(() -> options.read(key, text -> plain(key, text, steps)))
                .orElseThrow();
    }

    private static List<Step> steps(String key, String typed) {
        return switch (key) {
            case "dice" -> DiceSet.parse(typed).steps();
            case "spinner" -> List.of(StepsReader.spinner(typed));
            case "steps" -> StepsReader.steps(typed);
            default -> List.of();
        };
    }

    private static Experiment plain(String key, String typed, List<Step> steps) {
        return switch (key) {
            case "dice" -> Experiment.of(steps, Measure.By.TOTAL);
            case "outcomes" -> Experiment.ofUnknownChances(typed);
            default -> Experiment.of(steps);
        };
    }

    private Experiment ofGame(GameType type) {
        Setting<?> setting = type.spinnerOrDice();
        THINGS.stream()
                .filter(key -> !key.equals(setting.key()))
                .forEach(
                        key -> options.refuse(key, say("{game} has no {key}. Leave out the game.", type.title(), key)));
        return options.read(setting.key(), type::experiment).orElseGet(() -> type.experiment(setting.classicText()));
    }

    /** Empty if no measure is asked for. */
    private Optional<Experiment> measured(List<Step> steps) {
        if (steps.isEmpty()) {
            List.of("by", "howMany").forEach(key -> options.refuse(key, say("Outcomes are tallied just as they are.")));
        }
        if (options.has("by")) {
            options.refuse("howMany", say("Tally by a rule, or how many show a label, but not both."));
        }
        return options.read("by", text -> Experiment.of(steps, UserText.choice(text, List.of(Measure.By.values()))))
                .or(() -> options.read("howMany", text -> Experiment.of(steps, Measure.HowMany.among(steps, text))));
    }
}
