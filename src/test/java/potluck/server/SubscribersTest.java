package potluck.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubscribersTest {
    /** A reader who takes bytes only while awake. */
    private static final class Reader extends ServletOutputStream {
        final ByteArrayOutputStream read = new ByteArrayOutputStream();
        final AtomicBoolean hungUp = new AtomicBoolean();
        final EventStream stream = new EventStream(this, () -> hungUp.set(true));
        boolean awake;

        @Override
        public boolean isReady() {
            return awake;
        }

        @Override
        public void setWriteListener(WriteListener listener) {}

        @Override
        public void write(int oneByte) {
            read.write(oneByte);
        }

        void wake() {
            awake = true;
            stream.onWritePossible();
        }
    }

    private final Subscribers subscribers = new Subscribers(new Caps(1, 100, 1, 99, 1));

    private Reader listen(String table, byte[] first) {
        Reader reader = new Reader();
        subscribers.admit(table, reader.stream, first);
        return reader;
    }

    @Test
    void aSlowReaderMissesOnlyOldEvents() {
        Reader slow = listen("t", new byte[] {'a'});
        "bcdefghijkll".chars().forEach(event -> subscribers.tell("t", new byte[] {(byte) event}));
        slow.wake();

        assertThat(slow.read.toString(UTF_8)).isEqualTo("aefghijkl");
    }

    @Test
    void aSharedEventCountsOnceAndThoseFurthestBehindAreDroppedAtTheCap() {
        byte[] first = new byte[60];
        List<Reader> stalled =
                Stream.generate(() -> listen("t", first)).limit(74).toList();
        Reader quick = listen("t", first);
        quick.wake();
        Reader elsewhere = listen("u", new byte[30]);
        assertThat(stalled).noneMatch(reader -> reader.hungUp.get());

        subscribers.tell("t", new byte[20]);

        assertThat(stalled)
                .allMatch(
                        reader -> reader.hungUp.get() && reader.stream.waiting().isEmpty());
        assertThat(elsewhere.hungUp).isFalse();
        assertThat(quick.read.size()).isEqualTo(80);
    }

    @Test
    void aReaderWhoTakesNothingForThreePingsIsDropped() {
        Reader stalled = listen("t", new byte[1]);
        Reader quiet = listen("t", new byte[1]);
        quiet.wake();

        subscribers.ping();
        subscribers.ping();
        assertThat(stalled.hungUp).isFalse();
        subscribers.ping();

        assertThat(stalled.hungUp).isTrue();
        assertThat(quiet.read.toString(UTF_8)).endsWith(":\n\n".repeat(3));
    }
}
