package potluck.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import potluck.storage.Decoding;
import potluck.text.BadInputException;

/** Holds Potluck's own parser and writer to Jackson's parser. */
class JsonTest {
    private static final List<String> PIECES = List.of(
            "{",
            "}",
            "[",
            "]",
            ",",
            ",",
            ":",
            " ",
            "\n",
            "\"",
            "\\",
            "\"a\":",
            "\"b\\u00e9\\n\\/\"",
            "\"🍒\"",
            "\"\t\"",
            "\"\\x\"",
            "0",
            "-",
            "1",
            ".5",
            "e3",
            "E+",
            "true",
            "null",
            "false",
            "nul",
            "{}",
            "[1]");

    /** Empty if Jackson does not take it for exactly one document. */
    private static Optional<List<String>> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        try (var parser = new JsonFactory().createParser(text)) {
            parser.enable(com.fasterxml.jackson.core.JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            do {
                JsonToken token = parser.nextToken();
                if (token == null) {
                    return Optional.empty();
                }
                tokens.add(token + parser.getText());
            } while (!parser.getParsingContext().inRoot());
            return parser.nextToken() == null ? Optional.of(tokens) : Optional.empty();
        } catch (IOException refused) {
            return Optional.empty();
        }
    }

    @Test
    void aLongTextIsReadALevelAtATimeAndCheckedInFull() {
        String padding = " ".repeat(100_000);
        String text = "{\"a\":[1," + padding + "{\"b\":[true]}],\"c\":2}";
        JsonValue json = Json.read(text);

        assertThat(json.get("a").items().toList().get(1).get("b").value()).isEqualTo(List.of(true));
        assertThat(Json.onOneLine(json.value())).isEqualTo(text);
        assertThatThrownBy(() -> Json.read(text.replace("true", "truth"))).hasMessageContaining("not valid JSON");
    }

    @Test
    void itTakesAndRefusesWhatJacksonDoesAndWritesItBackTheSame() {
        Random random = new Random(1);
        int valid = 0;
        for (int i = 0; i < 60_000; i++) {
            String text = random.ints(1 + random.nextInt(5), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining("", i % 2 == 0 ? "[" : "{\"z\":", i % 2 == 0 ? "]" : "}"));
            if (tokens(text).isPresent()) {
                Object value = Json.read(Decoding.json(text.getBytes(UTF_8))).value();
                assertThat(tokens(Json.onOneLine(value))).as(text).isEqualTo(tokens(text));
                assertThat(tokens(Json.indented(value))).as(text).isEqualTo(tokens(text));
                valid++;
            } else {
                assertThat(catchThrowable(() -> Json.read(Decoding.json(text.getBytes(UTF_8)))))
                        .as(text)
                        .isInstanceOf(BadInputException.class);
            }
        }
        assertThat(valid).isGreaterThan(2_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyUnicodeEncodingIsReadWithOrWithoutAMark(String charset) throws IOException {
        for (String mark : List.of("", "\uFEFF")) {
            assertThat(Json.read(Decoding.json((mark + "[\"é🍒\"]").getBytes(charset)))
                            .value())
                    .isEqualTo(List.of("é🍒"));
        }
    }

    @Test
    void aBadEscapeAndAnUnknownFieldAreRefused() {
        JsonValue json = Json.read(Decoding.json("{\"dise\": 1}".getBytes(UTF_8)));

        assertThatThrownBy(() -> Json.read(Decoding.json("[\"\\u12G4\"]".getBytes(UTF_8))))
                .hasMessageContaining("not valid JSON");
        assertThatThrownBy(() -> json.only(List.of("dice"))).hasMessageContaining("Did you mean dice?");
        assertThat(json.only(List.of("dise"))).isSameAs(json);
    }

    @Test
    void anErrorGivesItsLineAndColumn() {
        assertThatThrownBy(() -> Json.read(Decoding.json("{\n \"a\": oops}".getBytes(UTF_8))))
                .hasMessageEndingWith("line 2, column 7.");
    }
}
