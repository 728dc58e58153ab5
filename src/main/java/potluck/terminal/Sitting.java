package potluck.terminal;

import java.util.List;
import java.util.Optional;
import potluck.engine.Game;
import potluck.engine.Refusal;
import potluck.engine.Typed;
import potluck.engine.Words;
import potluck.table.Table;

/** One game played out in the terminal. It is saved before every wait, so that leaving at any moment loses nothing. */
public final class Sitting {
    private static final String UNDO = "undo";

    private final Console console;
    private final Optional<Dialog> dialog;
    private final Narrator narrator;
    private final Saver saver;
    private Table table;

    /** Without a dialog, there are no pauses. */
    public Sitting(Console console, Optional<Dialog> dialog, Narrator narrator, Saver saver, Table table) {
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
        } catch (Leaving leaving) {
            if (!table.game().isOver()) {
                console.out().gap();
                console.out().say(saver.howToGoOn(table));
            }
            throw leaving;
        }
        warnOfLeftovers();
        if (console.hasPerson()
                && dialog.filter(people -> people.confirm("Play again?")).isPresent()) {
            Table rematch = table.rematch(table.keepScore());
            new Sitting(console, dialog, narrator, saver.forRematch(rematch), rematch).play();
        }
    }

    private void playToTheEnd() {
        while (!table.game().isOver()) {
            narrator.beforeTurn(table.game());
            if (table.needsOutcome()) {
                keepScore();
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

    private void keepScore() {
        saver.save(table);
        Game game = table.game();
        if (game.position().turns() >= Table.LONGEST_GAME) {
            throw new Refusal("Keeping score stops at " + Words.count(Table.LONGEST_GAME, "turn") + ".");
        }
        String question = "What did " + game.next().name() + " " + action() + "? ";
        table = dialog.orElseThrow().offer(question, this::entered).orElseThrow(Leaving::quit);
        if (table.game().position().turns() < game.position().turns()) {
            narrator.takeBack(game);
        } else {
            narrator.afterTurn(table.game());
        }
    }

    private Table entered(String answer) {
        if (!Typed.word(answer).equals(UNDO)) {
            return table.play(table.game().rules().read(answer));
        }
        if (!table.game().hasBegun()) {
            throw new Refusal("There is no turn to undo yet.");
        }
        return table.undo();
    }

    /** The last turn can be mistyped like any other. */
    private boolean undoesTheEnd() {
        boolean undo = dialog.orElseThrow()
                .offer("Press Enter to finish, or type undo: ", Sitting::isUndo)
                .orElse(false);
        if (undo) {
            narrator.takeBack(table.game());
            table = table.undo();
        }
        return undo;
    }

    private static boolean isUndo(String answer) {
        if (!List.of("", UNDO).contains(Typed.word(answer))) {
            throw new Refusal("The game is over, so " + Typed.quote(answer) + " cannot be played.");
        }
        return Typed.word(answer).equals(UNDO);
    }

    private void warnOfLeftovers() {
        List<String> left =
                table.pending().stream().map(table.game().rules()::spell).toList();
        if (!left.isEmpty()) {
            console.complain("Warning: the game ended with " + Words.count(left.size(), "listed " + action())
                    + " left over: " + Typed.quote(String.join(",", left)) + ".");
        }
    }

    private String action() {
        return table.game().rules().kind().action();
    }
}
