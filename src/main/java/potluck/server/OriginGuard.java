package potluck.server;

import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import potluck.api.RequestException;
import potluck.text.UserText;

/** Keeps other sites out: it refuses their requests, and tells browsers to run nothing but Potluck's own files. */
record OriginGuard(Addresses addresses) {
    private static final String OWN_FILES_ONLY =
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    void check(Context request) {
        request.header("Content-Security-Policy", OWN_FILES_ONLY);
        request.header("X-Content-Type-Options", "nosniff");
        // A table's address is its key.
        request.header("Referrer-Policy", "same-origin");
        request.header("Cross-Origin-Resource-Policy", "same-origin");
        request.header("Cache-Control", "no-store");
        String host = header(request, "Host");
        if (!addresses.answersTo(host)) {
            String own =
                    Addresses.url(request.req().getLocalAddr(), request.req().getLocalPort());
            String refusal = "Potluck does not answer to the name " + UserText.quote(host) + ".";
            throw new RequestException(
                    RequestException.FORBIDDEN, refusal + " Use its address in numbers, " + own + ", instead.");
        }
        boolean ownOrigin = List.of("", "http://" + host).contains(header(request, "Origin"));
        boolean ownPage = List.of("", "none", "same-origin").contains(header(request, "Sec-Fetch-Site"));
        if (!ownOrigin || !(ownPage || followsALink(request))) {
            throw new RequestException(RequestException.FORBIDDEN, "Requests from another site's page are refused.");
        }
    }

    /** A link in a message or on a school's site has to work. It only opens a page. */
    private static boolean followsALink(Context request) {
        return header(request, "Sec-Fetch-Dest").equals("document")
                && request.req().getMethod().equals("GET")
                && !request.path().startsWith("/api/");
    }

    static String header(Context request, String name) {
        return UserText.word(Objects.requireNonNullElse(request.header(name), ""));
    }
}
