package potluck.api;

import org.jspecify.annotations.Nullable;
import potluck.table.SavedGame;
import potluck.table.Table;

/** A wish for another game with the same players and rules. Everybody with the same wish comes to the same table. */
public record Rematch(Table earlier, boolean keepScore, boolean rotate) {
    /** From the values in the route's query. */
    public static Rematch of(Table earlier, @Nullable String keepScore, @Nullable String rotate) {
        return new Rematch(earlier, "true".equals(keepScore), "true".equals(rotate));
    }

    public SavedGame start() {
        return SavedGame.of(wanted().playComputers());
    }

    /** Whether a game that somebody has already started will do. */
    public boolean canJoin(Table later) {
        return isLike(later) && !later.game().isOver();
    }

    /** If others have played the wanted game to its end, the wish is for the one after that, so that no win is lost. */
    public Rematch past(Table later) {
        return isLike(later) ? new Rematch(later, keepScore, rotate) : this;
    }

    private boolean isLike(Table later) {
        return later.keepScore() == keepScore
                && later.game().seats().equals(wanted().game().seats());
    }

    private Table wanted() {
        Table next = earlier.rematch(keepScore);
        return rotate ? next.rotated() : next;
    }
}
