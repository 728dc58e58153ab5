package potluck.games.spinner;

import static potluck.text.Sentence.say;

import java.util.Optional;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.UserText;

/** A section of the spinner, and how many cherries it moves. */
public record Section(Action action, int cherries) {
    private static final int USUAL_PUT_BACK = 2;
    private static final int MOST = 999;

    public static final Section BIRD = new Section(Action.BIRD, USUAL_PUT_BACK);
    public static final Section DOG = new Section(Action.DOG, USUAL_PUT_BACK);
    public static final Section SPILL = new Section(Action.SPILL, 0);

    /** What a section shows. */
    public enum Action {
        PICK,
        BIRD,
        DOG,
        SPILL
    }

    public static Section pick(int cherries) {
        return new Section(Action.PICK, cherries);
    }

    /** Reads "3", "bird", "dog:1" or "spill". */
    static Optional<Section> parse(String typed) {
        String[] parts = UserText.word(typed).split(":", 2);
        Optional<Integer> putBack = parts.length == 1 ? Optional.of(USUAL_PUT_BACK) : number(parts[1], 1);
        return switch (parts[0].trim()) {
            case "bird" -> putBack.map(count -> new Section(Action.BIRD, count));
            case "dog" -> putBack.map(count -> new Section(Action.DOG, count));
            case "spill" -> parts.length == 1 ? Optional.of(SPILL) : Optional.empty();
            default -> number(typed, 0).map(Section::pick);
        };
    }

    private static Optional<Integer> number(String typed, int least) {
        long number = UserText.wholeNumber(typed).orElse(-1);
        return number >= least && number <= MOST ? Optional.of((int) number) : Optional.empty();
    }

    static Section named(String typed) {
        return parse(typed)
                .orElseThrow(() -> new BadInputException(say(
                        "{typed} is not a section. Use a number from 0 to {most}, bird, dog, bird:N, dog:N"
                                + " (N from 1 to {most}) or spill.",
                        UserText.quote(typed),
                        MOST)));
    }

    public boolean picksSome() {
        return action == Action.PICK && cherries > 0;
    }

    /** As a sentence names it. */
    Sentence inWords() {
        Sentence name = switch (action) {
            case PICK -> Sentence.of(cherries);
            case BIRD -> say("bird");
            case DOG -> say("dog");
            case SPILL -> say("spill");
        };
        return label().contains(":") ? say("{animal} ({count} back)", name, cherries) : name;
    }

    /** As it is typed and saved. */
    public String label() {
        return switch (action) {
            case PICK -> Integer.toString(cherries);
            case BIRD, DOG -> UserText.name(action) + (cherries == USUAL_PUT_BACK ? "" : ":" + cherries);
            case SPILL -> UserText.name(action);
        };
    }
}
