package potluck.text;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** What needs Unicode's own tables. In a browser, a stand-in asks the browser for the same. */
public final class Unicode {
    private static final Pattern LETTER = Pattern.compile("\\X");

    private Unicode() {}

    /** The number of characters as a reader counts them: an accented letter or a joined emoji is one. */
    public static int letters(String text) {
        return (int) LETTER.matcher(text).results().count();
    }

    /** The text in a normal form, "NFC" or "NFKC". */
    public static String normalized(String text, String form) {
        return Normalizer.normalize(text, Normalizer.Form.valueOf(form));
    }
}
