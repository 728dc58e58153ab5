package potluck.api;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.JsonValue;
import potluck.data.SetupJson;
import potluck.experiment.StepsReader;
import potluck.report.Format;
import potluck.report.Report;
import potluck.report.odds.ChainReport;
import potluck.report.odds.OddsReport;
import potluck.report.odds.SuggestionsReport;
import potluck.report.tally.ExperimentPage;
import potluck.report.tally.TallyReport;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.simulation.Simulation;
import potluck.suggest.Suggester;
import potluck.tally.TallyRequest;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * What can be asked about the games, apart from any table. Each takes a request's JSON, and keeps nothing.
 *
 * @param wanted false once whoever asked has gone, so that a search can stop
 */
public record Questions(Catalog catalog, BooleanSupplier wanted) {
    static final long MOST_GAMES = 10_000_000;

    private static final List<String> TALLY_FIELDS = List.of(
            ("game rules typed dice spinner steps outcomes by howMany how-many event trials students student seed"
                            + " counts results cells grid answers isDown takenFor")
                    .split(" "));

    public Questions(Catalog catalog) {
        this(catalog, () -> true);
    }

    /** Those that are answered in one go, by their routes under /api. Those under "page" are for the page alone. */
    public Map<String, BiFunction<JsonValue, Format, String>> byRoute() {
        Map<String, BiFunction<JsonValue, Format, String>> routes = new HashMap<>();
        routes.put("odds", (request, format) -> format.write(odds(request)));
        routes.put("suggest", (request, format) -> format.write(suggest(request)));
        routes.put("tally", (request, format) -> format.write(tally(request)));
        routes.put("page/games", (request, format) -> Json.forPage(describeGames()));
        routes.put("page/preview", (request, format) -> Format.PAGE.write(preview(request)));
        routes.put(
                "page/sheet",
                (request, format) -> Json.forPage(tallyQuestions(request).sheet()));
        routes.put(
                "page/grid",
                (request, format) -> Json.forPage(tallyQuestions(request).marks()));
        routes.put("page/sample", (request, format) -> Format.PAGE.write(sample(request)));
        routes.put("page/steps", (request, format) -> Json.onOneLine(steps(request)));
        routes.put("page/link", (request, format) -> Json.forPage(new LinkReader(request).read(catalog)));
        routes.put("page/seed", (request, format) -> Json.onOneLine(String.valueOf(RequestFields.seed(request))));
        routes.put(
                "page/qr", (request, format) -> request.get("text").text(text -> Json.onOneLine(QrDrawing.svg(text))));
        return routes;
    }

    public String games() {
        return Json.indented(describeGames());
    }

    private List<Fields> describeGames() {
        return catalog.types().stream().map(GameList::describe).toList();
    }

    private Report odds(JsonValue request) {
        OddsReport odds = OddsReport.of(RequestFields.setup(RequestFields.rulesAnd(request, "chain"), catalog));
        return RequestFields.isOn(request, "chain") ? ChainReport.of(odds) : odds;
    }

    /** Ready to play. The caller plays its lots. */
    public Simulation simulation(JsonValue request) {
        Setup setup = RequestFields.setup(RequestFields.rulesAnd(request, "games", "seed"), catalog);
        long games = request.find("games")
                .map(count -> count.number(text -> UserText.count(text, MOST_GAMES)))
                .orElse(Simulation.USUAL_GAMES);
        return new Simulation(setup, games, RequestFields.seed(request));
    }

    private Report suggest(JsonValue request) {
        Setup setup = RequestFields.setup(RequestFields.rulesAnd(request, "minutes"), catalog);
        return new SuggestionsReport(Suggester.search(setup, minutes(request).orElse(Suggester.USUAL_MINUTES)));
    }

    /** What the set-up screen shows: the rules as they are, or as a length and fairness would have them. */
    private Report preview(JsonValue request) {
        Setup setup = RequestFields.setup(RequestFields.rulesAnd(request, "minutes", "fair", "keepScore"), catalog);
        boolean fair = RequestFields.isOn(request, "fair");
        // A search tunes any handicap that is not set. Head starts stay unless fairness is asked for, but a team's
        // is always tuned, or a longer game could hardly be won.
        Setup start = setup.type()
                .handicap()
                .filter(handicap -> !fair && handicap.type().shape() == ValueType.Shape.SEATS)
                .map(handicap -> setup.withTyped(handicap, setup.text(handicap)))
                .orElse(setup);
        Stream<List<Setup>> variations = start.type().variations(start).stream()
                .limit(RequestFields.isOn(request, "keepScore") ? 1 : Integer.MAX_VALUE)
                .filter(series -> wanted.getAsBoolean());
        return new SuggestionsReport(minutes(request)
                .map(minutes -> Suggester.search(variations, minutes, 1))
                .filter(found -> !found.isEmpty())
                .orElseGet(() -> List.of(Suggester.measure(setup, fair))));
    }

    private static Optional<Integer> minutes(JsonValue request) {
        return request.find("minutes")
                .map(value -> value.number(text -> UserText.number(text, 1, Suggester.MOST_MINUTES)));
    }

    private Report tally(JsonValue request) {
        SheetQuestions questions = tallyQuestions(request);
        return TallyReport.of(questions.asked(), questions.tally());
    }

    /** What a lesson's screens know of its experiment before anything is counted. */
    private Report sample(JsonValue request) {
        TallyRequest asked = tallyQuestions(request).asked();
        return TallyReport.of(asked, asked.sample());
    }

    /** For the pictures of steps that make no experiment yet. */
    private static List<Fields> steps(JsonValue request) {
        return request.get("steps").text(StepsReader::steps).stream()
                .map(ExperimentPage::step)
                .toList();
    }

    private SheetQuestions tallyQuestions(JsonValue request) {
        request.only(TALLY_FIELDS);
        Optional<GameType> game = request.find("game").map(name -> name.text(catalog::find));
        return new SheetQuestions(request, new TallyRequest(game, key -> typed(request, key)));
    }

    /** A key may be spelled as its option is. The dice or the spinner may also come as a game's settings do. */
    private static Optional<String> typed(JsonValue request, String key) {
        Function<String, Optional<JsonValue>> within = field -> request.find(field)
                .flatMap(fields -> fields.only(TallyRequest.DICE_OR_SPINNER).find(key));
        ValueType.Shape shape = key.equals("dice") ? ValueType.Shape.NUMBERS : ValueType.Shape.WORDS;
        return request.find(key)
                .or(() -> request.find(Words.hyphenated(key)))
                .map(value -> value.textOrNumber(text -> text))
                .or(() -> within.apply("typed").map(value -> value.text(text -> text)))
                .or(() -> within.apply("rules").map(value -> SetupJson.typed(shape, value)));
    }
}
