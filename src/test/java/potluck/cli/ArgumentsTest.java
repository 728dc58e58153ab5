package potluck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.terminal.Console;

class ArgumentsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            plya chicago                               | 'plya' is not a command. Did you mean play?
            chicago                                    | Did you mean play chicago?
            play chicgo                                | 'chicgo' is not a game. Did you mean chicago?
            play chicago --player 2                    | '--player' is not an option. Did you mean --players?
            play chicago --seats Mary Ann              | 'Ann' is one argument too many
            play chicago --players                     | Missing required parameter for option '--players'
            play chicago --players 2 --players 3       | should be specified only once
            play chicago --players 13                  | --players: '13' is not a whole number from 1 to 12
            play chicago --players 3 --seats Ann,c     | --seats: This is for 2 players, but the game has 3
            play cherry-o --head-start 0,1 --seats A   | --seats: This is for 1 player, but the game has 2
            play chicago --seats Ann,,Ben              | --seats: A name cannot be empty
            play chicago --seed 1.5                    | --seed: '1.5' is not a whole number
            play chicago --dice 2d6 --rolls 1+1,7+1    | --rolls: '7+1' cannot be rolled
            play cherry-o --spins 5                    | --spins: '5' is not on the spinner
            play cherry-o --rolls 1+1                  | --rolls: This option belongs to chicago
            odds chicago --exact-finish                | --exact-finish: This option belongs to cherry-o
            simulate cherry-o --dice 6,6               | --dice: This option belongs to chicago
            play cherry-o --spinner bird,dog           | --spinner: This game might never end
            play --auto                                | name a game: cherry-o, chicago or beat-the-bird
            odds                                       | Name a game: cherry-o, chicago or beat-the-bird
            odds chicago --chain                       | --chain: Chicago has no chain
            odds cherry-o --hops 3                     | --hops: This option belongs to beat-the-bird
            odds beat-the-bird --spinner 1,2,dog       | needs a bird, and a number above 0
            odds beat-the-bird --spinner 0,bird        | needs a bird, and a number above 0
            odds beat-the-bird --spinner 1,bird,bird:1 | write just bird
            odds beat-the-bird --hops 21               | --hops: '21' is not a whole number from 1 to 20
            suggest chicago --minutes 31               | --minutes: '31' is not a whole number from 1 to 30
            tally chicago --spinner 1,2                | --spinner: This option belongs to cherry-o
            tally chicago --students 201               | --students: '201' is not a whole number from 1 to 200
            tally chicago --trials 1e6 --students 11   | --trials: 11 students with 1,000,000 trials each is more than
            tally chicago --counts pom.xml --seed 1    | --seed: Nothing is drawn when counts are given
            tally chicago --counts none.csv            | --counts: There is no file 'none.csv'
            play chicago --auto --keep-score           | cannot go with --auto
            odds chicago --format xml                  | --format: 'xml' is not a choice. Use text, json, csv, excel or excel-semicolon
            simulate chicago --games 1e12              | --games: '1e12' is not a whole number from 1 to 100,000,000,000
            simulate chicago --threads 0               | --threads: '0' is not a whole number
            serve --port 70000                         | --port: '70000' is not a whole number from 0 to 65535
            replay                                     | FILE
            """)
    void aBadArgumentIsNamedBeforeAnythingIsAsked(String command, String message) {
        Run run = Run.of(command);
        assertThat(run.refusal()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void anErrorCannotSteerTheTerminal() {
        assertThat(Run.of("play --\033[2J").refusal()).contains("\\u001b").doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "-h", "help", "play --help", "help play", "play chicago -h"})
    void helpGivesTheRulesAndExamples(String command) {
        assertThat(Run.of(command).clean()).contains("Usage: potluck", "The first full basket wins", "Examples:");
    }

    @Test
    void everyCommandHasHelpThatFitsTheScreen() {
        assertThat(new Potluck(Console.unseen()).manual().getSubcommands().keySet())
                .hasSize(8)
                .allSatisfy(command -> assertThat(Run.of(command + " --help").clean())
                        .startsWith("Usage: potluck " + command)
                        .doesNotContainPattern(".{81}"));
    }
}
