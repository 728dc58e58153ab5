package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import potluck.Samples;
import potluck.Tree;
import potluck.api.Questions;
import potluck.data.Json;
import potluck.experiment.DiceSet;
import potluck.experiment.Experiment;
import potluck.games.Games;
import potluck.report.Format;
import potluck.sheet.Student;
import potluck.tally.Tally;

class ExperimentsTest {
    private static Tree tally(String options) {
        return Run.of("tally " + options + " --seed 7 --format json").json();
    }

    private static Tree forPage(String request) {
        return Tree.of(new Questions(Games.ALL)
                .byRoute()
                .get("tally")
                .apply(Json.read(request.replace('\'', '"')), Format.PAGE));
    }

    private static List<String> each(Tree tree, String list, String field) {
        return IntStream.range(0, tree.size(list))
                .mapToObj(i -> tree.text(list + "." + i + "." + field))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --dice 3d6 --event 9                     | 25 | 216
            --dice 3d6 --event 10                    | 27 | 216
            --dice 6,6 --by difference --event 0-2   | 24 | 36
            --dice 6,6 --by product --event odd      | 9  | 36
            --dice 6,6 --by highest --event 6        | 11 | 36
            --dice 6,6 --event prime                 | 15 | 36
            --dice 2␣d␣6 --event 7,11,7              | 8  | 36
            --dice d4,d6,d8 --event 17–99            | 4  | 192
            --dice 2d6+d4 --event 3                  | 1  | 144
            --dice 4d10 --event EVEN                 | 5000 | 10000
            --spinner red,red,blue,green --event red | 2  | 4
            --spinner odd,1,3 --event odd            | 1  | 3
            --dice 5 --event even                    | 2  | 5
            --spinner 0,1,2,9,561,7919 --event prime | 2  | 6
            chicago --by highest --event 6           | 11 | 36
            cherry-o --event even,bird               | 3  | 7
            """)
    void anEventHasItsExactWays(String options, int ways, int all) {
        Tree tally = tally(options);

        assertThat(tally.number("event.ways")).isEqualTo(ways);
        assertThat(tally.number("ways")).isEqualTo(all);
        assertThat(tally.number("event.count")).isEqualTo(tally.number("students.0.eventCount"));
    }

    @Test
    void theDiceAreTheSameWhateverIsTalliedOfThem() {
        assertThat(Run.of("tally --dice 6,6 --event 7 --students 28 --seed 7 --format csv")
                        .clean())
                .isEqualTo(Samples.resource("golden/tally-two-dice.csv"));
        assertThat(forPage("{'dice': '6,6', 'by': 'product', 'seed': 7}").show("latest.9.parts"))
                .isEqualTo(forPage("{'game': 'chicago', 'seed': 7}").show("latest.9.parts"));
        assertThat(tally("--dice 6").show("game")).isEqualTo("null");
    }

    @Test
    void numbersRiseAndLabelsKeepTheirOrder() {
        assertThat(each(tally("--dice 3,3 --by product"), "outcomes", "outcome"))
                .containsExactly("1", "2", "3", "4", "6", "9");
        assertThat(each(tally("--spinner 10,2,10"), "outcomes", "outcome")).containsExactly("2", "10");
        assertThat(each(tally("--spinner Sky␣blue,2,red,sky␣BLUE"), "outcomes", "outcome"))
                .containsExactly("Sky blue", "2", "red");
    }

    @Test
    void labelsStayTextInASpreadsheet() {
        assertThat(Run.of("tally --spinner =1+1,a\"b,student --seed 1 --format csv")
                        .clean())
                .startsWith("\"student, by name\",'=1+1,\"a\"\"b\",student\n1,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --seed 1                     | Give --dice, --spinner, --steps or --outcomes, or name a game
            --dice 6 --spinner a,b       | --spinner: Give dice or spinner, not both
            --dice 99d6                  | --dice: '99d6' is more than 20 dice
            --dice 5d100                 | --dice: That gives more than 200 outcomes
            --dice 2d6+1                 | --dice: '2d6+1' seems to add a number
            --dice 100,100 --by product  | --by: That gives more than 200 outcomes
            --dice 6 --by middle         | --by: 'middle' is not a choice
            --spinner a,b --by total     | --by: This is for labels that are whole numbers
            --spinner a,,b               | --spinner: A label cannot be empty
            --spinner a,b\u001bc         | has a control character
            --dice 6,6 --event 7,ten     | --event: 'ten' is not an outcome. An outcome is 2 to 12
            chicago --spinner a,b        | --spinner: This option belongs to cherry-o
            --spinner 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1 | 1 to 24 labels, not 25
            --spinner 1,2,4,5 --event x  | is 1, 2, 4 or 5.
            --spinner a,b --event even   | --event: 'even' is not an outcome. An outcome is a or b
            """)
    void badSettingsAreRefusedWithTheCause(String options, String cause) {
        assertThat(Run.of("tally " + options).refusal()).contains(cause);
    }

