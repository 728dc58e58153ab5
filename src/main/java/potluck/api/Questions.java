package potluck.api;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import potluck.data.Fields;
import potluck.data.JsonValue;
import potluck.report.OddsReport;
import potluck.report.Report;
import potluck.setup.Catalog;
import potluck.setup.Setup;
import potluck.simulation.Simulation;
import potluck.text.UserText;

/** What can be asked about the games, apart from any table. Each takes a request's JSON, and keeps nothing. */
public record Questions(Catalog catalog) {
    static final long MOST_GAMES = 10_000_000;

    /** Those that are answered in one go, by the names of their routes. */
    public Map<String, Function<JsonValue, Report>> byName() {
        return Map.of("odds", this::odds);
    }

    public List<Fields> games() {
        return catalog.types().stream().map(GameList::describe).toList();
    }

    private Report odds(JsonValue request) {
        return OddsReport.of(RequestFields.setup(RequestFields.rulesAnd(request), catalog));
    }

    /** Ready to play. The caller plays its lots. */
    public Simulation simulation(JsonValue request) {
        Setup setup = RequestFields.setup(RequestFields.rulesAnd(request, "games", "seed"), catalog);
        long games = request.find("games")
                .map(count -> count.number(text -> UserText.count(text, MOST_GAMES)))
                .orElse(Simulation.USUAL_GAMES);
        return new Simulation(setup, games, RequestFields.seed(request));
    }
}
