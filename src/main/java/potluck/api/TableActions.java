package potluck.api;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import potluck.data.JsonValue;
import potluck.data.SetupJson;
import potluck.setup.Catalog;
import potluck.setup.Seating;
import potluck.table.SavedGame;
import potluck.table.Table;
import potluck.text.Sentence;
import potluck.text.UserText;

/** What the page can do to a table. Each gives a new table, and it is for the caller to keep it. */
public final class TableActions {
    private static final Sentence LONGEST = say("A game in the browser has at most {most} turns.", Table.LONGEST_GAME);

    /** By their routes under a table's own. Each gives nothing if the caller has not seen every turn so far. */
    public static final Map<String, BiFunction<Table, JsonValue, Optional<Table>>> CHANGES =
            Map.of("turns", TableActions::play, "undo", TableActions::undo);

    private TableActions() {}

    /** From new settings or from a saved game, with the computers' first turns played. */
    public static SavedGame create(JsonValue request, Catalog catalog) {
        return SavedGame.isClaimedBy(request)
                ? open(request, catalog)
                : SavedGame.of(newTable(request, catalog).playComputers());
    }

    /** For a file that somebody has chosen, and so is a saved game or nothing. */
    public static SavedGame open(JsonValue file, Catalog catalog) {
        if (SavedGame.isClaimedBy(file) && SavedGame.turnsIn(file) > Table.LONGEST_GAME) {
            throw new RequestException(
                    RequestException.TOO_LARGE, say("{limit} Open this one with potluck replay.", LONGEST));
        }
        SavedGame game = SavedGame.read(file, catalog);
        return new SavedGame(game.table().playComputers(), game.notes(), game.warnings());
    }

    private static Table newTable(JsonValue request, Catalog catalog) {
        RequestFields.rulesAnd(request, "seats", "seed", "keepScore");
        request.get("seats")
                .items()
                .flatMap(seat -> seat.only(List.of("name", "human", "face")).find("face").stream())
                .forEach(face -> face.text(text -> text));
        return Table.start(
                RequestFields.withChoices(SetupJson.forSeats(request, catalog), request),
                SetupJson.seats(request.get("seats"), Seating.forNewGame()),
                RequestFields.seed(request),
                RequestFields.isOn(request, "keepScore"));
    }

    /** Plays the waiting turn and the computers' after it. */
    private static Optional<Table> play(Table table, JsonValue request) {
        Optional<JsonValue> outcome =
                request.only(List.of("turn", "version", "outcome")).find("outcome");
        if (outcome.isPresent() && !table.keepScore()) {
            throw outcome.get().refusal(say("This table draws its own outcomes. Only a scorekeeping table takes one."));
        }
        if (isStale(table, request) || table.game().isOver()) {
            return Optional.empty();
        }
        if (table.turns() >= Table.LONGEST_GAME) {
            throw notPossible(say("{limit} Download this one, and go on with potluck resume.", LONGEST));
        }
        if (outcome.isPresent()) {
            return Optional.of(
                    table.play(outcome.get().textOrNumber(table::outcomeNamed)).playComputers());
        }
        if (table.needsOutcome()) {
            throw notPossible(say("This is a scorekeeping game, so nothing is drawn for it. Give the outcome."));
        }
        return Optional.of(table.playNext().playComputers());
    }

    private static Optional<Table> undo(Table table, JsonValue request) {
        if (table.keepScore() && isStale(table, request.only(List.of("turn", "version")))) {
            return Optional.empty();
        }
        table.whyNoUndo().ifPresent(reason -> {
            throw notPossible(reason);
        });
        return Optional.of(table.undo());
    }

    private static RequestException notPossible(Sentence reason) {
        return new RequestException(RequestException.NOT_POSSIBLE, reason);
    }

    private static boolean isStale(Table table, JsonValue request) {
        return request.get("turn").number(text -> UserText.number(text, 0, Integer.MAX_VALUE)) != table.turns()
                || request.find("version")
                        .filter(seen -> !seen.text(table.version()::equals))
                        .isPresent();
    }
}
