package potluck.games.spinner;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import potluck.engine.Device;
import potluck.experiment.Experiment;
import potluck.setup.Setting;
import potluck.setup.ValueType;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.UserText;
import potluck.text.Words;

/** Equally likely sections. */
public record Spinner(List<Section> sections) implements Device {
    public static final Spinner CLASSIC = of(4, Section.BIRD, Section.DOG, Section.SPILL);

    /** What the page offers for a section. Any other can be typed. */
    private static final List<String> USUAL_SECTIONS =
            List.of("0", "1", "2", "3", "4", "5", "6", "bird", "dog", "spill");

    /** The numbers from 1 to the highest, and then the others. */
    public static Spinner of(int highest, Section... others) {
        return new Spinner(Stream.concat(IntStream.rangeClosed(1, highest).mapToObj(Section::pick), Stream.of(others))
                .toList());
    }

    /** A game's spinner, given the help that names its sections. */
    public static Setting<Spinner> setting(Function<String, Spinner> parser, Spinner classic, Sentence help) {
        ValueType<Spinner> type = new ValueType<>(
                ValueType.Shape.WORDS,
                1,
                Experiment.MOST_SECTIONS,
                USUAL_SECTIONS,
                (typed, setup) -> parser.apply(typed),
                Spinner::labels);
        return Setting.of("spinner", type, classic)
                .label(say("Spinner"), help)
                .phrase(spinner -> say(
                        "a spinner with {sections}",
                        spinner.sections.stream().map(Section::inWords).toList()));
    }

    public static Spinner parse(String typed) {
        List<String> items = UserText.words(typed);
        Experiment.checkSections(items.size());
        return new Spinner(items.stream().map(Section::named).toList());
    }

    @Override
    public int outcomes() {
        return sections.size();
    }

    @Override
    public String action() {
        return "spin";
    }

    @Override
    public String label(int outcome) {
        return section(outcome).label();
    }

    public Section section(int outcome) {
        return sections.get(outcome);
    }

    /** A plain "bird" will do where there is only one kind of bird. */
    @Override
    public int find(String typed) {
        int exact = Section.parse(typed).map(sections::indexOf).orElse(-1);
        if (exact >= 0) {
            return exact;
        }
        List<String> kinds = labels().stream().distinct().toList();
        List<String> alike = kinds.stream()
                .filter(kind -> kind.startsWith(UserText.word(typed) + ":"))
                .toList();
        if (alike.size() != 1) {
            throw new BadInputException(
                    say("{typed} is not on the spinner, which has {sections}.", UserText.quote(typed), kinds));
        }
        return labels().indexOf(alike.get(0));
    }

    public List<String> labels() {
        return sections.stream().map(Section::label).toList();
    }

    public Experiment experiment() {
        long picking = sections.stream().filter(Section::picksSome).count();
        String chance = Words.shortFraction(BigFraction.of(picking, outcomes()));
        return Experiment.ofSpinner(labels())
                .withQuestion(
                        say("In the game, a number picks cherries. What is the chance that one spin picks some?"),
                        say("{chance}: that is {picking} of the {sections} sections.", chance, picking, outcomes()));
    }
}
