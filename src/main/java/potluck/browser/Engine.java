package potluck.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import potluck.api.Questions;
import potluck.api.RequestFields;
import potluck.api.TableActions;
import potluck.api.TableStateException;
import potluck.api.TableView;
import potluck.games.Games;
import potluck.odds.Solver;
import potluck.report.Format;
import potluck.report.ResultsReport;
import potluck.simulation.Simulation;
import potluck.table.SavedGame;
import potluck.table.Table;
import potluck.text.BadInputException;

/**
 * The engine as a browser's worker calls it. It answers what the server's routes do, in the same words, and leaves
 * keeping the games to the page. Each answer is a status as in HTTP, a body and, for a table, its saved game.
 */
public final class Engine {
    private static final Questions QUESTIONS = new Questions(Games.ALL);

    /** The table that was asked about last, so that a turn need not replay the whole game. */
    private static @Nullable Open latest;

    private record Open(String text, SavedGame saved, TableView view, Solver solver) {}

    private Engine() {}

    @JSExport
    public static String[] ask(String route, String format, byte[] body) {
        return answer(() -> ok(
                route.equals("games")
                        ? QUESTIONS.games()
                        : Objects.requireNonNull(QUESTIONS.byRoute().get(route))
                                .apply(RequestFields.parse(body), RequestFields.format(format))));
    }

    /** Tells the share of the games that have been played, after every lot. */
    @JSExport
    public static String[] simulate(String format, byte[] body, Progress progress) {
        return answer(() -> {
            Format form = RequestFields.format(format);
            Simulation simulation = QUESTIONS.simulation(RequestFields.parse(body));
            BooleanSupplier playLot = simulation.worker();
            while (playLot.getAsBoolean()) {
                progress.tell((double) simulation.played() / simulation.games());
            }
            return ok(form.write(new ResultsReport(simulation.results())));
        });
    }

    /** A JavaScript function. */
    @JSFunctor
    public interface Progress extends JSObject {
        void tell(double share);
    }

    @JSExport
    public static String[] create(String id, byte[] body) {
        return answer(() -> reply("201", id, open(TableActions.create(RequestFields.parse(body), Games.ALL))));
    }

    @JSExport
    public static String[] openFile(String id, byte[] file) {
        return answer(() -> reply("201", id, open(TableActions.open(SavedGame.parse(file), Games.ALL))));
    }

    /** The action is "view", "turns", "undo" or "rematch". A rematch comes back under the given id. */
    @JSExport
    public static String[] table(String id, String saved, String action, byte[] body) {
        return answer(() -> {
            Open open = latest != null && latest.text().equals(saved)
                    ? latest
                    : open(SavedGame.read(saved.getBytes(UTF_8), Games.ALL));
            Table table = open.saved().table();
            return switch (action) {
                case "turns" -> change(id, open, TableActions.play(table, RequestFields.parse(body)));
                case "undo" -> change(id, open, TableActions.undo(table, RequestFields.parse(body)));
                case "rematch" ->
                    reply(
                            "201",
                            id,
                            open(SavedGame.of(table.rematch(table.keepScore()).playComputers())));
                default -> reply("200", id, open);
            };
        });
    }

    private static String[] change(String id, Open open, Optional<Table> later) {
        return later.map(table -> reply(
                        "200",
                        id,
                        of(open.saved().with(table), open.view().after(table, open.solver()), open.solver())))
                .orElseGet(() -> reply("409", id, open));
    }

    private static Open open(SavedGame saved) {
        Solver solver = Solver.of(saved.table().game().rules());
        return of(saved, TableView.of(saved.table(), solver), solver);
    }

    private static Open of(SavedGame saved, TableView view, Solver solver) {
        return new Open(new String(saved.bytes(), UTF_8), saved, view, solver);
    }

    private static String[] reply(String status, String id, Open open) {
        latest = open;
        return new String[] {status, open.view().json(id, open.saved().warnings()), open.text()};
    }

    private static String[] ok(String body) {
        return new String[] {"200", body};
    }

    private static String[] answer(Supplier<String[]> work) {
        try {
            return work.get();
        } catch (BadInputException refusal) {
            return new String[] {"400", RequestFields.refusal(refusal)};
        } catch (TableStateException refusal) {
            return new String[] {"422", RequestFields.failure(refusal.getMessage())};
        }
    }
}
