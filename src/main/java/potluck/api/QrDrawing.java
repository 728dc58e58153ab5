package potluck.api;

import static potluck.text.Sentence.say;

import io.nayuki.qrcodegen.QrCode;
import potluck.text.BadInputException;

/** Draws a QR code. */
public final class QrDrawing {
    /** The white border that a scanner needs. */
    private static final int MARGIN = 4;

    private static final int LONGEST_TEXT = 500;

    private QrDrawing() {}

    public static String svg(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new BadInputException(say("This is too long for a QR code that a phone can read."));
        }
        QrCode code = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
        StringBuilder squares = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                squares.append(code.getModule(x, y) ? "M" + (x + MARGIN) + " " + (y + MARGIN) + "h1v1h-1z" : "");
            }
        }
        int side = code.size + 2 * MARGIN;
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + side + " " + side
                + "' shape-rendering='crispEdges'>" + "<rect width='100%' height='100%' fill='#fff'/><path d='"
                + squares + "'/></svg>";
    }
}
