package potluck.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static potluck.text.Sentence.say;

import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import potluck.api.RequestException;
import potluck.api.RequestFields;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.storage.IoMessages;
import potluck.text.BadInputException;
import potluck.text.Sentence;

/** Answers in JSON, whatever goes wrong. */
final class Replies {
    static final String JSON = "application/json; charset=utf-8";

    private static final Sentence FAULT = say("Potluck has a fault. The server's output says more.");

    private Replies() {}

    static Context json(Context request, String json) {
        return request.contentType(JSON).result((json + "\n").getBytes(UTF_8));
    }

    /** An object of one field, which is null if there is no value. */
    static void field(Context request, String key, Optional<String> value) {
        json(request, Json.onOneLine(new Fields().put(key, value.orElse(null))));
    }

    /** The name is always one of Potluck's own, never a user's. */
    static Context download(Context request, String name) {
        return request.header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }

    static void explainFailures(JavalinConfig config, Consumer<String> log) {
        RoutesConfig routes = config.routes;
        routes.exception(
                BadInputException.class,
                (refusal, request) -> json(request.status(HttpStatus.BAD_REQUEST), RequestFields.refusal(refusal)));
        routes.exception(
                RequestException.class,
                (error, request) -> fail(request, HttpStatus.forStatus(error.status()), error.sentence()));

        routes.exception(HttpResponseException.class, Replies::unrouted);
        routes.exception(IOException.class, (failure, request) -> {
            log.accept("Warning: " + IoMessages.describe(failure));
            Sentence reason = say(
                    "The server could not use its saved-games folder ({cause}), so nothing has changed.",
                    IoMessages.cause(failure));
            fail(request, HttpStatus.SERVICE_UNAVAILABLE, reason);
        });
        routes.exception(Exception.class, (bug, request) -> {
            log.accept("A fault in Potluck: " + bug);
            fail(request, HttpStatus.INTERNAL_SERVER_ERROR, FAULT);
        });
        config.router.javaLangErrorHandler((response, error) -> {
            log.accept("A fault in Potluck: " + error);
            response.setStatus(HttpStatus.INTERNAL_SERVER_ERROR.getCode());
            response.setContentType(JSON);
            try {
                response.getOutputStream().write(RequestFields.failure(FAULT).getBytes(UTF_8));
            } catch (IOException gone) {
                log.accept("Warning: " + IoMessages.describe(gone));
            }
        });
        config.jetty.modifyServer(server -> server.setErrorHandler(Replies::malformed));
    }

    private static void unrouted(HttpResponseException failure, Context request) {
        HttpStatus status = HttpStatus.forStatus(failure.getStatus());
        if (status == HttpStatus.METHOD_NOT_ALLOWED) {
            String allowed = String.join(", ", failure.getDetails().values());
            fail(request.header("Allow", allowed), status, Sentence.of("This route takes only " + allowed + "."));
        } else {
            fail(request, status, RequestException.noRoute(request.path()).sentence());
        }
    }

    /** For requests that Jetty turns away before they reach a route. */
    private static boolean malformed(Request request, Response response, Callback done) {
        response.getHeaders().put("Content-Type", JSON);
        String reason = "The request is malformed: " + request.getAttribute(ErrorHandler.ERROR_MESSAGE) + ".";
        Content.Sink.write(response, true, RequestFields.failure(Sentence.of(reason)), done);
        return true;
    }

    private static void fail(Context request, HttpStatus status, Sentence reason) {
        if (status == HttpStatus.FORBIDDEN && !request.path().startsWith("/api/")) {
            // A person has typed an address, and should be able to read the answer.
            request.status(status).contentType("text/plain; charset=utf-8").result(reason + "\n");
        } else {
            json(request.status(status), RequestFields.failure(reason));
        }
    }
}
