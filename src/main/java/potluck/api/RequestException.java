package potluck.api;

import potluck.text.Sentence;
import potluck.text.UserText;

/** A request that cannot be served, for a reason that has a status of its own. Bad input is a 400. */
public final class RequestException extends RuntimeException {
    public static final int FORBIDDEN = 403;
    public static final int NOT_FOUND = 404;
    public static final int TOO_LARGE = 413;
    public static final int NOT_POSSIBLE = 422;
    private static final int AT_CAP = 429;

    private final int status;
    private final transient Sentence sentence;

    public RequestException(int status, Sentence reason) {
        super(reason.toString());
        this.status = status;
        this.sentence = reason;
    }

    /** For what only a program is told, which is always English. */
    public RequestException(int status, String reason) {
        this(status, Sentence.of(reason));
    }

    public static RequestException noRoute(String path) {
        return new RequestException(NOT_FOUND, "There is no " + UserText.quote(path) + " here.");
    }

    /** One of the server's limits has been reached. */
    public static RequestException atCap(Sentence reason) {
        return new RequestException(AT_CAP, reason);
    }

    public Sentence sentence() {
        return sentence;
    }

    public int status() {
        return status;
    }
}
