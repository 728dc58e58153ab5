package potluck.storage;

import static potluck.text.Sentence.say;

import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;
import potluck.text.BadInputException;

/** Turns the bytes of a file or a request into text. Libraries tell the encoding. */
public final class Decoding {
    private Decoding() {}

    /** UTF-8, UTF-16 or UTF-32, with or without a mark. */
    @SuppressWarnings("deprecation") // The newer constructor takes limits for a parser, and there is none here.
    public static String json(byte[] bytes) {
        IOContext context = new IOContext(null, ContentReference.unknown(), false);
        try {
            String encoding = new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName();
            return Charset.forName(encoding)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (IOException other) {
            throw new BadInputException(say("It is not text in UTF-8 or UTF-16."));
        }
    }

    /** What is not Unicode is most likely what Excel saves in western Europe and the Americas. */
    public static String spreadsheet(byte[] bytes) throws IOException {
        String guess = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
        return new String(bytes, guess != null && guess.startsWith("UTF") ? guess : "windows-1252");
    }
}
