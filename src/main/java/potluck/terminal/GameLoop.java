package potluck.terminal;

import java.util.List;
import java.util.Optional;
import potluck.table.Table;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * Plays games out in the terminal. Each is saved before every wait, so that leaving at any moment loses nothing.
 *
 * @param dialog without one, there are no pauses
 */
public record GameLoop(Console console, Optional<Dialog> dialog, Narrator narrator, Saver saver) {
    private static final String UNDO = "undo";

    /** Plays to the end, and then for as long as the people at the keyboard want another game. */
    public void play(Table start) {
        narrator.open(start.game());
        if (start.game().isOver()) {
            narrator.close(start);
            return;
        }
        if (start.keepScore()) {
            console.out().gap();
            console.out().say("Type each " + action(start) + ", or undo to take one back, or q to leave.");
        }
        Table table;
        try {
            table = playToTheEnd(start);
            while (table.keepScore() && undoesTheEnd()) {
                table = playToTheEnd(undo(table));
            }
            saver.retry();
        } finally {
            saver.failIfUnsaved();
        }
        warnOfLeftovers(table);
        if (console.hasPerson() && dialog.isPresent() && dialog.get().confirm("Play again?")) {
            Table rematch = table.rematch(table.keepScore());
            new GameLoop(console, dialog, narrator, saver.inFolder(rematch)).play(rematch);
        }
    }

    private Table playToTheEnd(Table start) {
        Table table = start;
        try {
            while (!table.game().isOver()) {
                narrator.beforeTurn(table.game());
                table = table.needsOutcome() ? askForTurn(table) : playDrawnTurn(table);
            }
        } catch (QuitException quit) {
            saver.retry();
            console.out().gap();
            console.out().say(saver.howToGoOn(table));
            throw quit;
        }
        saver.save(table);
        narrator.close(table);
        return table;
    }

    private Table playDrawnTurn(Table table) {
        if (table.game().next().human()) {
            pause(table, narrator.prompt(table.game()));
        }
        Table next = table.playNext();
        narrator.afterTurn(next.game());
        if (narrator.pausesAfter(next.game())) {
            pause(next, "Press Enter to continue:");
        }
        return next;
    }

    private void pause(Table table, String prompt) {
        if (!table.keepScore() && dialog.filter(Dialog::isListening).isPresent()) {
            saver.save(table);
            dialog.orElseThrow().pause(prompt);
        }
    }

    private Table askForTurn(Table table) {
        saver.save(table);
        if (table.turns() >= Table.LONGEST_GAME) {
            throw new BadInputException("Keeping score stops at " + Words.count(Table.LONGEST_GAME, "turn") + ".");
        }
        String question = "What did " + table.game().next().name() + " " + action(table) + "? ";
        return dialog.orElseThrow()
                .offer(question, answer -> UserText.word(answer).equals(UNDO) ? undo(table) : record(table, answer))
                .orElseThrow(QuitException::quit);
    }

    private Table record(Table table, String outcome) {
        Table next = table.play(table.outcomeNamed(outcome));
        narrator.afterTurn(next.game());
        return next;
    }

    private Table undo(Table table) {
        table.whyNoUndo().ifPresent(reason -> {
            throw new BadInputException(reason);
        });
        narrator.takeBack(table.game());
        return table.undo();
    }

    /** The last turn can be mistyped like any other. */
    private boolean undoesTheEnd() {
        return dialog.flatMap(people -> people.offer("Press Enter to finish, or type undo: ", GameLoop::isUndo))
                .orElse(false);
    }

    private static boolean isUndo(String answer) {
        if (!List.of("", UNDO).contains(UserText.word(answer))) {
            throw new BadInputException("The game is over, so " + UserText.quote(answer) + " cannot be played.");
        }
        return UserText.word(answer).equals(UNDO);
    }

    private void warnOfLeftovers(Table table) {
        List<String> left = table.pending();
        if (!left.isEmpty()) {
            console.complain("Warning: the game ended with " + Words.count(left.size(), "listed " + action(table))
                    + " left over: " + UserText.quote(String.join(",", left)) + ".");
        }
    }

    private static String action(Table table) {
        return table.game().rules().action();
    }
}
