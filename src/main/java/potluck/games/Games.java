package potluck.games;

import java.util.List;
import potluck.games.beatthebird.BeatTheBird;
import potluck.games.cherryo.CherryO;
import potluck.games.chicago.Chicago;
import potluck.setup.Catalog;

/** The list of games. Only this and {@link GameViews} need to know of a new one. */
public final class Games {
    public static final Catalog ALL = new Catalog(List.of(new CherryO(), new Chicago(), new BeatTheBird()));

    private Games() {}
}
