package potluck.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import potluck.api.QrDrawing;
import potluck.api.RequestException;
import potluck.api.TableActions;
import potluck.data.Json;
import potluck.data.JsonValue;
import potluck.setup.Catalog;
import potluck.storage.Decoding;
import potluck.table.SavedGame;
import potluck.table.Table;

/** Everything under /api/tables. */
record TableRoutes(Tables tables, Catalog catalog, Addresses addresses, JobLimiter uploads) {
    private static final String TABLE = "/api/tables/{id}";

    /** Enough for a ping or a small table. The usual 32 KB would add up over thousands of streams. */
    private static final int STREAM_BUFFER = 1 << 10;

    void addTo(RoutesConfig routes) {
        routes.post("/api/tables", this::create);
        routes.post("/api/page/open", this::openFile);
        routes.get(TABLE, request -> reply(request, tables.open(id(request))));
        routes.delete(TABLE, this::delete);
        TableActions.CHANGES.forEach(
                (name, action) -> routes.post(TABLE + "/" + name, request -> change(request, action)));
        routes.post(TABLE + "/rematch", this::rematch);
        routes.get(TABLE + "/events", this::listen);
        routes.get(TABLE + "/file", this::download);
        routes.get(TABLE + "/link", request -> Replies.field(request, "link", link(request)));
        routes.get(TABLE + "/qr", this::drawQrCode);
        // Left to itself, Javalin answers 200 to any HEAD without looking.
        for (String part : List.of("", "/events", "/file", "/link", "/qr")) {
            routes.head(TABLE + part, request -> tables.open(id(request)));
        }
    }

    private void create(Context request) throws IOException {
        RequestBody body = new RequestBody(request);
        created(request, body.isLarge() ? body.upload(uploads, this::upload) : create(body.json()));
    }

    private void openFile(Context request) throws IOException {
        created(request, new RequestBody(request).upload(uploads, bytes -> open(Json.read(Decoding.json(bytes)))));
    }

    private static void created(Context request, OpenTable table) {
        reply(request.status(HttpStatus.CREATED).header("Location", "/api/tables/" + table.id()), table);
    }

    private OpenTable upload(byte[] bytes) throws IOException {
        JsonValue json = RequestBody.parse(bytes);
        if (!SavedGame.isClaimedBy(json)) {
            throw RequestBody.tooLarge();
        }
        return open(json);
    }

    private OpenTable create(JsonValue json) throws IOException {
        return tables.create(TableIds.fresh(), TableActions.create(json, catalog));
    }

    private OpenTable open(JsonValue file) throws IOException {
        return tables.create(TableIds.fresh(), TableActions.open(file, catalog));
    }

    private void change(Context request, BiFunction<Table, JsonValue, Optional<Table>> action) throws IOException {
        JsonValue json = new RequestBody(request).json();
        Tables.Attempt attempt = tables.change(id(request), table -> action.apply(table, json));
        reply(request.status(attempt.changed() ? HttpStatus.OK : HttpStatus.CONFLICT), attempt.table());
    }

    private void rematch(Context request) throws IOException {
        reply(request, tables.rematch(id(request), request.queryParam("keepScore"), request.queryParam("rotate")));
    }

    private void listen(Context request) throws IOException {
        request.res().setBufferSize(STREAM_BUFFER);
        EventStream stream = new EventStream(request.res().getOutputStream(), Connection.of(request)::close);
        tables.listen(id(request), stream);
        request.contentType("text/event-stream; charset=utf-8").future(stream::start);
    }

    private void download(Context request) throws IOException {
        SavedGame game = tables.saved(id(request));
        Replies.download(request, game.table().setup().type().id() + ".json")
                .contentType(Replies.JSON)
                .result(game.bytes());
    }

    private void delete(Context request) throws IOException {
        tables.delete(id(request));
        request.status(HttpStatus.NO_CONTENT);
    }

    private Optional<String> link(Context request) throws IOException {
        String id = tables.open(id(request)).id();
        return addresses.shared(request).map(url -> url + "table/" + id);
    }

    private void drawQrCode(Context request) throws IOException {
        String alone = "No other device can reach this server. Start it with --host 0.0.0.0.";
        String link = link(request).orElseThrow(() -> new RequestException(RequestException.NOT_FOUND, alone));
        request.contentType("image/svg+xml").result(QrDrawing.svg(link));
    }

    private static void reply(Context request, OpenTable table) {
        request.contentType(Replies.JSON).result(table.json());
    }

    private static String id(Context request) {
        return request.pathParam("id");
    }
}
