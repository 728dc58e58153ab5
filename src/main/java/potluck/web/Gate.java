package potluck.web;

import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import potluck.engine.Words;

/** Lets a few heavy jobs run at a time and some more wait, so that turns at the tables stay quick. */
final class Gate {
    private final String job;
    private final int most;
    private final Semaphore admitted;
    private final Semaphore running;

    Gate(String job, int atOnce, int most) {
        this.job = job;
        this.most = most;
        admitted = new Semaphore(most);
        running = new Semaphore(atOnce, true);
    }

    <T> T pass(Callable<T> work) throws Exception {
        if (!admitted.tryAcquire()) {
            throw Rejection.atCap("The server is busy with " + Words.count(most, job)
                    + ", which is its limit. Try again when some have finished.");
        }
        running.acquireUninterruptibly();
        try {
            return work.call();
        } finally {
            running.release();
            admitted.release();
        }
    }
}
