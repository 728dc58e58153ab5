package potluck.setup;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import potluck.engine.Seat;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.UserText;

/** Fills the seats one by one. No two players get the same name, and those who bring none are given one. */
public final class Seating {
    private static final List<String> COMPUTERS = List.of(
            "Alphie", "Bettie", "Gammie", "Deltie", "Eppie", "Zettie", "Ettie", "Thettie", "Iottie", "Kappie", "Lambie",
            "Mewie");

    private record Request(Optional<String> name, boolean human) {}

    private final List<Request> requests = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final boolean newGame;

    private Seating(boolean newGame) {
        this.newGame = newGame;
    }

    /** Refuses a name that is long or invisible, or that looks like another. */
    public static Seating forNewGame() {
        return new Seating(true);
    }

    /** Takes any names that differ at all, since earlier releases saved such games. */
    public static Seating forSavedGame() {
        return new Seating(false);
    }

    /** Computers called Player 1, Player 2 and so on. */
    public static List<Seat> numbered(int players) {
        return IntStream.range(0, players)
                .mapToObj(seat -> new Seat(number(seat), false))
                .toList();
    }

    /** Computers called Alphie, Bettie and so on. */
    public static List<Seat> namedComputers(int players) {
        return COMPUTERS.stream()
                .limit(players)
                .map(name -> new Seat(name, false))
                .toList();
    }

    /** Reads a list such as "Rachel,computer,Ann". */
    public static List<Seat> parse(String typed) {
        Seating seating = forNewGame();
        for (String item : UserText.list(typed)) {
            saysHuman(item).ifPresentOrElse(seating::addUnnamed, () -> seating.add(item, true));
        }
        return seating.seats();
    }

    /** Empty if the word says neither human nor computer. */
    public static Optional<Boolean> saysHuman(String typed) {
        return switch (UserText.word(typed)) {
            case "h", "human" -> Optional.of(true);
            case "c", "computer" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    public Seating add(String typed, boolean human) {
        String name = new Seat(newGame && Names.isInvisible(typed) ? "" : typed, human).name();
        if (newGame) {
            Seat.checkLetters(name);
        }
        if (newGame ? looksLikeAny(name, names) : names.contains(name)) {
            throw new BadInputException(
                    say("The name {name} is taken. Every player needs their own.", UserText.quote(name)));
        }
        names.add(name);
        requests.add(new Request(Optional.of(name), human));
        return this;
    }

    public Seating addUnnamed(boolean human) {
        requests.add(new Request(Optional.empty(), human));
        return this;
    }

    /** Names are handed out last, so that a person can have any name that they like. */
    public List<Seat> seats() {
        List<String> taken = new ArrayList<>(names);
        List<Seat> seats = new ArrayList<>();
        for (Request request : requests) {
            String name = request.name().orElseGet(() -> freeName(seats.size(), request.human(), taken));
            taken.add(name);
            seats.add(new Seat(name, request.human()));
        }
        return List.copyOf(seats);
    }

    private static String freeName(int seat, boolean human, List<String> taken) {
        for (int i = seat; ; i++) {
            String name = human || i >= COMPUTERS.size() ? number(i) : COMPUTERS.get(i);
            if (!looksLikeAny(name, taken)) {
                return name;
            }
        }
    }

    private static boolean looksLikeAny(String name, List<String> others) {
        return others.stream().anyMatch(other -> Names.lookAlike(name, other));
    }

    private static String number(int seat) {
        return "Player " + (seat + 1);
    }
}