    @Test
    void thePageGetsTheWaysTheQuestionsAndTheRunningFraction() {
        Tree page =
                forPage("{'dice': '2d6', 'by': 'difference', 'event': '0-2', 'students': 28, 'seed': 7, 'game': null}");

        assertThat(page.show("options")).isEqualTo("{'dice':'6,6','by':'difference'}");
        assertThat(page.text("event.phrase")).isEqualTo("a difference of 0, 1 or 2");
        assertThat(page.text("event.chance")).isEqualTo("24/36 = 2/3 = 66.67%");
        assertThat(page.show("paths.2")).isEqualTo("{'labels':['1','3'],'branches':[1,1],'ways':1,'outcome':'2'}");
        assertThat(each(page, "questions", "answer"))
                .contains(
                        "No. The first has 24 ways to win, and the other has 12.",
                        "1. It comes up in 10 of the 36 equally likely ways.");
        assertThat(page.size("running")).isEqualTo(168);
        assertThat(page.numbers("running.167")).containsExactly(1008.0, page.number("event.count") / 1008);
        assertThat(forPage("{'dice': 6, 'event': 'even', 'trials': 9}").size("running"))
                .isEqualTo(9);
        assertThat(forPage("{'dice': '4d6'}").size("paths")).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6   | 1,2,3,4,5,6/22,7,8,9,6,8                       | By luck alone, counts are this far off about 3 times in 1,000. That is unusual
            6   | 1,2,3,4,5,6/5,5,5,5,5,5                        | Luck can explain the differences. By luck alone, counts are this far off nearly every
            6   | 1,2,3,4,5,6/1,2,1,2,1,2                        | too early to tell whether luck explains the differences. That takes 10
            6   | 1,2,3,4,5,6/0,0,0,0,0,12                       | Luck can hardly explain
            6,6 | 2,3,4,5,6,7,8,9,10,11,12/3,3,4,3,3,4,3,3,4,3,3 | Luck can explain
            2   | N,1,2/Ann,0,36/Ben,20,16/Cy,30,6               | Luck cannot explain the counts of Ann and Cy:
            """)
    void theVerdictSaysHowSurprisingTheCountsAre(String dice, String rows, String words) {
        assertThat(forPage("{'dice': '" + dice + "', 'counts': '" + rows.replace("/", "\\n") + "'}")
                        .text("verdict"))
                .contains(words);
    }

    @Test
    void thePValueIsTheTextbooks() {
        assertThat(forPage("{'dice': '6', 'counts': '1,2,3,4,5,6\\n22,7,8,9,6,8'}")
                        .number("pValue"))
                .isCloseTo(0.0032078, within(1e-7));
    }

    /** The groups are 0 to 1, 2, and 3 to 4. They are expected 10, 12 and 10 times, so the statistic is 5.7833. */
    @Test
    void rareOutcomesAreJoinedToTheirNeighbours() {
        assertThat(forPage("{'steps': 'coin x4', 'howMany': 'heads', 'counts': '0,1,2,3,4\\n4,12,7,8,1'}")
                        .number("pValue"))
                .isCloseTo(Math.exp(-(3.6 + 25.0 / 12 + 0.1) / 2), within(1e-12));
        assertThat(tally("--steps coin␣x10 --how-many heads --trials 40").number("pValue"))
                .isBetween(0.0, 1.0);
    }

    @Test
    void aFairClassIsHardlyEverAccused() {
        Experiment die = DiceSet.parse("6").experiment();
        Random random = new Random(1);
        long accused = Stream.generate(
                        () -> Stream.generate(() -> rolls(random)).limit(28).toList())
                .limit(5_000)
                .filter(students -> !new Tally(die, students, Optional.empty(), Optional.empty())
                        .beyondLuck()
                        .isEmpty())
                .count();

        assertThat(accused).isLessThanOrEqualTo(5);
    }

    private static Student rolls(Random random) {
        int[] counts = new int[6];
        random.ints(60, 0, 6).forEach(face -> counts[face]++);
        return new Student("", IntStream.of(counts).boxed().toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'seed': 1}                                    | Name a game, or give dice, a spinner, steps or outcomes.
            {'game': 'chicago', 'spinner': 'a,b'}          | Chicago has no spinner. Leave out the game.
            {'dice': 2, 'counts': '5,6', 'results': '1'}   | This cannot go with counts.
            {'dice': 2, 'students': 3, 'student': 4}       | '4' is not a whole number from 1 to 3.
            {'dice': 2, 'counts': 'Name,1,2\\nAl,x,y', 'cells': 'D1'} | 'D1' goes past the end of the sheet, which is C2.
            {'dice': 2, 'cells': 'A1'}                     | This goes with counts or results.
            """)
    void aRequestThatContradictsItselfIsRefused(String request, String cause) {
        assertThatThrownBy(() -> forPage(request)).hasMessage(cause);
    }

