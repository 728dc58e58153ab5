package potluck.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import potluck.Samples;
import potluck.data.Json;
import potluck.engine.Position;
import potluck.engine.Rules;
import potluck.setup.Setup;
import potluck.storage.Decoding;
import potluck.text.BadInputException;

class SavedGameTest {
    private static final String CHERRY_O = Samples.resource("format-1/cherry-o.json");
    private static final String CHICAGO = Samples.resource("format-1/chicago.json");

    private static SavedGame open(byte[] bytes) {
        return SavedGame.read(Json.read(Decoding.json(bytes)), Samples.CATALOG);
    }

    private static SavedGame open(String text) {
        return open(text.getBytes(UTF_8));
    }

    /** These files stand for what people have saved. They are never edited: every release must open them. */
    @Test
    void formatOneOpens() {
        Table cherryO = open(CHERRY_O).table();
        assertThat(cherryO.game().names()).containsExactly("Zoë", "李明", "Gammie");
        assertThat(cherryO.game().position()).isEqualTo(new Position(7, List.of(7, 3, 0)));
        assertThat(cherryO.seed().number()).isEqualTo(-9007199254740993L);
        assertThat(cherryO.playNext().playNext().game().position().scores()).containsExactly(7, 1, 1);
        Table chicago = open(CHICAGO).table();
        assertThat(chicago.keepScore()).isTrue();
        assertThat(chicago.game().position().scores()).containsExactly(6, 8);
        assertThat(chicago.game().winners()).containsExactly(1);
    }

    @Test
    void turnsAreCountedWithoutBeingPlayed() {
        assertThat(SavedGame.turnsIn(Json.read(Decoding.json(CHERRY_O.getBytes(UTF_8)))))
                .isEqualTo(7 + open(CHERRY_O).table().pending().size());
    }

    @Test
    void aGameIsWrittenAsItWasRead() {
        assertThat(open(CHERRY_O).bytes()).asString(UTF_8).isEqualTo(CHERRY_O);
        assertThat(open(CHICAGO).bytes()).asString(UTF_8).isEqualTo(CHICAGO);
    }

    @Provide
    Arbitrary<Setup> setups() {
        return Samples.anySetup();
    }

    @Property(seed = "6")
    void savingAtAnyTurnAndResumingEqualsTheUnbrokenGame(
            @ForAll("setups") Setup setup,
            @ForAll long seed,
            @ForAll @IntRange(max = 40) int stop,
            @ForAll @IntRange(max = 9) int listed) {
        Rules rules = setup.rules();
        List<String> pending = new Random(seed)
                .ints(listed, 0, rules.outcomes())
                .mapToObj(rules.device()::label)
                .toList();
        Table table = Samples.table(setup, seed).withPending(pending);
        for (int turn = 0; turn < stop && !table.game().isOver(); turn++) {
            table = table.playNext();
        }
        Table resumed = open(SavedGame.of(table).bytes()).table();
        assertThat(resumed.setup()).isEqualTo(setup);
        assertThat(resumed.playComputers().game().turns())
                .isEqualTo(table.playComputers().game().turns());
    }

