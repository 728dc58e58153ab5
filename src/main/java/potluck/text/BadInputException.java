package potluck.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Input that Potluck will not take. The message is for the user: it names the value, the cause and what is allowed. */
public final class BadInputException extends RuntimeException {
    private final transient Sentence sentence;
    private final @Nullable String field;
    private final transient List<String> advice;

    public BadInputException(Sentence reason) {
        this(reason, null, List.of());
    }

    /** For what only the terminal or a program is told, which is always English. */
    public BadInputException(String reason) {
        this(Sentence.of(reason));
    }

    private BadInputException(Sentence reason, @Nullable String field, List<String> advice) {
        super(reason.toString());
        this.sentence = reason;
        this.field = field;
        this.advice = advice;
    }

    /** Does the reading, and names the field in any error. */
    public static <T> T about(String field, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException refusal) {
            throw refusal.about(field);
        }
    }

    public BadInputException about(String field) {
        return new BadInputException(sentence, field, advice);
    }

    /** With more lines for a command or a program, such as what to add. */
    public BadInputException followedBy(List<String> lines) {
        return new BadInputException(sentence, field, lines);
    }

    public List<String> advice() {
        return advice;
    }

    /** The field at fault, as JSON names it. Each face points at it in its own way. */
    public Optional<String> field() {
        return Optional.ofNullable(field);
    }

    public Sentence sentence() {
        return sentence;
    }

    /** The sentence in English. */
    public String reason() {
        return String.valueOf(getMessage());
    }

    /** The reason, led by the field at fault if there is one. */
    public String describe() {
        String first = field == null ? reason() : field + ": " + reason();
        return advice.isEmpty() ? first : first + "\n" + String.join("\n", advice);
    }
}
