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
import potluck.api.Rematch;
import potluck.api.RequestException;
import potluck.api.RequestFields;
import potluck.api.TableActions;
import potluck.api.TableState;
import potluck.data.Json;
import potluck.games.Games;
import potluck.odds.Solver;
import potluck.report.Format;
import potluck.report.odds.ResultsReport;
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

    private record Open(String text, SavedGame saved, TableState state, Solver solver) {
        Open after(Table later) {
            return of(saved.with(later), state.after(later, solver), solver);
        }
    }

    private Engine() {}

    @JSExport
    public static String[] ask(String route, String format, String body) {
        if (route.equals("games")) {
            return ok(QUESTIONS.games());
        }
        var question = Objects.requireNonNull(QUESTIONS.byRoute().get(route));
        return answer(() -> ok(question.apply(RequestFields.parse(body), RequestFields.format(format))));
    }

    /** Tells the share of the games that have been played, after every lot. */
    @JSExport
    public static String[] simulate(String format, String body, Progress progress) {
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
    public static String[] create(String id, String body) {
        return answer(() -> reply("201", id, open(TableActions.create(RequestFields.parse(body), Games.ALL))));
    }

    @JSExport
    public static String[] openFile(String id, String file) {
        return answer(() -> {
            SavedGame.checkSize(file.getBytes(UTF_8).length);
            return reply("201", id, open(TableActions.open(Json.read(file), Games.ALL)));
        });
    }

    /** With no action, the table as it stands. */
    @JSExport
    public static String[] table(String id, String saved, String action, String body) {
        return answer(() -> {
            Open open = open(saved);
            if (action.isEmpty()) {
                return reply("200", id, open);
            }
            return Optional.ofNullable(TableActions.CHANGES.get(action))
                    .orElseThrow(() -> RequestException.noRoute(action))
                    .apply(open.saved().table(), RequestFields.parse(body))
                    .map(later -> reply("200", id, open.after(later)))
                    .orElseGet(() -> reply("409", id, open));
        });
    }

    /**
     * The rematch under this id: a new game if nothing is there yet. If what is there will not do, 409 and the game that
     * the rematch is to follow.
     */
    @JSExport
    public static String[] rematch(String id, String earlier, String there, String keepScore, String rotate) {
        Rematch rematch = Rematch.of(open(earlier).saved().table(), keepScore, rotate);
        Open open = there.isEmpty() ? open(rematch.start()) : open(there);
        Table later = open.saved().table();
        return there.isEmpty() || rematch.canJoin(later)
                ? reply("200", id, open)
                : reply("409", id, open(SavedGame.of(rematch.past(later).earlier())));
    }

    private static Open open(String saved) {
        return latest != null && latest.text().equals(saved)
                ? latest
                : open(SavedGame.read(Json.read(saved), Games.ALL));
    }

    private static Open open(SavedGame saved) {
        Solver solver = Solver.of(saved.table().game().rules());
        return of(saved, TableState.of(saved.table(), solver), solver);
    }

    private static Open of(SavedGame saved, TableState state, Solver solver) {
        return new Open(new String(saved.bytes(), UTF_8), saved, state, solver);
    }

    private static String[] reply(String status, String id, Open open) {
        latest = open;
        return new String[] {status, open.state().json(id, open.saved().warnings()), open.text()};
    }

    private static String[] ok(String body) {
        return new String[] {"200", body};
    }

    private static String[] answer(Supplier<String[]> work) {
        try {
            return work.get();
        } catch (BadInputException refusal) {
            return new String[] {"400", RequestFields.refusal(refusal)};
        } catch (RequestException refusal) {
            return new String[] {String.valueOf(refusal.status()), RequestFields.failure(refusal.sentence())};
        }
    }
}
