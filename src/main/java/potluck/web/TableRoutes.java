package potluck.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import potluck.data.Fields;
import potluck.data.Json;
import potluck.data.Node;
import potluck.data.SetupJson;
import potluck.engine.Catalog;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.engine.Typed;
import potluck.engine.Words;
import potluck.table.SavedGame;
import potluck.table.Table;

/** Everything under /api/tables. */
record TableRoutes(Tables tables, Catalog catalog, Site site, Gate uploads) {
    private static final String TABLE = "/api/tables/{id}";

    void addTo(RoutesConfig routes) {
        routes.post("/api/tables", this::create);
        routes.get(
                TABLE, request -> Replies.json(request, tables.view(id(request)).json()));
        routes.delete(TABLE, this::delete);
        routes.post(TABLE + "/turns", this::play);
        routes.post(
                TABLE + "/rematch",
                request -> Replies.json(request, tables.rematch(id(request)).json()));
        routes.get(TABLE + "/events", this::listen);
        routes.get(TABLE + "/file", this::download);
        routes.get(
                TABLE + "/link",
                request -> Replies.json(
                        request,
                        Json.onOneLine(new Fields().put("link", link(request).orElse(null)))));
        routes.get(TABLE + "/qr", this::drawQrCode);
    }

    private void create(Context request) throws Exception {
        Body body = new Body(request);
        TableView view = body.isLarge() ? uploads.pass(() -> create(body.savedGame())) : create(body.json());
        Replies.json(request.status(HttpStatus.CREATED).header("Location", "/api/tables/" + view.id()), view.json());
    }

    private TableView create(Node json) throws IOException {
        return tables.create(SavedGame.isClaimedBy(json) ? upload(json) : SavedGame.of(newTable(json)));
    }

    private SavedGame upload(Node json) {
        if (SavedGame.turnsIn(json) > Table.LONGEST_GAME) {
            throw new Rejection(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "A game in the browser has at most " + Words.count(Table.LONGEST_GAME, "turn")
                            + ". Open this one with potluck replay.");
        }
        return SavedGame.read(json, catalog);
    }

    private Table newTable(Node json) {
        json.only(List.of("game", "seats", "players", "rules", "seed"));
        json.get("seats").items().forEach(seat -> seat.only(List.of("name", "human")));
        Rules rules = Asked.rules(Asked.withPlayers(SetupJson.forSeats(json, catalog), json), json);
        return new Table(Game.start(rules, SetupJson.seats(json.get("seats"))), Asked.chance(json), false, List.of());
    }

    private void play(Context request) throws IOException {
        long seen = new Body(request)
                .json()
                .only(List.of("turn"))
                .get("turn")
                .number(text -> Typed.number(text, 0, Integer.MAX_VALUE));
        Tables.Attempt attempt = tables.play(id(request), seen);
        Replies.json(
                request.status(attempt.played() ? HttpStatus.OK : HttpStatus.CONFLICT),
                attempt.view().json());
    }

    private void listen(Context request) throws IOException {
        Listener listener = new Listener(request.res().getOutputStream());
        tables.listen(id(request), listener);
        request.contentType("text/event-stream; charset=utf-8")
                .header("Connection", "close")
                .future(listener::start);
    }

    private void download(Context request) throws IOException {
        SavedGame game = tables.saved(id(request));
        Replies.download(request, game.table().game().rules().kind().id() + ".json")
                .contentType(Replies.JSON)
                .result(game.bytes());
    }

    private void delete(Context request) throws IOException {
        tables.delete(id(request));
        request.status(HttpStatus.NO_CONTENT);
    }

    private Optional<String> link(Context request) throws IOException {
        String id = tables.view(id(request)).id();
        return site.shared(request.req().getLocalPort(), Guard.header(request, "Host"))
                .map(url -> url + "table/" + id);
    }

    private void drawQrCode(Context request) throws IOException {
        String link = link(request)
                .orElseThrow(() -> new Rejection(
                        HttpStatus.NOT_FOUND, "No other device can reach this server. Start it with --host 0.0.0.0."));
        request.contentType("image/svg+xml").result(QrPicture.svg(link));
    }

    private static String id(Context request) {
        return request.pathParam("id");
    }
}
