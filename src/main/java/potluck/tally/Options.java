package potluck.tally;

import java.util.Optional;
import java.util.function.Function;
import potluck.text.BadInputException;
import potluck.text.Sentence;

/** The text that a command or a request gives for each key. A refusal names the key at fault. */
public interface Options {
    Optional<String> text(String key);

    default boolean has(String key) {
        return text(key).isPresent();
    }

    default <T> Optional<T> read(String key, Function<String, T> reader) {
        Optional<String> text = text(key);
        return BadInputException.about(key, () -> text.map(reader));
    }

    /** If it is given. */
    default void refuse(String key, Sentence reason) {
        if (has(key)) {
            throw new BadInputException(reason).about(key);
        }
    }
}
