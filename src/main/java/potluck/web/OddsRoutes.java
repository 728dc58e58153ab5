package potluck.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.Node;
import potluck.engine.Catalog;
import potluck.engine.Chance;
import potluck.engine.Kind;
import potluck.engine.Refusal;
import potluck.engine.Rules;
import potluck.engine.Setting;
import potluck.engine.Setup;
import potluck.engine.Typed;
import potluck.odds.Solver;
import potluck.report.OddsReport;
import potluck.report.Report;
import potluck.report.ResultsReport;
import potluck.simulation.Simulation;

/** The routes that answer questions about the games, and keep nothing. */
record OddsRoutes(Catalog catalog, Gate calculations, Gate simulations) {
    private static final long MOST_GAMES = 10_000_000;

    private enum Form {
        JSON,
        CSV
    }

    void addTo(RoutesConfig routes) {
        routes.get(
                "/api/games",
                request -> Replies.json(
                        request,
                        Json.indented(catalog.kinds().stream()
                                .map(OddsRoutes::describe)
                                .toList())));
        routes.post("/api/odds", this::calculate);
        routes.post("/api/simulations", this::simulate);
    }

    private void calculate(Context request) throws Exception {
        Form form = form(request);
        Rules rules = rules(new Body(request).json().only(List.of("game", "players", "rules")));
        calculations.pass(
                () -> reply(request, form, new OddsReport(Solver.of(rules).odds())));
    }

    /** Each runs on one thread, which leaves the other cores to the tables. */
    private void simulate(Context request) throws Exception {
        Form form = form(request);
        Node json = new Body(request).json().only(List.of("game", "players", "rules", "games", "seed"));
        Rules rules = rules(json);
        Chance chance = Asked.chance(json);
        long games = json.find("games")
                .map(count -> count.number(text -> Simulation.readGames(text, MOST_GAMES)))
                .orElse(Simulation.USUAL_GAMES);
        simulations.pass(() ->
                reply(request, form, new ResultsReport(new Simulation(rules, games, chance).run(1, played -> {}))));
    }

    private Rules rules(Node json) {
        return Asked.rules(Asked.withPlayers(Setup.of(json.get("game").text(catalog::find)), json), json);
    }

    private static Form form(Context request) {
        String asked = Objects.requireNonNullElse(request.queryParam("format"), "json");
        return Refusal.about("format", () -> Typed.choice(asked, Form.class));
    }

    private static Context reply(Context request, Form form, Report report) {
        return form == Form.JSON
                ? Replies.json(request, Json.indented(report.json()))
                : Replies.download(request, "potluck.csv")
                        .contentType("text/csv; charset=utf-8")
                        .result(report.csv() + "\n");
    }

    private static Fields describe(Kind kind) {
        return new Fields()
                .put("id", kind.id())
                .put("title", kind.title())
                .put("howToPlay", kind.howToPlay())
                .put("usualPlayers", kind.usualPlayers())
                .put("mostPlayers", Setup.MOST_PLAYERS)
                .put(
                        "settings",
                        kind.settings().stream().map(OddsRoutes::describe).toList())
                .put(
                        "presets",
                        kind.presets().stream()
                                .map(preset -> new Fields()
                                        .put("name", preset.name())
                                        .put("typed", new TreeMap<>(preset.typed())))
                                .toList());
    }

    private static Fields describe(Setting setting) {
        return new Fields()
                .put("key", setting.key())
                .put("shape", Typed.word(setting.shape().name()))
                .put("label", setting.label())
                .put("help", setting.help())
                .put("classic", setting.classic())
                .put("choices", setting.choices())
                .put("houseRule", setting.houseRule());
    }
}
