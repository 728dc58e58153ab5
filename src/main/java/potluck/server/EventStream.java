package potluck.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One stream of server-sent events. It never blocks, so a device that has gone to sleep holds nobody up. */
final class EventStream implements WriteListener {
    /** Every event is the whole table, so a reader who is further behind loses nothing if the oldest are dropped. */
    private static final int MOST_WAITING = 8;

    private static final int PINGS_BEFORE_DROPPING = 3;
    private static final int PIECE = 16 << 10;
    private static final byte[] PING = ":\n\n".getBytes(UTF_8);

    /** The first is the one being written. Listeners to one table share the arrays. */
    private final List<byte[]> waiting = new ArrayList<>();

    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final ServletOutputStream out;
    private final Runnable hangUp;
    private int written;
    private int pingsUnread;
    private boolean started;
    private boolean unflushed;

    EventStream(ServletOutputStream out, Runnable hangUp) {
        this.out = out;
        this.hangUp = hangUp;
    }

    /** Starts to write. The result is done when the stream has ended. */
    CompletableFuture<Void> start() {
        out.setWriteListener(this);
        return ended;
    }

    synchronized void send(byte[] event) {
        if (waiting.size() > MOST_WAITING) {
            waiting.remove(1);
        }
        waiting.add(event);
        write();
    }

    /** Keeps a quiet stream open, and drops one whose reader has gone or stalled. */
    synchronized void ping() {
        if (waiting.isEmpty()) {
            send(PING);
        } else if (++pingsUnread >= PINGS_BEFORE_DROPPING) {
            drop();
        }
    }

    synchronized List<byte[]> waiting() {
        return List.copyOf(waiting);
    }

    @Override
    public synchronized void onWritePossible() {
        started = true;
        write();
    }

    private void write() {
        try {
            while (started && !hasEnded() && out.isReady()) {
                if (!waiting.isEmpty()) {
                    writePiece(waiting.get(0));
                } else if (unflushed) {
                    unflushed = false;
                    out.flush();
                } else {
                    return;
                }
            }
        } catch (IOException | IllegalStateException gone) {
            end();
        }
    }

    private void writePiece(byte[] event) throws IOException {
        int from = written;
        int length = Math.min(PIECE, event.length - from);
        written = (from + length) % event.length;
        if (written == 0) {
            waiting.remove(0);
        }
        unflushed = true;
        pingsUnread = 0;
        out.write(event, from, length);
    }

    @Override
    public void onError(Throwable gone) {
        end();
    }

    /** Closes the socket too, since a write that is stuck would keep its event in memory. */
    synchronized void drop() {
        hangUp.run();
        end();
    }

    synchronized void end() {
        waiting.clear();
        ended.complete(null);
    }

    boolean hasEnded() {
        return ended.isDone();
    }
}
