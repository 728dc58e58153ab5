package potluck.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** One stream of server-sent events. It never blocks, so a device that has gone to sleep holds nobody up. */
final class Listener implements WriteListener {
    /** Every event is the whole table, so a reader who is further behind loses nothing if the oldest are dropped. */
    private static final int MOST_WAITING = 8;

    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final ServletOutputStream out;
    private boolean started;
    private boolean unflushed;

    Listener(ServletOutputStream out) {
        this.out = out;
    }

    static byte[] event(String json) {
        return ("data: " + json + "\n\n").getBytes(UTF_8);
    }

    /** Starts to write. The result is done when the stream has ended. */
    CompletableFuture<Void> start() {
        out.setWriteListener(this);
        return ended;
    }

    synchronized void send(byte[] event) {
        if (waiting.size() == MOST_WAITING) {
            waiting.remove();
        }
        waiting.add(event);
        write();
    }

    /** Keeps a quiet stream open, and finds out if its reader has gone. */
    synchronized void ping() {
        if (waiting.isEmpty()) {
            send(":\n\n".getBytes(UTF_8));
        }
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
                    unflushed = true;
                    out.write(waiting.remove());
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

    @Override
    public void onError(Throwable gone) {
        end();
    }

    synchronized void end() {
        ended.complete(null);
    }

    boolean hasEnded() {
        return ended.isDone();
    }
}
