package potluck.browser;

import org.teavm.jso.JSBody;

/** Stands in for {@link potluck.text.Unicode}. */
public final class BrowserUnicode {
    private BrowserUnicode() {}

    /** An older Firefox cannot count letters, so there marks and joined parts are simply left out of the count. */
    @JSBody(
            params = "text",
            script = "return Array.from(Intl.Segmenter ? new Intl.Segmenter().segment(text)"
                    + " : text.replace(new RegExp('\\\\u200d.|\\\\p{M}|\\\\p{EMod}', 'gu'), '')).length;")
    public static native int letters(String text);

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalized(String text, String form);
}
