package potluck.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Samples;
import potluck.engine.Seed;
import potluck.experiment.DiceSet;
import potluck.experiment.Event;
import potluck.experiment.Experiment;
import potluck.experiment.StepsReader;
import potluck.setup.GameType;
import potluck.setup.Seating;
import potluck.setup.Setup;

/** Any text gives a value or a clear refusal, and never another exception. */
class ReadersFuzzTest {
    private static final List<String> PIECES = List.of(
            "0",
            "1",
            "2",
            "6",
            "40",
            "999999999999999999999",
            "-",
            "+",
            ".",
            "e",
            "d",
            "D",
            ":",
            ",",
            ";",
            " ",
            "_",
            "bird",
            "dog",
            "spill",
            "true",
            "one",
            "c",
            "，",
            "２",
            "٨",
            "𝟘",
            "\u200B",
            "\u3164",
            "\uFEFF",
            "\u00A0",
            "\n",
            "\0",
            "\033",
            "\uD800",
            "İ",
            "ß",
            "🍒",
            "'",
            "%s",
            "\\",
            "$1",
            "%",
            "/",
            "\"",
            " x2",
            " then ",
            " and ",
            " without replacement",
            "same",
            "coin");

    static List<Function<String, Object>> readers() {
        List<Function<String, Object>> readers = new ArrayList<>(
                List.of(Seed::parse, Seating::parse, Samples.CATALOG::find, text -> UserText.count(text, 1_000)));
        readers.addAll(List.of(StepsReader::steps, StepsReader::spinner, DiceSet::parse, Experiment::ofUnknownChances));
        readers.add(text -> Experiment.of(StepsReader.steps("bag " + text)));
        readers.add(text -> Experiment.of(StepsReader.steps("spinner a:1" + text)));
        for (String steps : List.of("die", "bag bird,dog x2")) {
            Experiment experiment = Experiment.of(StepsReader.steps(steps));
            readers.add(text -> Event.parse(text, experiment));
        }
        for (GameType type : Samples.CATALOG.types()) {
            Setup setup = Setup.of(type);
            readers.add(setup::withPlayers);
            readers.add(setup.rules().device()::find);
            type.settings()
                    .forEach(setting ->
                            readers.add(text -> setup.withTyped(setting, text).rules()));
        }
        return readers;
    }

    @Test
    void anyTextGivesAValueOrARefusalThatIsSafeToPrint() {
        Random random = new Random(1);
        for (Function<String, Object> reader : readers()) {

            for (int i = 0; i < 1_500; i++) {
                String text = random.ints(random.nextInt(6), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining());
                try {
                    assertThat(reader.apply(text)).isNotNull();
                } catch (BadInputException refusal) {
                    assertThat(refusal.reason()).as(text).matches(".{10,}[.?]");
                    assertThat(refusal.reason()).isEqualTo(UserText.escaped(refusal.reason()));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"１０００,1000", "٨,8", "−5,-5", "'\u3000７ ',7", "+0,0"})
    void digitsOfEveryScriptAreNumbers(String typed, long number) {
        assertThat(UserText.wholeNumber(typed)).hasValue(number);
    }
}
