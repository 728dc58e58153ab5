package potluck.terminal;

/** The user is leaving on purpose. It is thrown so that it can end whatever was waiting for them. */
public final class QuitException extends RuntimeException {
    /** The exit status after Ctrl-C. */
    public static final int INTERRUPTED = 130;

    private final int status;

    private QuitException(int status) {
        this.status = status;
    }

    public static QuitException quit() {
        return new QuitException(0);
    }

    public static QuitException interrupted() {
        return new QuitException(INTERRUPTED);
    }

    public int status() {
        return status;
    }
}