    @Test
    void aStudentAloneGetsTheirRowOfTheClass() {
        assertThat(forPage("{'dice': 6, 'seed': 7, 'student': 3}").show("students.0"))
                .isEqualTo(forPage("{'dice': 6, 'seed': 7, 'students': 5}").show("students.2"));
    }

    @Test
    void anEventIsCalledByItsKindUnlessThatIsALabel() {
        assertThat(forPage("{'dice': 6, 'event': 'odd'}").text("event.phrase")).isEqualTo("an odd number");
        assertThat(forPage("{'spinner': 'odd,even', 'event': 'odd'}").text("event.phrase"))
                .isEqualTo("odd");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'dice': '6,6', 'by': 'highest', 'event': 6      | at least one 6
            'dice': '6,6', 'by': 'highest', 'event': 5      | 5 as the highest
            'dice': '6,6', 'by': 'lowest', 'event': 1       | at least one 1
            'dice': '6,6', 'event': '8-12'                  | a total of 8 to 12
            'dice': '6,6', 'event': 'even'                  | an even number as the total
            'spinner': 'my number,b', 'event': 'my number'  | my number
            'steps': 'coin x3', 'howMany': 'heads', 'event': 0     | heads exactly 0 times out of 3
            'steps': 'coin x3', 'howMany': 'heads', 'event': '1-3' | heads at least once out of 3
            'steps': 'coin x3', 'howMany': 'heads', 'event': '1,2' | heads 1 or 2 times out of 3
            """)
    void anEventSaysWhatItsNumbersAre(String request, String phrase) {
        assertThat(forPage("{" + request + "}").text("event.phrase")).isEqualTo(phrase);
    }

    @Test
    void aVerdictNeedsTwoGroupsThatAreEachExpectedFiveTimes() {
        assertThat(tally("--dice 6,6 --trials 11").show("pValue")).isEqualTo("null");
        assertThat(tally("--dice 6,6 --trials 12").number("pValue")).isBetween(0.0, 1.0);
        assertThat(forPage("{'spinner': 'a,a,b,b,b', 'trials': 1}").text("verdict"))
                .endsWith("That takes 13 spins or more.");
    }

    @Test
    void onlyOneOfSeveralRealStudentsIsNamed() {
        assertThat(forPage("{'dice': 2, 'counts': 'Name,1,2\\nAl,90,0\\nBo,44,46'}")
                        .text("verdict"))
                .endsWith("the counts of Al: check those.");
        assertThat(forPage("{'dice': 2, 'counts': 'Name,1,2\\nAl,90,0'}").text("verdict"))
                .doesNotContain("Al:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --dice 1                  | A die with 1 side: 36 rolls.
            --dice 4,6 --by highest   | A die with 4 sides, then a die with 6 sides, taking the highest: 36 rolls.
            --dice 3d4 --students 2   | 3 dice with 4 sides, added up: 72 rolls by 2 students.
            --steps bag␣a:2,7:1␣x2    | 2 draws from a bag of 2 a and 1 marked 7, each put back: 36 trials.
            """)
    void theTitleSaysWhatWasTallied(String options, String title) {
        assertThat(Run.of("tally " + options).clean()).startsWith(title);
    }
}
