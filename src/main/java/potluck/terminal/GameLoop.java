package potluck.terminal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import potluck.table.Table;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** One game played out in the terminal. It is saved before every wait, so that leaving at any moment loses nothing. */
public final class GameLoop {
    private static final String UNDO = "undo";

    private final Console console;
    private final Optional<Dialog> dialog;
    private final Narrator narrator;
    private final Saver saver;
    private Table table;

    /** Without a dialog, there are no pauses. */
    public GameLoop(Console console, Optional<Dialog> dialog, Narrator narrator, Saver saver, Table table) {
        this.console = console;
        this.dialog = dialog;
        this.narrator = narrator;
        this.saver = saver;
        this.table = table;
    }

    /** Plays to the end, and then for as long as the people at the keyboard want another game. */
    public void play() {
        narrator.open(table.game());
        if (table.game().isOver()) {
            narrator.close(table);
            return;
        }
        if (table.keepScore()) {
            console.out().gap();
            console.out().say("Type each " + action() + ", or undo to take one back, or q to leave.");
        }
        try {
            do {
                playToTheEnd();
            } while (table.keepScore() && undoesTheEnd());
        } catch (QuitException quit) {
            if (!table.game().isOver()) {
                console.out().gap();
                console.out().say(saver.howToGoOn(table));
            }
            throw quit;
        }
        warnOfLeftovers();
        if (console.hasPerson()
                && dialog.filter(people -> people.confirm("Play again?")).isPresent()) {
            Table rematch = table.rematch(table.keepScore());
            new GameLoop(console, dialog, narrator, saver.inFolder(rematch), rematch).play();
        }
    }

    private void playToTheEnd() {
        while (!table.game().isOver()) {
            narrator.beforeTurn(table.game());
            if (table.needsOutcome()) {
                askForTurn();
            } else {
                playDrawnTurn();
            }
        }
        saver.save(table);
        narrator.close(table);
    }

    private void playDrawnTurn() {
        if (table.game().next().human() && !table.keepScore()) {
            pause(narrator.prompt(table.game()));
        }
        table = table.playNext();
        narrator.afterTurn(table.game());
        if (narrator.pausesAfter(table.game()) && !table.keepScore()) {
            pause("Press Enter to continue:");
        }
    }

    private void pause(String prompt) {
        dialog.filter(Dialog::isListening).ifPresent(people -> {
            saver.save(table);
            people.pause(prompt);
        });
    }

    private void askForTurn() {
        saver.save(table);
        if (table.turns() >= Table.LONGEST_GAME) {
            throw new BadInputException("Keeping score stops at " + Words.count(Table.LONGEST_GAME, "turn") + ".");
        }
        String question = "What did " + table.game().next().name() + " " + action() + "? ";
        dialog.orElseThrow()
                .offer(question, this::outcomeOrUndo)
                .orElseThrow(QuitException::quit)
                .ifPresentOrElse(this::record, this::undo);
    }

    /** Empty for an undo. */
    private OptionalInt outcomeOrUndo(String answer) {
        if (!UserText.word(answer).equals(UNDO)) {
            return OptionalInt.of(table.outcomeNamed(answer));
        }
        table.whyNoUndo().ifPresent(reason -> {
            throw new BadInputException(reason);
        });
        return OptionalInt.empty();
    }

    private void record(int outcome) {
        table = table.play(outcome);
        narrator.afterTurn(table.game());
    }

    private void undo() {
        narrator.takeBack(table.game());
        table = table.undo();
    }

    /** The last turn can be mistyped like any other. */
    private boolean undoesTheEnd() {
        boolean undo = dialog.orElseThrow()
                .offer("Press Enter to finish, or type undo: ", GameLoop::isUndo)
                .orElse(false);
        if (undo) {
            undo();
        }
        return undo;
    }

    private static boolean isUndo(String answer) {
        if (!List.of("", UNDO).contains(UserText.word(answer))) {
            throw new BadInputException("The game is over, so " + UserText.quote(answer) + " cannot be played.");
        }
        return UserText.word(answer).equals(UNDO);
    }

    private void warnOfLeftovers() {
        List<String> left = table.pending();
        if (!left.isEmpty()) {
            console.complain("Warning: the game ended with " + Words.count(left.size(), "listed " + action())
                    + " left over: " + UserText.quote(String.join(",", left)) + ".");
        }
    }

    private String action() {
        return table.game().rules().action();
    }
}
