package potluck.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game so far. Playing a turn gives a new game, and chance comes in from outside.
 *
 * <p>Each game points to the one before it, so a turn costs the same however long the history is.
 */
public final class Game {
    private final Rules rules;
    private final List<Seat> seats;
    private final Position position;
    private final @Nullable Step last;

    private record Step(Game from, Turn turn) {}

    private Game(Rules rules, List<Seat> seats, Position position, @Nullable Step last) {
        this.rules = rules;
        this.seats = seats;
        this.position = position;
        this.last = last;
    }

    public static Game start(Rules rules, List<Seat> seats) {
        if (seats.size() != rules.players()) {
            throw new IllegalArgumentException(seats.size() + " seats for " + rules.players() + " players");
        }
        return new Game(rules, List.copyOf(seats), rules.start(), null);
    }

    public Game play(int outcome) {
        if (isOver()) {
            throw new IllegalStateException("The game is over");
        }
        Position next = rules.after(position, Objects.checkIndex(outcome, rules.outcomes()));
        return new Game(rules, seats, next, new Step(this, new Turn(position, outcome, next)));
    }

    /** The game before its last turn. */
    public Game undo() {
        return lastStep().from();
    }

    public Turn lastTurn() {
        return lastStep().turn();
    }

    private Step lastStep() {
        if (last == null) {
            throw new IllegalStateException("No turn has been played");
        }
        return last;
    }

    /** The game as it stood at its start and after every turn. */
    public List<Game> history() {
        Deque<Game> games = new ArrayDeque<>(List.of(this));
        while (games.getFirst().hasBegun()) {
            games.addFirst(games.getFirst().undo());
        }
        return List.copyOf(games);
    }

    public List<Turn> turns() {
        return history().stream().skip(1).map(Game::lastTurn).toList();
    }

    public boolean hasBegun() {
        return last != null;
    }

    public boolean isOver() {
        return rules.isOver(position);
    }

    /** True at the start, at the end, and whenever everybody has had the same number of turns. */
    public boolean isBetweenRounds() {
        return position.seat() == 0 || isOver();
    }

    /** Nobody until the game is over. More than one seat is a tie. */
    public List<Integer> winners() {
        return isOver() ? rules.winners(position) : List.of();
    }

    /** The player whose turn it is. */
    public Seat next() {
        return seats.get(position.seat());
    }

    public String name(int seat) {
        return seats.get(seat).name();
    }

    public List<String> names() {
        return seats.stream().map(Seat::name).toList();
    }

    public Rules rules() {
        return rules;
    }

    public List<Seat> seats() {
        return seats;
    }

    public Position position() {
        return position;
    }
}
