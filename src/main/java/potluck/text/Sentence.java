package potluck.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Words for people: the whole English text, and the values for its places. It prints as English, and the page looks it
 * up in the reader's language. The page's {@code ui/sentences.js} lists the kinds of place.
 *
 * @param values text, numbers, sentences or lists of them, in the order in which their names first come in the text
 */
public record Sentence(String english, List<Object> values) {
    private static final Pattern PLACE = Pattern.compile("\\{(\\w+):?([^}]*)\\}");

    /** The text must be written out in the call, where the catalogues' test finds it. */
    public static Sentence say(String english, Object... values) {
        return new Sentence(english, List.of(values));
    }

    /** What is the same in every language, such as a name, or a number by itself. */
    public static Sentence of(Object value) {
        return say("{value}", value);
    }

    public static Sentence decimal(double number, int places) {
        return new Sentence("{number:" + places + "}", List.of(number));
    }

    public static Sentence percent(double chance, int places) {
        return new Sentence("{chance:" + places + "%}", List.of(chance));
    }

    /** One after another. */
    public static Sentence paragraph(List<Sentence> sentences) {
        return say("{sentences: }", sentences);
    }

    public Map<String, Object> valuesByName() {
        Map<String, Object> named = new LinkedHashMap<>();
        for (Matcher place = PLACE.matcher(english); place.find(); ) {
            if (!named.containsKey(place.group(1))) {
                named.put(place.group(1), values.get(named.size()));
            }
        }
        return named;
    }

    @Override
    public String toString() {
        Map<String, Object> named = valuesByName();
        StringBuilder text = new StringBuilder();
        int end = 0;
        for (Matcher place = PLACE.matcher(english); place.find(); end = place.end()) {
            text.append(english, end, place.start());
            text.append(write(Objects.requireNonNull(named.get(place.group(1))), place.group(2)));
        }
        return text + english.substring(end);
    }

    private static String write(Object value, String form) {
        if (value instanceof Number number) {
            return writeNumber(number, form);
        }
        if (value instanceof List<?> items) {
            return writeList(items.stream().map(item -> write(item, "")).toList(), form);
        }
        return form.equals("capital") ? Words.capitalised(value.toString()) : value.toString();
    }

    private static String writeNumber(Number number, String form) {
        String whole = Words.number(number.longValue());
        if (form.isEmpty()) {
            return whole;
        }
        if (form.startsWith("|")) {
            int bar = form.lastIndexOf('|');
            return (number.longValue() == 1 ? form.substring(1, bar) : form.substring(bar + 1)).replace("#", whole);
        }
        int places = form.charAt(0) - '0';
        return form.endsWith("%")
                ? Decimals.percent(number.doubleValue(), places)
                : Decimals.decimal(number.doubleValue(), places);
    }

    private static String writeList(List<String> items, String form) {
        return switch (form) {
            case "" -> Words.and(items);
            case "or" -> Words.or(items);
            default -> String.join(form, items);
        };
    }
}
