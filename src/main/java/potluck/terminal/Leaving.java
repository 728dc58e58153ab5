package potluck.terminal;

/** The user is leaving on purpose. It is thrown so that it can end whatever was waiting for them. */
public final class Leaving extends RuntimeException {
    /** The exit status after Ctrl-C. */
    public static final int INTERRUPTED = 130;

    private final int status;

    private Leaving(int status) {
        this.status = status;
    }

    static Leaving quit() {
        return new Leaving(0);
    }

    static Leaving interrupted() {
        return new Leaving(INTERRUPTED);
    }

    public int status() {
        return status;
    }
}
