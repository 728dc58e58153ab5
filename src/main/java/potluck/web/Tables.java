package potluck.web;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import potluck.engine.Catalog;
import potluck.engine.Refusal;
import potluck.engine.Typed;
import potluck.engine.Words;
import potluck.table.GameFile;
import potluck.table.SavedGame;
import potluck.table.Shelf;
import potluck.table.Table;

/** The server's tables. Each is a file on the shelf, and nobody hears of a turn until it is safely in that file. */
final class Tables {
    private static final int LOCKS = 1024;

    /** The table after an attempt at a turn, and whether the turn was played. */
    record Attempt(TableView view, boolean played) {}

    private interface Visit<T> {
        T to(Recent.Open table) throws IOException;
    }

    private final Shelf shelf;
    private final Catalog catalog;
    private final Caps caps;
    private final Audience audience;
    private final Recent recent;
    private final AtomicBoolean untidy = new AtomicBoolean();

    /** Shared out by id, so that a table keeps its lock even while it is out of memory. */
    private final List<Object> locks = Stream.generate(Object::new).limit(LOCKS).toList();

    Tables(Shelf shelf, Catalog catalog, Caps caps, Audience audience) {
        this.shelf = shelf;
        this.catalog = catalog;
        this.caps = caps;
        this.audience = audience;
        this.recent = new Recent(caps);
    }

    TableView create(SavedGame game) throws IOException {
        return create(TableIds.fresh(), game);
    }

    private TableView create(String id, SavedGame game) throws IOException {
        shelf.prepare();
        if (shelf.files().size() >= caps.tablesOnDisk()) {
            throw Rejection.atCap(
                    "The server holds " + Words.count(caps.tablesOnDisk(), "game") + ", which is its limit."
                            + " Delete unfinished games on the front page, or remove files from its saved-games folder.");
        }
        return save(
                GameFile.planned(shelf.file(id), game),
                TableView.of(id, game.table().playComputers()));
    }

    /** The next game of the same seats and rules. Whoever asks while it is unfinished comes to the same table. */
    TableView rematch(String id) throws IOException {
        Table earlier = view(id).table();
        for (String next = TableIds.after(id); ; next = TableIds.after(next)) {
            synchronized (lock(next)) {
                if (!Files.exists(shelf.file(next))) {
                    return create(next, SavedGame.of(earlier.rematch(false)));
                }
                TableView later = view(next);
                if (!later.table().game().isOver()) {
                    return later;
                }
            }
        }
    }

    TableView view(String id) throws IOException {
        return visit(id, Recent.Open::view);
    }

    SavedGame saved(String id) throws IOException {
        return visit(id, table -> table.file().saved());
    }

    /** Plays the waiting turn and the computers' after it, but only for a caller who has seen every turn so far. */
    Attempt play(String id, long turnsSeen) throws IOException {
        return visit(id, open -> {
            Table table = open.view().table();
            if (turnsSeen != open.view().turns() || table.game().isOver()) {
                return new Attempt(open.view(), false);
            }
            if (table.needsOutcome()) {
                throw new Rejection(
                        HttpStatus.UNPROCESSABLE_CONTENT,
                        "This is a scorekeeping game, so nothing is drawn for it. Go on with it with potluck resume.");
            }
            try {
                return new Attempt(
                        save(open.file(), open.view().after(table.playNext().playComputers())), true);
            } catch (GameFile.Conflict terminalWasFirst) {
                return new Attempt(view(id), false);
            }
        });
    }

    /** Under the table's lock, so that no turn can fall between the first event and the later ones. */
    void listen(String id, Listener listener) throws IOException {
        visit(id, table -> {
            audience.admit(id, listener);
            listener.send(Listener.event(table.view().json()));
            return table;
        });
    }

    void delete(String id) throws IOException {
        synchronized (lock(id)) {
            Files.delete(existingFile(id));
            recent.forget(id);
            audience.dismiss(id);
        }
    }

    /** Tidying reads the whole folder, so it is done now and then, and never while a player waits. */
    void tidy() throws IOException {
        if (untidy.getAndSet(false)) {
            shelf.tidy();
        }
    }

    private TableView save(GameFile file, TableView view) throws IOException {
        file.save(view.table());
        if (view.table().game().isOver()) {
            untidy.set(true);
        }
        recent.keep(new Recent.Open(file, view));
        audience.tell(view.id(), view.json());
        return view;
    }

    private <T> T visit(String id, Visit<T> visit) throws IOException {
        synchronized (lock(id)) {
            Path path = existingFile(id);
            Optional<Recent.Open> known = recent.find(id);
            if (known.isPresent() && known.get().file().isCurrent()) {
                return visit.to(known.get());
            }
            GameFile file = open(path);
            Recent.Open open = new Recent.Open(file, TableView.of(id, file.table()));
            recent.keep(open);
            // Somebody has played on in a terminal.
            known.ifPresent(older -> audience.tell(id, open.view().json()));
            return visit.to(open);
        }
    }

    private GameFile open(Path path) throws IOException {
        try {
            return GameFile.open(path, catalog);
        } catch (Refusal damaged) {
            String cause = damaged.reason().replace(Typed.harmless(path.toString()) + ": ", "");
            throw new Rejection(HttpStatus.UNPROCESSABLE_CONTENT, "This table's file cannot be opened. " + cause);
        }
    }

    /** Only an id of the right form becomes part of a path. */
    private Path existingFile(String id) {
        if (!TableIds.isValid(id) || !Files.isRegularFile(shelf.file(id))) {
            throw new Rejection(HttpStatus.NOT_FOUND, "There is no such table. It may have been deleted.");
        }
        return shelf.file(id);
    }

    private Object lock(String id) {
        return locks.get(Math.floorMod(id.hashCode(), LOCKS));
    }
}
