package potluck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.Samples;
import potluck.terminal.Channel;

class PlayTest {
    private static final String CHERRY_O = "play cherry-o --seed 1 --spins 2,spill,1,4,4,bird,dog,3,4";
    private static final String CHICAGO = "play chicago --seed 1 --rolls 2+3,3+1,1+1,1+3,1+2,2+3,1+2,3+3,3+3,2+3";

    @Test
    void theSampleGameOfCherryO() {
        assertThat(Run.piped("h\nRachel\nc\nc\nc\n\n\n\n\n\n", CHERRY_O).clean())
                .isEqualTo(Samples.resource("golden/cherry-o-sample.txt"));
    }

    @Test
    void theSampleGameOfChicago() {
        assertThat(Run.piped("2\n3\n3", CHICAGO).clean()).isEqualTo(Samples.resource("golden/chicago-sample.txt"));
    }

    /** A seed must give the same game in every release, so these files never change. */
    @ParameterizedTest
    @CsvSource({"cherry-o,42", "cherry-o,-9223372036854775808", "chicago,42", "chicago,9223372036854775807"})
    void aSeedGivesItsGoldenGame(String game, String seed) {
        assertThat(Run.of("play " + game + " --auto --seed " + seed).clean())
                .isEqualTo(Samples.resource("golden/" + game + "-seed" + seed + ".txt"));
    }

