package potluck.engine;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Fills the seats one by one. No two players get the same name, and those who bring none are given one. */
public final class Seating {
    private static final List<String> COMPUTERS = List.of(
            "Alphie", "Bettie", "Gammie", "Deltie", "Eppie", "Zettie", "Ettie", "Thettie", "Iottie", "Kappie", "Lambie",
            "Mewie");

    private record Guest(Optional<String> name, boolean human) {}

    private final List<Guest> guests = new ArrayList<>();

    /** Computers called Player 1, Player 2 and so on. */
    public static List<Seat> numbered(int players) {
        return IntStream.range(0, players)
                .mapToObj(seat -> new Seat(number(seat), false))
                .toList();
    }

    /** Reads a list such as "Rachel,computer,Ann". */
    public static List<Seat> read(String typed) {
        Seating seating = new Seating();
        for (String item : Typed.list(typed)) {
            saysHuman(item).ifPresentOrElse(seating::addUnnamed, () -> seating.add(item, true));
        }
        return seating.seats();
    }

    /** Empty if the word says neither human nor computer. */
    public static Optional<Boolean> saysHuman(String typed) {
        return switch (Typed.word(typed)) {
            case "h", "human" -> Optional.of(true);
            case "c", "computer" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    public Seating add(String name, boolean human) {
        Seat seat = new Seat(name, human);
        if (!names().add(folded(seat.name()))) {
            throw new Refusal("The name " + Typed.quote(seat.name()) + " is taken. Every player needs their own.");
        }
        guests.add(new Guest(Optional.of(seat.name()), human));
        return this;
    }

    public Seating addUnnamed(boolean human) {
        guests.add(new Guest(Optional.empty(), human));
        return this;
    }

    /** Names are handed out last, so that a person can have any name that they like. */
    public List<Seat> seats() {
        Set<String> taken = names();
        List<Seat> seats = new ArrayList<>();
        for (Guest guest : guests) {
            String name = guest.name().orElseGet(() -> freeName(seats.size(), guest.human(), taken));
            taken.add(folded(name));
            seats.add(new Seat(name, guest.human()));
        }
        return List.copyOf(seats);
    }

    private static String freeName(int seat, boolean human, Set<String> taken) {
        for (int i = seat; ; i++) {
            String name = human || i >= COMPUTERS.size() ? number(i) : COMPUTERS.get(i);
            if (!taken.contains(folded(name))) {
                return name;
            }
        }
    }

    private static String number(int seat) {
        return "Player " + (seat + 1);
    }

    private Set<String> names() {
        Set<String> names = new HashSet<>();
        guests.forEach(guest -> guest.name().map(Seating::folded).ifPresent(names::add));
        return names;
    }

    private static String folded(String name) {
        return Normalizer.normalize(Typed.word(name), Normalizer.Form.NFC);
    }
}
