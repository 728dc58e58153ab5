package potluck.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** Serves the page's files from the jar. */
final class Pages {
    private static final String CHART_JS = "/META-INF/resources/webjars/chart.js/4.5.1/dist/chart.umd.js";

    /** No dots but the last, so no path can lead out of the page's folder. */
    private static final Pattern FILE = Pattern.compile("[a-z-]+(?:/[a-z-]+){0,2}\\.(html|js|css|svg)");

    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private Pages() {}

    static void addTo(RoutesConfig routes) {
        routes.get("/", request -> serve(request, "/page/home.html"));
        routes.get("/table/{id}", request -> serve(request, "/page/table.html"));
        routes.get("/odds", request -> serve(request, "/page/odds.html"));
        routes.get("/lib/chart.js", request -> serve(request, CHART_JS));
        routes.get("/page/<file>", request -> {
            if (!FILE.matcher(request.pathParam("file")).matches()) {
                throw missing();
            }
            serve(request, "/page/" + request.pathParam("file"));
        });
    }

    private static void serve(Context request, String resource) throws IOException {
        try (InputStream file = Pages.class.getResourceAsStream(resource)) {
            if (file == null) {
                throw missing();
            }
            String type = TYPES.get(resource.substring(resource.lastIndexOf('.') + 1));
            if (resource.endsWith(".svg")) {
                // A browser asks for a picture whenever it is drawn, and the faces must stay while the server is away.
                request.header("Cache-Control", "max-age=86400");
            }
            request.contentType(type + "; charset=utf-8").result(file.readAllBytes());
        }
    }

    private static HttpError missing() {
        return new HttpError(HttpStatus.NOT_FOUND, "The page has no such file.");
    }
}
