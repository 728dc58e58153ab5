package potluck.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Asks until it gets a good answer, and waits at pauses. */
public final class Dialog {
    /** Input that never ends and is never right, such as that of {@code yes}, must not keep the game asking. */
    private static final int MOST_WRONG_ANSWERS = 100;

    private final Console console;
    private final Keyboard keyboard;
    private final boolean leavesAtTheEnd;
    private boolean ended;

    /** A person who ends the input is leaving. When a pipe ends, the pauses that remain are skipped. */
    public Dialog(Console console) {
        this(console, console.hasPerson());
    }

    private Dialog(Console console, boolean leavesAtTheEnd) {
        this.console = console;
        this.keyboard = console.keyboard();
        this.leavesAtTheEnd = leavesAtTheEnd;
    }

    /** The end of a pipe leaves the game too. */
    public static Dialog leavingAtTheEnd(Console console) {
        return new Dialog(console, true);
    }

    /** Asks a question that the game cannot do without. */
    public <T> T ask(String question, Function<String, T> reader) {
        return offer(question, reader)
                .orElseThrow(() -> new BadInputException("The input ended with no answer to \"" + question.strip()
                        + "\". Give more answers, or use --auto."));
    }

    /** Empty if piped input has ended. */
    public <T> Optional<T> offer(String question, Function<String, T> reader) {
        for (int wrong = 0; wrong < MOST_WRONG_ANSWERS || console.hasPerson(); wrong++) {
            Optional<String> answer = read(question);
            try {
                return answer.map(reader);
            } catch (BadInputException refusal) {
                answer.ifPresent(Dialog::leaveIfAsked);
                console.complain(refusal.reason());
            }
        }
        throw new BadInputException(
                MOST_WRONG_ANSWERS + " answers in a row to \"" + question.strip() + "\" were wrong.");
    }

    public void pause(String prompt) {
        read(prompt).ifPresent(Dialog::leaveIfAsked);
    }

    /** Enter alone means no, so that a child who keeps pressing it does not sweep the result away. */
    public boolean confirm(String question) {
        return ask(question + " [y/N] ", answer -> switch (UserText.word(answer)) {
            case "y", "yes" -> true;
            case "n", "no", "" -> false;
            default -> throw UserText.refusal(answer, "is not an answer. Type y for yes or n for no.");
        });
    }

    /** False once piped input has run out. From then on, pauses are skipped. */
    public boolean isListening() {
        return !ended;
    }

    private Optional<String> read(String prompt) {
        if (ended) {
            return Optional.empty();
        }
        console.out().beforePrompt();
        try {
            Optional<String> line = keyboard.read(prompt);
            ended = line.isEmpty();
            if (ended && leavesAtTheEnd) {
                throw QuitException.quit();
            }
            return line;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void leaveIfAsked(String answer) {
        if (List.of("q", "quit", "exit").contains(UserText.word(answer))) {
            throw QuitException.quit();
        }
    }
}
