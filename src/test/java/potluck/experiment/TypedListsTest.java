package potluck.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.text.BadInputException;

/** A spinner or a bag is read as it was meant, or refused. */
class TypedListsTest {
    private static String respelled(List<Step> steps) {
        return Experiment.of(steps, new Measure.HowMany("")).typed().asSteps().get("steps");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            spinner rain 40%, dry 60%               | spinner rain:40,dry:60
            spinner 40% rain, 60 % dry              | spinner rain:40,dry:60
            spinner rain:0.4,dry:.6                 | spinner rain:40,dry:60
            spinner rain:2/5,dry:60%                | spinner rain:40,dry:60
            spinner rain:144°,dry 216 degrees       | spinner rain:40,dry:60
            spinner rain:144,dry:216                | spinner rain:144,dry:216
            spinner red 1/2, blue 1/4, green 1/4    | spinner red:50,blue:25,green:25
            spinner a:1/3,b:2/3                     | spinner a:1,b:2
            spinner ill:0.01%,well:99.99%           | spinner ill:1/10000,well:9999/10000
            spinner a:12,5;b:87,5                   | spinner a:1,b:7
            spinner a:12,5,b:87,5                   | spinner a:1,b:7
            spinner a 12,5%, b 87,5%                | spinner a:1,b:7
            spinner a:0,4, b:0,6                    | spinner a:40,b:60
            spinner bird:2,1,2                      | spinner bird:2,1:1,2:1
            spinner 1:2,5;6:3                       | spinner 1:2,5:1,6:3
            bag 3 red, 2 blue                       | bag red:3,blue:2
            bag red 3, blue 2                       | bag red:3,blue:2
            bag red3,blue2                          | bag red:3,blue:2
            bag 3 red balls, 2 blue balls           | bag red balls:3,blue balls:2
            bag cat=3, dog = 2                      | bag cat:3,dog:2
            bag cat(3), dog (2)                     | bag cat:3,dog:2
            bag cat x3, dog x2                      | bag cat:3,dog:2
            bag cat x3, dog x2 x2                   | bag cat:3,dog:2 x2
            bag 3x cat, 2 x dog                     | bag cat:3,dog:2
            bag red：3，blue：2                       | bag red:3,blue:2
            bag red:3 blue:2                        | bag red:3,blue:2
            bag red: 3 and light blue: 2, green     | bag red:3,light blue:2,green:1
            bag red:1,000,blue:1                    | bag red:1000,blue:1
            spinner red blue green                  | spinner red,blue,green
            bag 1 to 4                              | bag 1,2,3,4
            bag three red, one blue                 | bag red:3,blue:1
            spinner 1 2 3 4                         | spinner 1,2,3,4
            spinner red, blue, and green            | spinner red,blue,green
            bag of red:3,blue:2 then bag red:3,blue:2 | bag red:3,blue:2 x2
            bag red:3,blue:2 and then bag red:3,blue:2 | bag red:3,blue:2 x2
            bag red:3,blue:2 and bag red:3,blue:2   | bag red:3,blue:2 x2
            bag cat*3,dog×2                         | bag cat:3,dog:2
            bag 1=3,2 (2)                           | bag 1:3,2:2
            spinner Team 1 60%, Team 2 40%          | spinner Team 1:60,Team 2:40
            bag red,blue twice                      | bag red,blue x2
            bag red,blue, 3 times                   | bag red,blue x3
            spinner red,blue spun 3 times           | spinner red,blue x3
            spinner won, lost, drawn x3             | spinner won:1,lost:1,drawn:1 x3
            spinner a,etc:1                         | spinner a:1,etc:1
            bag RRRBB                               | bag R,R,R,B,B
            bag RRB:1                               | bag RRB:1
            spinner red:blue = 3:1                  | spinner red:3,blue:1
            spinner first half,second half          | spinner first half:1,second half:1
            spinner 7A,7B                           | spinner 7A:1,7B:1
            spinner 3B,4B                           | spinner 3B:1,4B:1
            spinner Team 1,Team 2                   | spinner Team 1:1,Team 2:1
            spinner 1 point,2 points,miss           | spinner 1 point:1,2 points:1,miss:1
            spinner 10% off,20% off                 | spinner 10% off:1,20% off:1
            spinner light blue,dark blue            | spinner light blue:1,dark blue:1
            spinner with milk,without milk          | spinner "with milk":1,without milk:1
            spinner salt and pepper:1,vinegar       | spinner salt and pepper:1,vinegar:1
            spinner 1-3,4-6                         | spinner 1-3:1,4-6:1
            spinner 10:30 am:1,11:30 am:2           | spinner "10:30 am":1,"11:30 am":2
            spinner "now then":1,"red:3 blue":2     | spinner "now then":1,"red:3 blue":2
            """)
    void aListIsReadAsItWasMeant(String typed, String meant) {
        List<Step> steps = StepsReader.steps(typed);

        assertThat(respelled(steps)).isEqualTo(meant);
        assertThat(StepsReader.steps(meant)).isEqualTo(steps);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            red, blue and green | red,blue,green   | red:1,blue and green:1
            3 cats, 2 dogs      | cats:3,dogs:2    | 3 cats:1,2 dogs:1
            win 10, lose 5      | win:10,lose:5    | win 10:1,lose 5:1
            3 red and 2 blue    | red:3,blue:2     | 3 red and 2 blue:1
            3 red 2 blue        | red:3,blue:2     | 3 red 2 blue:1
            2 red, blue         | red:2,blue       | 2 red:1,blue:1
            three cats, two dogs | cats:3,dogs:2   | three cats:1,two dogs:1
            red 3 blue 2        | red:3,blue:2     | red 3 blue 2:1
            cat dog fish        | cat,dog,fish     | cat dog fish:1
            cat-3,dog-2         | cat:3,dog:2      | cat-3:1,dog-2:1
            a ¼, b ¾            | red:3,blue:2     | a ¼:1,b ¾:1
            half a, quarter b   | red:3,blue:2     | half a:1,quarter b:1
            red half, blue quarter | red:3,blue:2  | red half:1,blue quarter:1
            tres gatos, dos perros | red:3,blue:2  | tres gatos:1,dos perros:1
            twenty red, thirty blue | red:3,blue:2 | twenty red:1,thirty blue:1
            double red, blue    | red:3,blue:2     | double red:1,blue:1
            3R, 2B              | red:3,blue:2     | 3R:1,2B:1
            cat/dog             | cat,dog          | cat/dog:1
            red blue, green     | red,blue,green   | red blue:1,green:1
            1 2, 3 4            | 1,2,3,4          | 1 2:1,3 4:1
            """)
    void aListWithTwoMeaningsIsRefusedWithTheSpellingOfEach(String typed, String one, String other) {
        assertThatThrownBy(() -> StepsReader.spinner(typed))
                .hasMessageContainingAll(" " + one + ".", " " + other + ".");
        assertThat(StepsReader.spinner(one)).isNotEqualTo(StepsReader.spinner(other));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bag green:1001                     | 'green:1001' needs a whole number of counters
            bag red:40%,blue:60%               | 'red:40%' needs a whole number of counters
            spinner a:0,b:1                    | 'a:0' needs a size
            spinner a:1/0,b:1                  | 'a:1/0' needs a size
            spinner a:40%,b:50%                | These add up to 9/10
            spinner a:4000%,b:6000%            | Shares must add up to 1
            spinner a:50%,b                    | Shares must add up to 1
            spinner a:1,5;b:2,5                | Shares must add up to 1
            spinner a:0.0000001,b:0.9999999    | finer than a millionth
            spinner 1/2,1/4,1/4                | look like sizes
            bag 2,3,4 x2 no replacement        | without replacement
            bag a,b dos veces                  | without replacement
            spinner 1,2,...,10                 | '...' seems to stand for several labels
            spinner 1..10                      | several labels
            spinner red:blue:green 3:1         | needs a size
            spinner A-E                        | several labels
            spinner red, blue, etc.            | several labels
            bag a,b three times                | without replacement
            bag a,b twice and not put back     | without replacement
            """)
    void aListThatCannotBeReadIsRefusedWithTheCause(String typed, String cause) {
        assertThatThrownBy(() -> StepsReader.steps(typed)).hasMessageContaining(cause);
    }

    @Test
    void anyLabelsAreReadBackFromTheirSpelling() {
        List<String> pieces = List.of(
                "red", "a", "3", "0", " ", " ", ":", "x2", " then ", "of ", "and ", "%", "/", ".", "=", " twice", "-");
        Random random = new Random(1);
        for (int i = 0; i < 2_000; i++) {
            String quoted = Stream.generate(() -> random.ints(random.nextInt(1, 5), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining("", "\"", "\":" + random.nextInt(1, 3))))
                    .limit(random.nextInt(1, 4))
                    .collect(Collectors.joining(",", "bag ", ""));
            try {
                List<Step> steps = StepsReader.steps(quoted);
                quoted = respelled(steps);
                assertThat(StepsReader.steps(quoted)).as(quoted).isEqualTo(steps);
            } catch (BadInputException refusal) {
                assertThat(refusal.reason()).as(quoted).contains("cannot be empty");
            }
        }
    }
}