    static Stream<byte[]> edited() {
        return Stream.of(
                ("\uFEFF" + CHERRY_O).getBytes(UTF_8),
                CHERRY_O.replace("\n", "\r\n").getBytes(UTF_8),
                ("\uFEFF" + CHERRY_O).getBytes(StandardCharsets.UTF_16LE),
                CHERRY_O.getBytes(StandardCharsets.UTF_16),
                CHERRY_O.getBytes(StandardCharsets.UTF_16LE),
                CHERRY_O.replaceAll("\\s+", "").getBytes(UTF_8),
                CHERRY_O.replaceAll("(: \\d+),", "$1.0,").getBytes(UTF_8),
                CHERRY_O.replace("  \"format\": 1,\n", "")
                        .replace("\"1\"]\n", "\"1\"], \"format\": 1")
                        .getBytes(UTF_8),
                CHERRY_O.replace("spill", " SPILL").replace("\"4\"", "4").getBytes(UTF_8),
                CHERRY_O.replace("\"-9007199254740993\"", "-9007199254740993").getBytes(UTF_8),
                CHERRY_O.replace("\"keepScore\": false", "\"keepScore\": null").getBytes(UTF_8),
                CHERRY_O.replace(", \"human\": true", ", \"age\": 4")
                        .replace("\"cherries\"", "\"x\": 1, \"cherries\"")
                        .getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("edited")
    void aFileThatAnEditorHasTouchedIsTheSameGame(byte[] bytes) {
        assertThat(open(bytes).bytes()).asString(UTF_8).isEqualTo(CHERRY_O);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "format": 1      | "format": 2              | format 2, from a newer Potluck
            "format": 1      | "format": 0              | format: There is no such format
            "format": 1      | "form": 1                | not a saved game
            "format": 1      | "format": 1, "format": 1 | The key 'format' is there twice
            "format": 1,     | "format": 1              | not valid JSON at line 3
            "chicago"        | "poker"                  | game: 'poker' is not a game
            "chicago"        | ["chicago"]              | game: This must be text, not a list
            "seed": "42",    | ``                       | seed: This is missing
            "42"             | {}                       | seed: This must be text or a number, not an object
            [2, 3]           | ["2", 3]                 | rules.dice[0]: This must be a number, not the text '2'
            [2, 3]           | [2, 300]                 | dice: '300' is not a whole number from 1 to 100
            [2, 3]           | 2                        | rules.dice: This must be a list, not a number
            [2, 3]           | []                       | rules.dice: This list is empty
            "target"         | "double"                 | scoring: 'double' is not a choice. Use target or one
            "keepScore": true | "keepScore": "yes"      | keepScore: This must be true or false
            "Ann"            | "A\\u001bn"              | seats[0].name: The name 'A\\u001bn' has a control character
            "Ann"            | "=1+1"                   | seats[1].name: The name '=1+1' is taken
            "2+3"            | "3+3"                    | outcomes[7]: '3+3' cannot be rolled
            "2+3"            | null                     | outcomes[7]: This must be text or a number, not null
            "2+3"            | "2+3", "1+1"             | turns after the end: the game is over after 8 of these 9
            "pending": []    | "pending": ["9+9"]       | pending[0]: '9+9' cannot be rolled
            "pending": []    | "pending": []} {         | more text after the end
            """)
    void aBadFileIsRefusedWithTheCause(String good, String bad, String cause) {
        assertThat(((BadInputException) catchThrowable(() -> open(CHICAGO.replace(good, bad)))).describe())
                .contains(cause);
    }

    @Test
    void whatIsNotAWholeJsonObjectIsRefused() {
        assertThatThrownBy(() -> open(" \n")).hasMessage("It is empty.");
        assertThatThrownBy(() -> open("[1]")).hasMessageContaining("not a saved game");
        assertThatThrownBy(() -> open("[".repeat(100_000))).hasMessageContaining("nested more than 32");
        assertThatThrownBy(() -> open("{\"a\":".repeat(100_000))).hasMessageContaining("nested more than 32");
        assertThatThrownBy(() -> open("[" + "9".repeat(100_000) + "]")).hasMessageContaining("too long");
        assertThatThrownBy(() -> open(CHERRY_O.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> open(CHERRY_O.replace("\"2\", \"2\"", "\"2,2\"")))
                .hasMessageContaining("has a comma");
    }

    @Test
    void aMisspeltRuleIsPassedOverWithAWarning() {
        SavedGame game = open(CHERRY_O.replace("\"cherries\"", "\"cheries\": 5, \"cherries\""));

        assertThat(game.warnings())
                .map(Object::toString)
                .containsExactly("'cheries' is not a rule of this game, and was passed over. Did you mean cherries?");
        assertThat(game.bytes()).asString(UTF_8).isEqualTo(CHERRY_O);
    }

    @Test
    void aFileCutAnywhereIsRefused() {
        for (int length = 1; length < CHICAGO.strip().length(); length++) {
            String cut = CHICAGO.substring(0, length);
            boolean withinTrue = cut.matches("(?s).*: (t|tr|tru)");
            assertThatThrownBy(() -> open(cut))
                    .as(cut)
                    .hasMessageContaining(withinTrue ? "not valid JSON" : "cut short");
        }
    }

    @Property(seed = "7", tries = 3000)
    void damageGivesAGameOrARefusalAndNothingElse(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = (random.nextBoolean() ? CHERRY_O : CHICAGO).getBytes(UTF_8);
        for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : bytes[random.nextInt(bytes.length)];
        }
        assertThat(catchThrowable(() -> open(bytes).bytes()))
                .matches(thrown -> thrown == null || thrown instanceof BadInputException);
    }

    @Test
    void notesTooLargeToIndentAreStillSavedWithinTheLimit() {
        String notes = "\"notes\": [" + "[],".repeat(1_300_000) + "0], ";
        byte[] bytes = open(CHICAGO.replace("\"seed\"", notes + "\"seed\"")).bytes();
        assertThat(bytes.length).isBetween(notes.length(), SavedGame.MOST_BYTES);
    }

    @Test
    void aFaceIsKeptIfItIsTextAndOtherwisePassedOver() {
        String faces = CHERRY_O.replace("\"Zoë\"", "\"Zoë\", \"face\": \"frog\"")
                .replace("\"Gammie\"", "\"Gammie\", \"face\": 7");

        assertThat(open(open(faces).bytes()).table().game().seats())
                .map(seat -> seat.face().orElse("none"))
                .containsExactly("frog", "none", "none");
    }
}
