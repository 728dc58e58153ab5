package potluck.server;

import static potluck.text.Sentence.say;

import java.io.IOException;
import java.util.concurrent.Semaphore;
import potluck.api.RequestException;

/** Lets a few heavy jobs work at a time and some more wait, so that turns at the tables stay quick. */
final class JobLimiter {

    interface Work<T> {
        T run() throws IOException;
    }

    private final int most;
    private final Semaphore admitted;
    private final Semaphore cores;

    JobLimiter(int atOnce, int most) {
        this.most = most;
        admitted = new Semaphore(most);
        cores = new Semaphore(atOnce, true);
    }

    /** A job of one step. */
    <T> T run(Work<T> work) throws IOException {
        return admit(() -> step(work));
    }

    /** A job of many steps, each of which waits for its turn. */
    <T> T admit(Work<T> steps) throws IOException {
        if (!admitted.tryAcquire()) {
            throw RequestException.atCap(say(
                    "The server is busy with {most|# job|# jobs} of this kind, which is its limit."
                            + " Try again when some have finished.",
                    most));
        }
        try {
            return steps.run();
        } finally {
            admitted.release();
        }
    }

    /** Steps are taken in the order that they were asked for, so jobs share the cores evenly. */
    <T> T step(Work<T> work) throws IOException {
        cores.acquireUninterruptibly();
        try {
            return work.run();
        } finally {
            cores.release();
        }
    }
}
