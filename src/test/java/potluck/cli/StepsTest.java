package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Samples;
import potluck.Tree;
import potluck.api.Questions;
import potluck.data.Json;
import potluck.games.Games;
import potluck.report.Format;

/** Experiments of several steps, and things whose chances nobody knows. */
class StepsTest {
    private static final String RAIN = "spinner rain:40,dry:60 then spinner rain:50,dry:50 then spinner rain:90,dry:10";

    @TempDir
    private Path folder;

    private static Run tally(String steps, String more) {
        return Run.of(
                "tally --steps " + steps.replace("RAIN", RAIN).replace(' ', '␣') + " " + (more == null ? "" : more));
    }

    private static Tree sample(Map<String, ?> request) {
        return Tree.of(new Questions(Games.ALL)
                .byRoute()
                .get("page/sample")
                .apply(Json.read(Json.onOneLine(request)), Format.PAGE));
    }

    private static List<String> each(Tree tree, String list, String field) {
        return tree.at(list)
                .items()
                .map(item -> new Tree(item).show(field).replace("'", ""))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bag green:9,white:3              | --event green                | 9   | 12   | 3/4
            spinner red,blue,green then coin | --event red+heads            | 1   | 6    | 1/6
            coin x3                          | --how-many heads --event 2-3 | 4   | 8    | 1/2
            coin x10                         | --how-many heads --event 5   | 252 | 1024 | 63/256
            RAIN                             | --how-many rain --event 2-3  | 65  | 100  | 13/20
            spinner A:40,other:60 x3         | --how-many A --event 0       | 27  | 125  | 27/125
            spinner 1,2,3 then d4            | --by total --event 5         | 3   | 12   | 1/4
            Bag Green: 9, white: 3, THEN Coin ×2 | --event green␣+␣HEADS␣+␣heads | 9 | 48 | 3/16
            spinner red,blue then bag Red:2,box3 x 2 | --how-many RED --event 3 | 4 | 18 | 2/9
            spinner A+:36,other:64 x2        | --how-many A+ --event 2      | 81  | 625  | 81/625
            spinner -1,1 x3                  | --by total --event -3        | 1   | 8    | 1/8
            die x2                           | --event 6+6                  | 1   | 36   | 1/36
            die                              | --event 7                    | 0   | 6    | 0/1
            die x2                           | --by total --event 12,13     | 1   | 36   | 1/36
            die x6                           | --how-many 6 --event 1-6     | 31031 | 46656 | 31031/46656
            coin x20                         | --how-many heads --event 10  | 184756 | 1048576 | 46189/262144
            spinner hit:70,miss:30 x5        | --how-many hit --event 5     | 16807 | 100000 | 16807/100000
            spinner A:40,other:60 x6         | --how-many A --event 0       | 729 | 15625 | 729/15625
            bag 2,3,4,5,6 x2 without replacement | --by total --event even  | 8   | 20   | 2/5
            bag 2,3,4,5,6 x2 with replacement | --by total --event even     | 13  | 25   | 13/25
            bag red:3,blue:2 x2 without replacement | --event same          | 8   | 20   | 2/5
            bag red:3,blue:2, Without Replacement, twice | --event different | 12 | 20   | 3/5
            bag red,blue x2 without replacement | --event same              | 0   | 2    | 0/1
            bag heart:13,other:39 x5 without replacement | --how-many heart --event 5 | 154440 | 311875200 | 33/66640
            die x3                           | --by lowest --event 6        | 1   | 216  | 1/216
            spinner 1,3                      | --event even                 | 0   | 2    | 0/1
            """)
    void anEventHasItsExactWays(String steps, String more, int ways, int all, String fraction) {
        Tree tally = tally(steps, more + " --format json").json();

        assertThat(List.of(tally.number("event.ways"), tally.number("ways")))
                .containsExactly((double) ways, (double) all);
        assertThat(tally.text("event.fraction")).isEqualTo(fraction);
    }

    /** Printed answer keys must stay right in every release, so the file never changes. */
    @Test
    void aCommaInPlaceOfThenIsNotTakenForAnotherLabel() {
        assertThat(Run.of("tally --steps bag␣red:3,blue:2,␣bag␣red:3,blue:2").refusal())
                .contains("Put then before it.");
        assertThat(Run.of("tally --steps bag␣red:3,blue:2,␣coin").refusal()).contains("write \"coin\":1.");
        assertThat(Run.of("tally --spinner pen:3,\"bag␣of␣sweets\":1 --seed 1 --format csv")
                        .out())
                .startsWith("student,pen,bag of sweets");
    }

    @Test
    void aSeedGivesItsGoldenCountsAndTheSameAsDiceOrASpinner() {
        String seeded = "--students 28 --seed 7 --format csv";
        assertThat(tally(
                                "bag green:9,white:3 then spinner rain:40,dry:60 then coin",
                                "--students 3 --trials 200 --seed 7 --format csv")
                        .clean())
                .isEqualTo(Samples.resource("golden/tally-steps.csv"));
        assertThat(tally("die x2", "--by total " + seeded).clean())
                .isEqualTo(Samples.resource("golden/tally-two-dice.csv"));
        assertThat(tally("spinner red:50,blue:25,green:25", seeded).clean())
                .isEqualTo(
                        Run.of("tally --spinner red,red,blue,green " + seeded).clean());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            coin x21                       |                     | --steps: '21' is not a whole number from 1 to 20
            coin x16 then die x5           |                     | --steps: An experiment has at most 20 steps
            die x20                        | --by total          | --steps: That has more than 1,000,000,000,000,000 equally
            coin x10                       |                     | --steps: That gives more than 200 outcomes, which is the most for a tally. Tally how many
            d100 x7                        | --by product        | --by: That gives more than 200 outcomes
            bag a,b x3 without replacement |                     | --steps: The bag holds 2 counters, so 3 draws
            coin x2 without replacement    |                     | --steps: Only several draws from one bag
            bag a,b then bag a,b without replacement |           | --steps: Only several draws from one bag
            die x2                         | --by total --event same | --event: 'same' is for several steps
            3 coins                        |                     | --steps: '3 coins' is not a step. Use coin,
            coin then                      |                     | --steps: '' is not a step
            bag                            |                     | --steps: 'bag' is not a step
            spinner a+b,a then spinner c,b+c |                   | --steps: With a + in these labels
            coin then die                  | --by total          | --by: This is for labels that are whole numbers, and 'heads'
            coin x2                        | --how-many head     | --how-many: 'head' is not among the labels, which are heads and tails
            die x2                         | --by total --how-many 6 | --how-many: Tally by a rule, or how many
            die                            | --event seven       | --event: 'seven' is not an outcome
            die                            | --event 6-2         | --event: '6-2' is not an outcome
            coin                           | --event 7           | --event: '7' is not an outcome
            coin                           | --dice 6            | --steps: Give dice or steps, not both
            coin                           | chicago             | --steps: Chicago has no steps
            """)
    void badOrTooLargeSettingsAreRefusedWithTheCause(String steps, String more, String cause) {
        assertThat(tally(steps, more).refusal()).contains(cause);
    }

