package potluck.server;

import io.javalin.http.HttpStatus;

/** A request that cannot be served, for a reason that has a status of its own. Bad input is a 400. */
final class HttpError extends RuntimeException {
    private final HttpStatus status;

    HttpError(HttpStatus status, String reason) {
        super(reason);
        this.status = status;
    }

    static HttpError atCap(String reason) {
        return new HttpError(HttpStatus.TOO_MANY_REQUESTS, reason);
    }

    HttpStatus status() {
        return status;
    }
}
