package potluck.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.engine.Seat;

class SeatingTest {
    @ParameterizedTest
    @ValueSource(strings = {"Zoë", "李明", "🍒", "Mary Ann", "100%s", "O'Neil!!", "=1+1", "abcdefghijklmnopqrstuvwx"})
    void aNameIsKeptAsTyped(String name) {
        assertThat(new Seat("\uFEFF " + name + "\u00A0\r", true).name()).isEqualTo(name);
    }

    @Test
    void aSavedNameOpensHoweverThisJavaCountsItsLetters() {
        // A browser counts each conjunct as one letter, and Java 17 as two.
        String name = "क्ष".repeat(22);

        assertThat(Seating.forSavedGame().add(name, true).seats())
                .extracting(Seat::name)
                .containsExactly(name);
    }

    @Test
    void aNamesLengthIsCountedAsAReaderWould() {
        assertThat(Seating.parse("👨‍👩‍👧".repeat(24)).get(0).name()).hasSize(24 * 8);
        assertThatThrownBy(() -> Seating.parse("é".repeat(25))).hasMessageContaining("longer than 24");
        assertThatThrownBy(() -> new Seat("e" + "\u0301".repeat(500), true)).hasMessageContaining("longer than 24");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a\033[2Jb",
                "a\tb",
                "a\nb",
                "a\u0000",
                "a\u009Bb",
                "a\u2028b",
                "a\u202Eb",
                "a\u2066b",
                "a\u2069b",
                "\uD800"
            })
    void controlCharactersAreRefusedAndNotEchoed(String name) {
        assertThatThrownBy(() -> new Seat(name, true)).hasMessageMatching("[ -~]*\\\\u[ -~]*control character[ -~]*");
    }

    @Test
    void anInvisibleOrDamagedNameIsRefused() {
        assertThatThrownBy(() -> new Seat("  ", true)).hasMessageContaining("cannot be empty");
        assertThatThrownBy(() -> new Seat("\u200B \u200B", true)).hasMessageContaining("cannot be empty");
        assertThatThrownBy(() -> new Seat("Zo\uFFFD", true)).hasMessageContaining("UTF-8");
    }

    @Test
    void nobodySharesAName() {
        assertThatThrownBy(() -> Seating.parse("Zoë,ZOE\u0308")).hasMessageContaining("is taken");
        assertThat(Seating.parse("computer, C ,alphie,Bettie,human,Player 5"))
                .extracting(Seat::name)
                .containsExactly("Gammie", "Deltie", "alphie", "Bettie", "Player 6", "Player 5");
        assertThat(Seating.parse("Mewie" + ",c".repeat(11)).get(11)).isEqualTo(new Seat("Player 13", false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann,Ann\u200B",
                "O'Neil,O’Neil",
                "Işık,IŞIK",
                "İpek,ipek",
                "Jo  Jo,Jo Jo",
                "Ａｎｎ,ann",
                "A-B,A–B",
                "A-B,A\u2010B",
                "O'Neil,O‘Neil",
                "ΝΙΚΟΣ,νικοσ"
            })
    void namesThatLookAlikeAreOneName(String names) {
        assertThatThrownBy(() -> Seating.parse(names)).hasMessageContaining("is taken");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sıla,Sila", "Zoe,Zoë", "小明，小红", "Ann;Ben", "علي، عمر", "あ、い", "Ann,Ben,"})
    void otherListsAreTwoPlayers(String names) {
        assertThat(Seating.parse(names)).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u3164", "\u2800 \uFFA0", "\uFE0F"})
    void aNameThatDrawsNothingIsEmpty(String name) {
        assertThatThrownBy(() -> Seating.parse(name)).hasMessageContaining("cannot be empty");
    }

    @Test
    void aListSaysWhoIsHuman() {
        assertThat(Seating.parse("Ann,computer,H")).extracting(Seat::human).containsExactly(true, false, true);
    }

    @Test
    void flagsThatDifferOnlyInTheirTagsAreTwoNames() {
        assertThat(Seating.parse(flag("gbwls") + "," + flag("gbsct"))).hasSize(2);
    }

    private static String flag(String region) {
        StringBuilder flag = new StringBuilder().appendCodePoint(0x1F3F4);
        region.chars().forEach(letter -> flag.appendCodePoint(0xE0000 + letter));
        return flag.appendCodePoint(0xE007F).toString();
    }
}
