package potluck.games;

import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import potluck.games.beatthebird.BeatTheBird;
import potluck.games.beatthebird.BeatTheBirdView;
import potluck.games.cherryo.CherryO;
import potluck.games.cherryo.CherryOView;
import potluck.games.chicago.Chicago;
import potluck.games.chicago.ChicagoView;
import potluck.setup.GameType;
import potluck.setup.Setup;
import potluck.terminal.GameView;

/** How each game looks in the terminal. It is apart from {@link Games}, which the browser's build reaches. */
public final class GameViews {
    private static final Map<Class<? extends GameType>, Function<Setup, GameView>> ALL = Map.of(
            CherryO.class, CherryOView::new, Chicago.class, ChicagoView::new, BeatTheBird.class, BeatTheBirdView::new);

    private GameViews() {}

    public static GameView of(Setup setup) {
        return Objects.requireNonNull(ALL.get(setup.type().getClass())).apply(setup);
    }
}
