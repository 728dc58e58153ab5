package potluck.terminal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.engine.Turn;
import potluck.engine.Words;
import potluck.odds.Chances;
import potluck.odds.Solver;
import potluck.table.Table;

/** Tells a game as it goes. Playing and replaying both speak through it, so they read alike. */
public final class Narrator {
    private final Picture picture;
    private final Screen screen;
    private final boolean withOdds;
    private @Nullable Solver solver;
    private int roundHeaded;

    public Narrator(Picture picture, Screen screen, boolean withOdds) {
        this.picture = picture;
        this.screen = screen;
        this.withOdds = withOdds;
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
                picture.standings(table.game(), screen);
            }
            screen.gap();
            screen.say("This game is not finished. It is " + table.game().next().name() + "'s turn.");
        }
    }

    /** Says what is being played and, if it has begun, how it stands. */
    void open(Game game) {
        roundHeaded = 0;
        picture.introduce(game, screen);
        if (!game.rules().houseRules().isEmpty()) {
            screen.gap();
            screen.paragraph(houseRules(game.rules()));
        }
        if (game.hasBegun()) {
            screen.gap();
            screen.say(game.rules().kind().title() + ", after "
                    + Words.count(game.position().turns(), game.rules().kind().action()) + ":");
            picture.standings(game, screen);
            showOdds(game);
        }
    }

    static String houseRules(Rules rules) {
        return "House rules: " + String.join("; ", rules.houseRules()) + ".";
    }

    void beforeTurn(Game game) {
        if (game.position().round() != roundHeaded) {
            roundHeaded = game.position().round();
            screen.gap();
            screen.say(screen.bold(picture.heading(game)));
        }
        picture.announce(game, screen);
    }

    String prompt(Game game) {
        return picture.prompt(game);
    }

    void afterTurn(Game game) {
        picture.tell(game, screen);
        if (showsStandings(game)) {
            picture.standings(game, screen);
        }
        if (game.isBetweenRounds()) {
            showOdds(game);
        }
    }

    private boolean showsStandings(Game game) {
        return game.isOver() || (game.hasBegun() && game.isBetweenRounds() && picture.pausesBetweenRounds());
    }

    boolean pausesAfter(Game game) {
        return showsStandings(game) && !game.isOver();
    }

    void takeBack(Game game) {
        Turn turn = game.lastTurn();
        screen.say("Took back " + game.rules().spell(turn.outcome()) + ". " + screen.name(game, turn.seat()) + " is on "
                + turn.before() + " again.");
    }

    void close(Table table) {
        picture.celebrate(table.game(), screen);
        if (!table.keepScore()) {
            screen.say("Seed: " + table.chance().seed());
        }
    }

    private void showOdds(Game game) {
        if (!withOdds) {
            return;
        }
        if (solver == null) {
            solver = Solver.of(game.rules());
        }
        Chances chances = solver.chances(game.position());
        List<String> items = new ArrayList<>(List.of("Chance of winning:"));
        for (int seat = 0; seat < chances.players(); seat++) {
            items.add(screen.name(game, seat) + " "
                    + Figures.percent(chances.wins().get(seat)) + ",");
        }
        if (game.rules().canTie()) {
            items.add("tie " + Figures.percent(chances.tie()) + ",");
        }
        items.set(items.size() - 1, items.get(items.size() - 1).replaceFirst(",$", "."));
        screen.flow(items, "  ");
    }
}
