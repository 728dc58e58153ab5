package potluck.web;

import io.javalin.http.HttpStatus;

/** A request that cannot be served, for a reason that has a status of its own. A plain {@link Refusal} is a 400. */
final class Rejection extends RuntimeException {
    private final HttpStatus status;

    Rejection(HttpStatus status, String reason) {
        super(reason);
        this.status = status;
    }

    static Rejection atCap(String reason) {
        return new Rejection(HttpStatus.TOO_MANY_REQUESTS, reason);
    }

    HttpStatus status() {
        return status;
    }
}
