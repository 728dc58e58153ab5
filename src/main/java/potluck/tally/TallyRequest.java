package potluck.tally;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.engine.Seed;
import potluck.experiment.Event;
import potluck.experiment.Experiment;
import potluck.setup.GameType;
import potluck.sheet.Student;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads what is to be tallied, from options and from requests alike. */
public record TallyRequest(Optional<GameType> game, Options options) {
    public static final List<String> DICE_OR_SPINNER = List.of("dice", "spinner");

    private static final List<String> OF_DRAWING = List.of("trials", "students", "student", "seed");

    /** The real counts or results, if their text is given, or else drawn trials. */
    public Tally tally() {
        return sheet().map(sheet -> sheet.tally(options.text("cells"))).orElseGet(this::draw);
    }

    public Optional<SheetRequest> sheet() {
        String key = options.text("counts").isPresent() ? "counts" : "results";
        return options.text(key).map(text -> new SheetRequest(key, text, experimentFor(key)));
    }

    private Experiment experimentFor(String source) {
        OF_DRAWING.forEach(key ->
                options.refuse(key, say("Nothing is drawn when counts are given, so this cannot go with them.")));
        Stream.of("counts", "results")
                .filter(key -> !key.equals(source))
                .forEach(key -> options.refuse(key, say("This cannot go with {key}.", source)));
        return experiment();
    }

    private Tally draw() {
        options.refuse(
                "outcomes", say("Nobody knows these chances, so nothing can be drawn. Give real counts or results."));
        return sample();
    }

    /**
     * Drawn trials for the whole class or, if "student" is given, for that one alone. Where nobody knows the chances,
     * it has no students.
     */
    public Tally sample() {
        options.refuse("cells", say("This goes with counts or results."));
        int trials = options.read("trials", text -> (int) UserText.count(text, Tally.MOST_TRIALS))
                .orElse(Tally.USUAL_TRIALS);
        Optional<Integer> size = options.read("students", text -> UserText.number(text, 1, Tally.MOST_STUDENTS));
        if ((long) trials * size.orElse(1) > Student.MOST_TRIALS_IN_ALL) {
            throw new BadInputException(say(
                            "{students} students with {trials} trials each is more than {most} in all.",
                            size.orElse(1),
                            trials,
                            Student.MOST_TRIALS_IN_ALL))
                    .about("trials");
        }
        Optional<Integer> one =
                options.read("student", text -> UserText.number(text, 1, size.orElse(Tally.MOST_STUDENTS)));
        List<Integer> students = one.map(List::of)
                .orElse(IntStream.rangeClosed(1, size.orElse(1)).boxed().toList());
        Experiment experiment = experiment();
        Seed seed = options.read("seed", Seed::parse).orElseGet(Seed::unpredictable);
        return Tally.drawn(experiment, seed, trials, experiment.hasKnownChances() ? students : List.of());
    }

    public Optional<Event> event(Experiment experiment) {
        return options.read("event", text -> Event.parse(text, experiment));
    }

    public Experiment experiment() {
        return new ExperimentRequest(game, options).experiment();
    }
}
