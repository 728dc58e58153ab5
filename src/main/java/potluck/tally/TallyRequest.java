package potluck.tally;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.engine.Seed;
import potluck.setup.DiceSet;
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
public record TallyRequest(Optional<GameType> game, Function<String, Optional<String>> typed) {
    public static final List<String> DICE_OR_SPINNER = List.of("dice", "spinner");

    private static final List<String> OF_DRAWING = List.of("trials", "students", "student", "seed");

    /** The real counts or results, if their text is given, or else drawn trials. */
    public Tally tally() {
        return sheet().map(SheetRequest::tallyOrHint).orElseGet(this::draw);
    }

    public Optional<SheetRequest> sheet() {
        String key = typed.apply("counts").isPresent() ? "counts" : "results";
        return typed.apply(key).map(text -> SheetRequest.ofText(key, text, experimentFor(key), typed.apply("cells")));
    }

    /** Each row is a name and then a count for each outcome. */
    public SheetRequest grid(List<List<String>> rows) {
        return SheetRequest.ofGrid(rows, experimentFor("grid"), typed.apply("cells"));
    }

    private Experiment experimentFor(String source) {
        OF_DRAWING.forEach(key -> refuse(key, "Nothing is drawn when counts are given, so this cannot go with them."));
        Stream.of("counts", "results")
                .filter(key -> !key.equals(source))
                .forEach(key -> refuse(key, "This cannot go with " + source + "."));
        return experiment();
    }

    /** For the whole class or, if "student" is given, for that one alone. */
    private Tally draw() {
        refuse("cells", "This goes with counts or results.");
        int trials = read("trials", text -> (int) UserText.count(text, Tally.MOST_TRIALS))
                .orElse(Tally.USUAL_TRIALS);
        Optional<Integer> size = read("students", text -> UserText.number(text, 1, Tally.MOST_STUDENTS));
        if ((long) trials * size.orElse(1) > Tally.MOST_TRIALS_IN_ALL) {
            throw new BadInputException(Words.count(size.orElse(1), "student") + " with " + Words.number(trials)
                            + " each is more than " + Words.number(Tally.MOST_TRIALS_IN_ALL) + " in all.")
                    .about("trials");
        }
        Optional<Integer> one = read("student", text -> UserText.number(text, 1, size.orElse(Tally.MOST_STUDENTS)));
        List<Integer> students = one.map(List::of).orElse(Line.range(1, size.orElse(1) + 1));
        return Tally.drawn(experiment(), read("seed", Seed::parse).orElseGet(Seed::unpredictable), trials, students);
    }

    public Optional<Event> event(Experiment experiment) {
        return read("event", text -> Event.parse(text, experiment.outcomes()));
    }

    private Experiment experiment() {
        Experiment plain = game.map(this::ofGame).orElseGet(this::ofNoGame);
        return read("by", text -> by(UserText.choice(text, List.of(DiceSet.Rule.values())), plain))
                .orElse(plain);
    }

    private Experiment ofGame(GameType type) {
        Setting<?> setting = type.spinnerOrDice();
        DICE_OR_SPINNER.stream()
                .filter(key -> !key.equals(setting.key()))
                .forEach(key -> refuse(key, type.title() + " has no " + key + ". Leave out the game."));
        return read(setting.key(), type::experiment).orElseGet(() -> type.experiment(setting.classicText()));
    }

    private Experiment ofNoGame() {
        typed.apply("dice").ifPresent(dice -> refuse("spinner", "Give dice or a spinner, not both."));
        return read("dice", text -> DiceSet.parse(text).experiment())
                .or(() -> read("spinner", Experiment::ofLabels))
                .orElseThrow(() -> new BadInputException("Name a game, or give dice or a spinner.").about("game"));
    }

    private static Experiment by(DiceSet.Rule rule, Experiment plain) {
        DiceSet dice = plain.dice().orElseThrow(() -> new BadInputException("This is for dice, not for a spinner."));
        return rule == dice.rule() ? plain : new DiceSet(dice.sides(), rule).experiment();
    }

    private void refuse(String key, String reason) {
        if (typed.apply(key).isPresent()) {
            throw new BadInputException(reason).about(key);
        }
    }

    private <T> Optional<T> read(String key, Function<String, T> reader) {
        Optional<String> text = typed.apply(key);
        return BadInputException.about(key, () -> text.map(reader));
    }
}
