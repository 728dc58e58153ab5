package potluck.setup;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import potluck.text.BadInputException;
import potluck.text.UserText;

/**
 * How one kind of setting is read and written. One parser serves an option, a prompt, a form, a link and a file.
 *
 * @param min of each number in the value
 * @param choices the words that the value may hold
 * @param parser is also given the settings that are listed before its own
 * @param json the value as a number, truth value, word or list
 */
public record ValueType<T>(
        Shape shape,
        int min,
        int max,
        List<String> choices,
        BiFunction<String, Setup, T> parser,
        Function<T, Object> json) {
    /** What a value looks like in JSON. */
    public enum Shape {
        SWITCH,
        CHOICE,
        NUMBER,
        NUMBERS,
        /** One number for each seat. */
        SEATS,
        WORDS
    }

    public static ValueType<Integer> number(int min, int max) {
        return new ValueType<>(
                Shape.NUMBER, min, max, List.of(), (typed, setup) -> UserText.number(typed, min, max), n -> n);
    }

    public static ValueType<Boolean> onOrOff() {
        return new ValueType<>(Shape.SWITCH, 0, 0, List.of(), (typed, setup) -> isOn(typed), on -> on);
    }

    public static <E extends Enum<E>> ValueType<E> oneOf(List<E> choices) {
        List<String> names = choices.stream().map(UserText::name).toList();
        return new ValueType<>(
                Shape.CHOICE, 0, 0, names, (typed, setup) -> UserText.choice(typed, choices), UserText::name);
    }

    /** A number for each seat, from 0 up to one less than another setting. */
    public static ValueType<List<Integer>> perSeatBelow(Setting<Integer> limit) {
        BiFunction<String, Setup, List<Integer>> parser = (typed, setup) -> UserText.words(typed).stream()
                .map(each -> UserText.number(each, 0, setup.get(limit) - 1))
                .toList();
        return new ValueType<>(Shape.SEATS, 0, limit.type().max() - 1, List.of(), parser, numbers -> numbers);
    }

    private static boolean isOn(String typed) {
        return switch (UserText.word(typed)) {
            case "", "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw new BadInputException(say("{typed} is neither true nor false.", UserText.quote(typed)));
        };
    }

    /** The value as it is typed. */
    public String format(T value) {
        Object written = json.apply(value);
        return written instanceof List<?> items
                ? items.stream().map(String::valueOf).collect(Collectors.joining(","))
                : written.toString();
    }
}
