package potluck.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Reads a file's bytes as text. */
public final class Encodings {
    private Encodings() {}

    /** UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. Empty if the bytes are none of those. */
    public static Optional<String> unicode(byte[] bytes) {
        try {
            String text = decode(bytes);
            return Optional.of(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (CharacterCodingException | IllegalArgumentException other) {
            return Optional.empty();
        }
    }

    /** A mark or an ASCII character comes first, and the places of its zero bytes tell the encoding. */
    private static String decode(byte[] bytes) throws CharacterCodingException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        int start = bytes.length < Integer.BYTES ? -1 : buffer.getInt(0);
        if (start >>> 16 == 0 || (start & 0xFFFF) == 0) {
            buffer.order(start >>> 16 == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            return utf32(buffer);
        }
        Charset charset = UTF_8;
        if (start >>> 16 == 0xFEFF || start >>> 24 == 0) {
            charset = StandardCharsets.UTF_16BE;
        } else if (start >>> 16 == 0xFFFE || (start & 0xFF0000) == 0) {
            charset = StandardCharsets.UTF_16LE;
        }
        return charset.newDecoder().decode(buffer).toString();
    }

    /** By hand, because the browser's build has no such charset. */
    private static String utf32(ByteBuffer buffer) {
        StringBuilder text = new StringBuilder();
        while (buffer.remaining() >= Integer.BYTES) {
            text.append(Character.toChars(buffer.getInt()));
        }
        return text.toString();
    }
}
