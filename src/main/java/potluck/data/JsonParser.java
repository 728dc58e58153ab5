package potluck.data;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads one JSON document, strictly, and says in plain words what is wrong with a bad one. */
final class JsonParser {
    private static final int DEEPEST = 32;
    private static final int LONGEST_NUMBER = 1_000;
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?");
    private static final String SPACES = " \t\r\n";

    /** Values take up to 40 times the room of their text, so a text longer than this is read a level at a time. */
    private static final int LONG_TEXT = 100_000;

    private final String text;
    private int at;

    JsonParser(String text) {
        this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    @Nullable
    Object document() {
        if (!skipSpaces()) {
            throw new BadInputException(say("It is empty."));
        }
        Object value = value(0);
        if (skipSpaces()) {
            throw new BadInputException(say("There is more text after the end of its JSON."));
        }
        return value;
    }

    /** Checks all of a value, but of a long text keeps only the top level. */
    private @Nullable Object inner(int depth) {
        int start = at;
        Object value = value(depth);
        if (text.length() > LONG_TEXT && depth > 1) {
            return null;
        }
        boolean later = text.length() > LONG_TEXT && (value instanceof Map || value instanceof List);
        return later ? new Json.Unread(text.substring(start, at).trim()) : value;
    }

    private @Nullable Object value(int depth) {
        if (depth > DEEPEST) {
            throw new BadInputException(say("It is nested more than {most} levels deep.", DEEPEST));
        }
        if (take('{')) {
            return object(depth);
        }
        if (take('[')) {
            return list(depth);
        }
        return take('"') ? string() : literal();
    }

    private Map<String, @Nullable Object> object(int depth) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        while (!take('}')) {
            require((fields.isEmpty() || take(',')) && take('"'));
            String key = string();
            if (fields.containsKey(key)) {
                throw new BadInputException(say("The key {key} is there twice.", UserText.quote(key)));
            }
            require(take(':'));
            fields.put(key, inner(depth + 1));
        }
        return fields;
    }

    private List<@Nullable Object> list(int depth) {
        List<@Nullable Object> items = new ArrayList<>();
        while (!take(']')) {
            require(items.isEmpty() || take(','));
            items.add(inner(depth + 1));
        }
        return items;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        for (char next = next(); next != '"'; next = next()) {
            require(next >= ' ');
            string.append(next == '\\' ? escape() : next);
        }
        return string.toString();
    }

    private char escape() {
        char kind = next();
        if (kind != 'u') {
            int index = "\"\\/bfnrt".indexOf(kind);
            require(index >= 0);
            return "\"\\/\b\f\n\r\t".charAt(index);
        }
        int code = 0;
        for (int i = 0; i < 4; i++) {
            int digit = "0123456789abcdef".indexOf(Character.toLowerCase(next()));
            require(digit >= 0);
            code = 16 * code + digit;
        }
        return (char) code;
    }

    private @Nullable Object literal() {
        int start = at;
        while (at < text.length() && (SPACES + ",]}").indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        return switch (word) {
            case "true" -> true;
            case "false" -> false;
            case "null" -> null;
            default -> numeral(word);
        };
    }

    private Json.Numeral numeral(String word) {
        if (word.length() > LONGEST_NUMBER) {
            throw new BadInputException(say("It holds a number or a word that is too long."));
        }
        if (!NUMBER.matcher(word).matches()) {
            at -= word.length();
            throw invalid();
        }
        return new Json.Numeral(word);
    }

    /** Moves past the given mark, if it is the next thing after any spaces. */
    private boolean take(char mark) {
        skipSpaces();
        boolean found = next() == mark;
        at -= found ? 0 : 1;
        return found;
    }

    /** False if nothing is left after them. */
    private boolean skipSpaces() {
        while (at < text.length() && SPACES.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at < text.length();
    }

    private char next() {
        if (at == text.length()) {
            throw new BadInputException(say("It is cut short: its JSON does not end."));
        }
        return text.charAt(at++);
    }

    private void require(boolean valid) {
        if (!valid) {
            throw invalid();
        }
    }

    private BadInputException invalid() {
        String before = text.substring(0, at);
        long line = before.chars().filter(c -> c == '\n').count() + 1;
        return new BadInputException(
                say("It is not valid JSON at line {line}, column {column}.", line, at - before.lastIndexOf('\n')));
    }
}
