package potluck.server;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.staticfiles.Location;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Serves the page from the jar. Its screens share one document, and its script chooses among them by the address. */
record Pages(Addresses addresses) {
    private static final String CHART_JS = "/META-INF/resources/webjars/chart.js/4.5.1/dist/chart.umd.js";

    void addTo(JavalinConfig config) {
        for (String screen : List.of("/", "/setup", "/table/{id}", "/odds", "/lesson")) {
            config.routes.get(screen, request -> serve(request, "/page/index.html", "text/html"));
        }
        config.routes.get("/lib/chart.js", request -> serve(request, CHART_JS, "text/javascript"));
        config.routes.get("/api/page/address", request -> Replies.field(request, "address", addresses.shared(request)));
        config.staticFiles.add(files -> {
            files.hostedPath = "/page";
            files.directory = "/page";
            files.location = Location.CLASSPATH;
            // Every file in the jar has the same date in every release, so a browser could not tell that one is new.
            files.headers = Map.of("Cache-Control", "no-store");
        });
    }

    private static void serve(Context request, String resource, String type) {
        request.contentType(type + "; charset=utf-8")
                .result(Objects.requireNonNull(Pages.class.getResourceAsStream(resource)));
    }
}
