package potluck.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import potluck.engine.Game;
import potluck.engine.Turn;
import potluck.odds.Solver;
import potluck.setup.Setup;
import potluck.table.Table;
import potluck.text.Words;

/** Tells a game as it goes. Playing and replaying both speak through it, so they read alike. */
public final class Narrator {
    private final Setup setup;
    private final GameView view;
    private final Screen screen;
    private final Optional<Solver> solver;
    private int roundHeaded;

    public Narrator(Setup setup, Function<Setup, GameView> views, Screen screen, boolean withOdds) {
        this.setup = setup;
        this.view = views.apply(setup);
        this.screen = screen;
        this.solver = withOdds ? Optional.of(Solver.of(setup.rules())) : Optional.empty();
    }

    /** Prints the whole game again. */
    public void replay(Table table) {
        List<Game> history = table.game().history();
        open(history.get(0));
        for (Game game : history.subList(1, history.size())) {
            beforeTurn(game.undo());
            afterTurn(game);
        }
        if (table.game().isOver()) {
            close(table);
        } else {
            if (!showsStandings(table.game())) {
                view.standings(table.game(), screen);
            }
            screen.gap();
            screen.say("This game is not finished. It is " + table.game().next().name() + "'s turn.");
        }
    }

    /** Says what is being played and, if it has begun, how it stands. */
    void open(Game game) {
        roundHeaded = 0;
        view.introduce(game, screen);
        setup.houseRulesInWords().ifPresent(rules -> {
            screen.gap();
            screen.paragraph(rules);
        });
        if (game.hasBegun()) {
            screen.gap();
            screen.say(setup.type().title() + ", after "
                    + Words.count(game.position().turns(), game.rules().action()) + ":");
            view.standings(game, screen);
            showOdds(game);
        }
    }

    void beforeTurn(Game game) {
        if (game.position().round() != roundHeaded) {
            roundHeaded = game.position().round();
            screen.gap();
            screen.say(screen.bold(view.heading(game)));
        }
        view.announce(game, screen);
    }

    String prompt(Game game) {
        return view.prompt(game);
    }

    void afterTurn(Game game) {
        view.tell(game, screen);
        if (showsStandings(game)) {
            view.standings(game, screen);
        }
        if (game.isBetweenRounds()) {
            showOdds(game);
        }
    }

    private boolean showsStandings(Game game) {
        return game.isOver() || (game.hasBegun() && game.isBetweenRounds() && view.pausesBetweenRounds());
    }

    boolean pausesAfter(Game game) {
        return showsStandings(game) && !game.isOver();
    }

    void takeBack(Game game) {
        Turn turn = game.lastTurn();
        screen.say("Took back " + game.rules().device().label(turn.outcome()) + ". " + screen.name(game, turn.seat())
                + " is on " + turn.before() + " again.");
    }

    void close(Table table) {
        view.celebrate(table.game(), screen);
        if (!table.keepScore()) {
            screen.say("Seed: " + table.seed());
        }
    }

    private void showOdds(Game game) {
        solver.map(each -> each.chances(game.position())).ifPresent(now -> {
            List<String> chances = now.phrases(seat -> screen.name(game, seat));
            List<String> items = new ArrayList<>(List.of("Chance of winning:"));
            chances.forEach(phrase -> items.add(phrase + (items.size() < chances.size() ? "," : ".")));
            screen.flow(items, "  ");
        });
    }
}