    @Test
    void theTextSaysWhatCannotHappen() {
        assertThat(Run.of("tally --dice 6 --event 7").clean()).contains("7, cannot happen: it has 0 of the 6 ways");
        assertThat(Run.of("tally --dice 6 --event 6,7").clean()).contains("7 cannot happen");
        assertThat(Run.of("tally --spinner heads,tails").clean()).startsWith("A coin: 36 tosses.");
    }

    @Test
    void labelsStayTextInASpreadsheet() {
        assertThat(tally("bag =1:2,@x then spinner a", "--seed 1 --format csv").clean())
                .startsWith("student,'=1+a,'@x+a\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spinner red,blue then coin | --counts  | Name,blue+tails,Red+Heads,red+tails,blue+heads/Ann,4,1,2,3 | 1,2,3,4
            spinner red,blue then coin | --results | red+heads/blue+tails/Blue+Tails                            | 1,0,0,2
            coin x3 | --how-many heads --counts    | Name,0,1,2,3/Ann,4,9,8,3/Ben,2,8,11,3                      | 6,17,19,6
            coin x2 | --how-many heads --results   | heads+tails/2/0/tails+heads                                | 1,2,1
            bag green:9,white:3        | --counts  | Name,Green,White/Ann,15,5                                  | 15,5
            """)
    void realCountsWorkForEveryExperiment(String steps, String option, String rows, String counts) throws IOException {
        Path file = Files.writeString(folder.resolve("class.csv"), rows.replace('/', '\n'));

        assertThat(each(tally(steps, "--format json " + option + " " + file).json(), "outcomes", "count"))
                .containsExactly(counts.split(","));
    }

    @Test
    void chancesThatNobodyKnowsAreEstimatedAndNeverDrawn() throws IOException {
        String cup = "tally --outcomes side,up,down --event up,down ";
        Path file = Files.writeString(folder.resolve("cup.csv"), "Name,Side,Up,Down\nAnn,40,4,6\nBen,40,1,9\n");
        Tree tally = Run.of(cup + "--format json --counts " + file).json();

        assertThat(tally.show("outcomes.0"))
                .isEqualTo(
                        "{'outcome':'side','ways':null,'probability':null,'fraction':null,'expected':null,'count':80}");
        assertThat(List.of("ways", "pValue", "withinLuck", "event.probability"))
                .map(tally::show)
                .containsOnly("null");
        assertThat(Run.of(cup + "--counts " + file).clean())
                .containsPattern("side +80 +80.0% +70.8% to 87.3%")
                .doesNotContain("Luck");
        assertThat(Run.of(cup).refusal()).contains("--outcomes: Nobody knows these chances");
        assertThat(Run.of(cup + "--by total --counts " + file).refusal())
                .contains("--by: Outcomes are tallied just as they are");
        assertThat(sample(Map.of("outcomes", "side,up,down")).size("students")).isZero();
    }

    @Test
    void thePageGetsThePathsAndWhatTheWorksheetAsksFor() {
        Tree rain = sample(Map.of("steps", RAIN, "how-many", "rain", "event", "2-3", "seed", 7));

        assertThat(rain.show("paths.0"))
                .isEqualTo("{'labels':['rain','rain','rain'],'branches':[2,1,9],'ways':18,'outcome':'3'}");
        assertThat(rain.text("secretPhrase")).isEqualTo("3 spinners, counting rain");
        assertThat(rain.text("instruction"))
                .isEqualTo("Spin 3 spinners. Count how many times you get rain, and tally that number.");
        assertThat(rain.show("checkpoints")).isEqualTo("[10,20,30,36]");
        assertThat(rain.number("successes.0.1"))
                .isEqualTo(tally(RAIN, "--how-many rain --event 2-3 --seed 7 --trials 20 --format json")
                        .json()
                        .number("event.count"));
        rain.at("latest")
                .items()
                .map(Tree::new)
                .forEach(trial -> assertThat(trial.text("outcome"))
                        .isEqualTo(String.valueOf(trial.numbers("parts").stream()
                                .filter(part -> part == 0)
                                .count())));
        assertThat(each(rain, "questions", "answer"))
                .anyMatch(answer -> answer.endsWith("which is likely."))
                .anyMatch(answer -> answer.contains("tends to come closer"));
        assertThat(sample(Map.of("dice", "6", "event", "6", "trials", 108)).show("checkpoints"))
                .isEqualTo("[20,40,60,80,100,108]");
    }

    @Test
    void aSecondDrawHasWhatTheFirstLeft() {
        Tree bag = sample(Map.of("steps", "bag red:3,blue x2 without replacement", "seed", 7));

        assertThat(each(bag, "steps", "ways")).containsExactly("4", "3");
        assertThat(each(bag, "paths", "branches")).containsExactly("[3,2]", "[3,1]", "[1,3]");
        assertThat(bag.text("secretPhrase")).contains("not put back");
        assertThat(each(bag, "questions", "topic"))
                .containsExactly("tree", "likeliest", "second-draw", "pooling", "memory");
        assertThat(bag.text("questions.2.answer")).startsWith("Yes.");
        assertThat(sample(Map.of("steps", "bag red:3,blue x2")).text("questions.2.answer"))
                .startsWith("No.");
    }

    /** The page keeps a class under these, so an earlier release's is found however the experiment was built. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            d4 then die      | total      | {'dice':'4,6'}                   | Roll 2 dice. Add the numbers
            die x2           | difference | {'dice':'6,6','by':'difference'} | Take the lowest number from the highest
            die              |            | {'dice':'6'}                     | Roll a die. Tally what comes up.
            coin             |            | {'spinner':'heads,tails'}        | Toss a coin.
            spinner a:1,b    |            | {'spinner':'a,b'}                | Spin a spinner.
            die x2           |            | {'steps':'die x2'}               | in that order
            bag a,prize x2:1 |            | {'steps':'bag a,prize x2:1'}     | put it back
            bag a,b x2       |            | {'steps':'bag a,b x2'}           | Put each back
            bag a,b x2 without replacement | | {'steps':'bag a,b x2 without replacement'} | Keep them out
            spinner a:2:1,b:1 |           | {'spinner':'a:2,b'}              | Spin a spinner.
            bag "3 red":1,"2 blue":1 |    | {'steps':'bag 3 red,2 blue'}     | put it back
            bag a:b:1,c:2    |            | {'steps':'bag a:b:1,c:2'}        | put it back
            """)
    void anExperimentHasItsSimplestOptionsAndItsInstruction(String steps, String by, String options, String words) {
        Tree sample = sample(by == null ? Map.of("steps", steps) : Map.of("steps", steps, "by", by));

        assertThat(sample.show("options")).isEqualTo(options);
        assertThat(sample.text("instruction")).contains(words);
    }
}
