package potluck.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatingTest {
    @ParameterizedTest
    @ValueSource(strings = {"Zoë", "李明", "🍒", "Mary Ann", "100%s", "O'Neil!!", "=1+1", "abcdefghijklmnopqrstuvwx"})
    void aNameIsKeptAsTyped(String name) {
        assertThat(new Seat("\uFEFF " + name + "\u00A0\r", true).name()).isEqualTo(name);
    }

    @Test
    void aNamesLengthIsCountedAsAReaderWould() {
        assertThat(new Seat("👨‍👩‍👧".repeat(24), true).name()).hasSize(24 * 8);
        assertThatThrownBy(() -> new Seat("é".repeat(25), true)).hasMessageContaining("longer than 24");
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
        assertThatThrownBy(() -> Seating.read("Zoë,ZOE\u0308")).hasMessageContaining("is taken");
        assertThat(Seating.read("computer, C ,alphie,Bettie,human,Player 5"))
                .extracting(Seat::name)
                .containsExactly("Gammie", "Deltie", "alphie", "Bettie", "Player 6", "Player 5");
        assertThat(Seating.read("Mewie" + ",c".repeat(11)).get(11)).isEqualTo(new Seat("Player 13", false));
    }

    @Test
    void aListSaysWhoIsHuman() {
        assertThat(Seating.read("Ann,computer,H")).extracting(Seat::human).containsExactly(true, false, true);
    }
}
