package potluck.tally;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import potluck.engine.Seed;
import potluck.setup.Experiment;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * Reads what is to be tallied, from options and from requests alike.
 *
 * @param typed the text given for a key, if any
 */
public record TallyRequest(GameType type, Function<String, Optional<String>> typed) {
    /** For the whole class or, if "student" is given, for that one alone. */
    public Tally draw() {
        int trials = read("trials", text -> (int) UserText.count(text, Tally.MOST_TRIALS))
                .orElse(Tally.USUAL_TRIALS);
        Optional<Integer> size = read("students", text -> UserText.number(text, 1, Tally.MOST_STUDENTS));
        if ((long) trials * size.orElse(1) > Tally.MOST_TRIALS_IN_ALL) {
            throw new BadInputException(Words.count(size.orElse(1), "student") + " with " + Words.number(trials)
                            + " each is more than " + Words.number(Tally.MOST_TRIALS_IN_ALL) + " in all.")
                    .about("trials");
        }
        List<Integer> students = read(
                        "student", text -> List.of(UserText.number(text, 1, size.orElse(Tally.MOST_STUDENTS))))
                .orElseGet(
                        () -> IntStream.rangeClosed(1, size.orElse(1)).boxed().toList());
        return Tally.drawn(
                type, experiment(), read("seed", Seed::parse).orElseGet(Seed::unpredictable), trials, students);
    }

    public Tally pool(String counts) {
        for (String key : List.of("trials", "students", "student", "seed")) {
            if (typed.apply(key).isPresent()) {
                throw new BadInputException("Nothing is drawn when counts are given, so this cannot go with them.")
                        .about(key);
            }
        }
        Experiment experiment = experiment();
        return BadInputException.about("counts", () -> CountsFile.read(type, experiment, counts));
    }

    private Experiment experiment() {
        Setting<?> setting = type.spinnerOrDice();
        return read(setting.key(), type::experiment).orElseGet(() -> type.experiment(setting.classicText()));
    }

    private <T> Optional<T> read(String key, Function<String, T> reader) {
        Optional<String> text = typed.apply(key);
        return BadInputException.about(key, () -> text.map(reader));
    }
}