    @Test
    void aFreshSeedIsPrintedAndRepeatsTheGame() {
        String first = Run.of("play cherry-o --auto").clean();
        assertThat(Run.of("play cherry-o --auto --seed "
                                + first.replaceFirst("(?s).*Seed: ", "").strip())
                        .clean())
                .isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "CHICAGO", " chicago "})
    void aBareCommandAsksWhichGame(String answer) {
        assertThat(Run.piped(answer + "\n\n\n\n", "").clean())
                .contains("Which game?", "2 players are using a d6 and a d6. Targets are from 2 to 12.");
    }

    @Test
    void answersAreReadAsPeopleTypeThem() {
        String tidy = Run.piped("h\nRachel\nc\nc\nc\n", CHERRY_O).clean();
        String input = "\uFEFF HUMAN \r\n  Rachel \r\nC\rComputer\r\nc";
        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            String out = Run.of(new ByteArrayInputStream(input.getBytes(charset)), Set.of(), Map.of(), CHERRY_O)
                    .clean();
            assertThat(out).endsWith(tidy.substring(tidy.indexOf("Round 1")));
        }
        assertThat(Run.piped("1\nD4\n d20\n", "PLAY Chicago").clean()).contains("1 player is using a d4 and a d20.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc", "0", "-1", "2.5", "6", "123456789012345678901"})
    void aWrongAnswerIsExplainedAndAskedAgain(String answer) {
        Run run = Run.piped(answer + "\n3\n", "play chicago --dice 2d6");
        assertThat(run.err()).isEqualTo("'" + answer + "' is not a whole number from 1 to 5.\n");
        assertThat(run.out()).contains("3 players are using", "Seed: ");
    }

    @Test
    void aBadNameIsAskedAgainAndAComputerTakesOneThatIsFree() {
        Run run = Run.piped("c\nx\nh\n\nAlphie\nh\nALPHIE\n\033[2J\nq\n", "play cherry-o --players 3");
        assertThat(run.err()).contains("'x' is neither", "cannot be empty", "'ALPHIE' is taken", "control character");
        assertThat(run.out())
                .contains("Player 1, Bettie,", "Player 2, Alphie,", "Player 3, q,")
                .doesNotContain("\033");
    }

    @Test
    void inputThatEndsAtAQuestionNamesIt() {
        assertThat(Run.piped("h\n", "play cherry-o").refusal()).contains("What is player 1's name?");
    }

    @Test
    void eachPauseTakesOneLineAndQLeaves() {
        String out = Run.piped("\n\nQ\n", CHERRY_O + " --seats Rachel,c,c,c").clean();
        assertThat(out).contains("Round 2", "--seed 1").doesNotContain("You now have 6");
        assertThat(Run.piped("\nq\n", "play chicago --dice 2d6 --seats Ann,c")
                        .clean()
                        .split("Press Enter to roll, Ann"))
                .hasSize(3);
    }

    @Test
    void endlessInputNeverKeepsTheGameAsking() {
        assertThat(Run.piped("y\n".repeat(500), "play chicago").err())
                .endsWith("were wrong.\n")
                .hasLineCount(101);
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }
        };
        assertThat(Run.of(endless, Set.of(), Map.of(), "play chicago").refusal())
                .contains("longer than 4 KB");
    }

    @Test
    void namesPrintAsTypedAndKeepTheColumnsStraight() {
        String seats = " --auto --seats Zoë,李明,🍒,Mary␣Ann,100%s,O'Neil!!";
        assertThat(Run.of("play cherry-o --cherries 1 --spins 1" + seats).clean())
                .contains("""
                Player 1, Zoë,      (1) is a human.  *
                Player 2, 李明,     (0) is a human.  O
                Player 3, 🍒,       (0) is a human.  O
                Player 4, Mary Ann, (0) is a human.  O
                Player 5, 100%s,    (0) is a human.  O
                Player 6, O'Neil!!, (0) is a human.  O
                """);
        assertThat(Run.of("play chicago --dice 100,9 --rolls 1+1,100+9" + seats).clean())
                .contains("""
                Round   1, aiming for a target of   2
                * Zoë      rolls   1 and 1 for a total of   2, score!
                  李明     rolls 100 and 9 for a total of 109, no score.
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cherry-o --cherries 40 --spinner 1,2,3,4,5,6,7,8,9,10,bird,dog,spill,bird:5,dog:5,0,0",
                "chicago --dice 100,100"
            })
    void theLargestTableFitsEightyColumns(String game) {
        String seats = " --seats " + "W".repeat(24) + ",c".repeat(11);
        assertThat(Run.of("play " + game + seats + " --auto --odds --seed 1")
                        .clean()
                        .lines())
                .allMatch(line -> line.length() <= 80);
    }

    @Test
    void aTeamWinsTogetherOrLosesGently() {
        String game = "play beat-the-bird --cherries 4 --hops 2 --spins 3,bird,";

        assertThat(Run.piped("h\nAnn\nc\n", game + "2").clean())
                .contains(
                        "Press Enter to spin, Ann",
                        "* * * O\nBird: 1 of 2 hops\n_ v . tree",
                        "Everybody cries",
                        "in 3 spins");
        assertThat(Run.of(game + "bird --auto").clean())
                .contains("The bird gets its supper. Together you picked 3 cherries.");
        assertThat(Run.piped("3\n", "--seats c").clean()).contains("  3  Beat the Bird\n", "Bird: ");
    }

    @Test
    void aTieIsCalledATie() {
        assertThat(Run.of("play chicago --auto --dice 1,1 --seed 3").clean()).endsWith("""
                Player 1 scores 2, tied winner!
                Player 2 scores 2, tied winner!
                It is a tie: 2 players share the win.
                Seed: 3
                """);
    }

    @Test
    void houseRulesAndChancesAreShown() {
        assertThat(Run.of("play cherry-o --auto --odds --players 2 --cherries 1 --spinner 0,1 --spins 0,0,1")
                        .clean())
                .startsWith("House rules: 1 cherry on a tree; a spinner with 0 and 1.\n")
                .containsSubsequence(
                        "Chance of winning: Alphie 66.67%, Bettie 33.33%.",
                        "Chance of winning: Alphie 100.00%, Bettie 0.00%.");
        assertThat(Run.of("play chicago --auto --odds --dice 1,2 --rolls 1+2,1+2")
                        .clean())
                .contains("Chance of winning: Player 1 25.00%, Player 2 25.00%, tie 50.00%.");
    }

    @Test
    void theClassicWindowsConsoleGetsNoColour() {
        Function<Map<String, String>, String> onTerminal = environment -> Run.of(
                        InputStream.nullInputStream(), Set.of(Channel.OUT), environment, CHERRY_O + " --auto")
                .clean();

        assertThat(onTerminal.apply(Map.of("OS", "Windows_NT"))).doesNotContain("\033");
        assertThat(onTerminal.apply(Map.of("OS", "Windows_NT", "WT_SESSION", "1")))
                .contains("\033");
    }

    @Test
    void theWindowsLauncherPassesWholeNames() {
        assertThat(Main.arguments(new String[0], " play  --seats \"Łucja,Mary Ann\" --save=\"a b\".json"))
                .containsExactly("play", "--seats", "Łucja,Mary Ann", "--save=a b.json");
    }

    @Test
    void leftoverOutcomesGetAWarning() {
        Run run = Run.of(CHERRY_O + ",1,dog --auto");
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEqualTo("Warning: the game ended with 2 listed spins left over: '1,dog'.\n");
    }

    @Test
    void colourIsForTerminalsThatWantItAndAddsNoMeaning() {
        Function<Map<String, String>, String> onTerminal = environment -> Run.of(
                        InputStream.nullInputStream(), Set.of(Channel.OUT), environment, CHERRY_O + " --auto")
                .clean();
        String plain = Run.of(CHERRY_O + " --auto").clean();
        assertThat(onTerminal.apply(Map.of()).replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(plain);
        assertThat(onTerminal.apply(Map.of())).contains("\033[1;38;5;160m* *");
        assertThat(onTerminal.apply(Map.of("NO_COLOR", "1"))).isEqualTo(plain);
        assertThat(onTerminal.apply(Map.of("TERM", "dumb"))).isEqualTo(plain);
    }
}
