package potluck.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import potluck.api.Questions;
import potluck.api.RequestFields;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.JsonValue;
import potluck.report.Format;
import potluck.report.odds.ResultsReport;
import potluck.simulation.Simulation;
import potluck.storage.Tab;

/** The routes that answer questions about the games, and keep nothing. */
record QuestionRoutes(Questions questions, JobLimiter calculations, JobLimiter simulations) {
    void addTo(RoutesConfig routes) {
        routes.get("/api/games", request -> Replies.json(request, questions.games()));
        for (String route : questions.byRoute().keySet()) {
            routes.post("/api/" + route, request -> calculate(request, route));
        }
        routes.post("/api/simulations", this::simulate);
        routes.post("/api/page/tabs", request -> {
            List<Tab> tabs = new RequestBody(request).upload(calculations, Tab::of);
            Replies.json(
                    request,
                    Json.onOneLine(tabs.stream()
                            .map(tab -> new Fields().put("name", tab.name()).put("text", tab.text()))
                            .toList()));
        });
    }

    private void calculate(Context request, String route) throws IOException {
        Format format = format(request);
        RequestBody body = new RequestBody(request);
        // A program may close its half of the connection and still wait for the answer. A browser never does.
        boolean forPage = route.startsWith("page/") || format == Format.PAGE;
        BooleanSupplier wanted = forPage ? Connection.of(request)::isOpen : () -> true;
        var question = Objects.requireNonNull(
                new Questions(questions.catalog(), wanted).byRoute().get(route));
        Function<JsonValue, String> answer = json -> wanted.getAsBoolean() ? question.apply(json, format) : "";
        if (body.isLarge() && List.of("tally", "page/sheet", "page/grid").contains(route)) {
            reply(request, format, body.upload(calculations, bytes -> answer.apply(RequestBody.parse(bytes))));
        } else {
            JsonValue json = body.json();
            reply(request, format, calculations.run(() -> answer.apply(json)));
        }
    }

    private void simulate(Context request) throws IOException {
        Format format = format(request);
        JsonValue json = new RequestBody(request).json();
        Connection caller = Connection.of(request);
        reply(request, format, simulations.admit(() -> {
            Simulation simulation = simulations.step(() -> questions.simulation(json));
            playWhile(caller::isOpen, simulation);
            return simulations.step(() -> format.write(new ResultsReport(simulation.results())));
        }));
    }

    /** Takes a core for one lot at a time, so that a small simulation never waits for a large one to end. */
    void playWhile(BooleanSupplier wanted, Simulation simulation) throws IOException {
        BooleanSupplier playLot = simulation.worker();
        do {
            simulations.step(playLot::getAsBoolean);
        } while (simulation.played() < simulation.games() && wanted.getAsBoolean());
    }

    private static Format format(Context request) {
        return RequestFields.format(Objects.requireNonNullElse(request.queryParam("format"), "json"));
    }

    private static void reply(Context request, Format format, String answer) {
        if (format.isCsv()) {
            Replies.download(request, "potluck.csv").contentType("text/csv; charset=utf-8");
        } else {
            request.contentType(Replies.JSON);
        }
        request.result(answer.getBytes(UTF_8));
    }
}
