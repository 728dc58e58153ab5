package potluck.browser;

import org.teavm.jso.JSBody;

/** Stands in for Jackson's writer of numbers. A browser finds the same shortest digits, and this lays them out alike. */
public final class BrowserNumberOutput {
    private BrowserNumberOutput() {}

    @JSBody(
            params = {"number", "fast"},
            script = "var size = Math.abs(number);"
                    + " var plain = size === 0 || (size >= 1e-3 && size < 1e7);"
                    + " var text = plain ? String(number) : number.toExponential().replace('e+', 'e');"
                    + " return text.replace(/^(-?\\d+)(?=e|$)/, '$1.0').replace('e', 'E');")
    public static native String toString(double number, boolean fast);
}
