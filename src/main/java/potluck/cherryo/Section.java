package potluck.cherryo;

import java.util.Optional;
import potluck.engine.Refusal;
import potluck.engine.Typed;

/** A section of the spinner, and how many cherries it moves. */
record Section(Action action, int cherries) {
    private static final int USUAL_PUT_BACK = 2;
    private static final int MOST = 999;

    enum Action {
        PICK,
        BIRD,
        DOG,
        SPILL
    }

    /** Reads "3", "bird", "dog:1" or "spill". */
    static Optional<Section> read(String typed) {
        String[] parts = Typed.word(typed).split(" *: *", 2);
        Optional<Integer> putBack = parts.length == 1 ? Optional.of(USUAL_PUT_BACK) : number(parts[1], 1);
        return switch (parts[0]) {
            case "bird" -> putBack.map(count -> new Section(Action.BIRD, count));
            case "dog" -> putBack.map(count -> new Section(Action.DOG, count));
            case "spill" -> parts.length == 1 ? Optional.of(new Section(Action.SPILL, 0)) : Optional.empty();
            default -> number(typed, 0).map(count -> new Section(Action.PICK, count));
        };
    }

    private static Optional<Integer> number(String typed, int least) {
        long number = Typed.wholeNumber(typed).orElse(-1);
        return number >= least && number <= MOST ? Optional.of((int) number) : Optional.empty();
    }

    static Refusal unknown(String typed) {
        return new Refusal(Typed.quote(typed) + " is not a section. Use a number from 0 to " + MOST
                + ", bird, dog, bird:N, dog:N (N from 1 to " + MOST + ") or spill.");
    }

    /** "bird", "dog" or "spill". */
    String mishap() {
        return Typed.word(action.name());
    }

    String spelled() {
        return switch (action) {
            case PICK -> Integer.toString(cherries);
            case BIRD, DOG -> cherries == USUAL_PUT_BACK ? mishap() : mishap() + ":" + cherries;
            case SPILL -> mishap();
        };
    }
}
