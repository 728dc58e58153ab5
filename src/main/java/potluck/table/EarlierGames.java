package potluck.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import potluck.data.Fields;
import potluck.data.JsonValue;
import potluck.engine.Game;
import potluck.text.UserText;

/**
 * What came of the games that led to a table, each a rematch of the last.
 *
 * @param wins by seat. A tie is a win for each who shared it
 * @param rivalWins the games that a team lost
 * @param rotations how often the first player has gone last
 */
public record EarlierGames(List<Integer> wins, int rivalWins, int rotations) {
    private static final int MOST = 1_000_000;

    static EarlierGames none(int players) {
        return new EarlierGames(Collections.nCopies(players, 0), 0, 0);
    }

    /** Wins that are not one for each seat were other players'. */
    static EarlierGames read(JsonValue json, int players) {
        List<Integer> wins = json.get("wins").items().map(EarlierGames::count).toList();
        return wins.size() == players
                ? new EarlierGames(wins, count(json.get("rivalWins")), count(json.get("rotations")))
                : none(players);
    }

    private static int count(JsonValue json) {
        return json.number(text -> UserText.number(text, 0, MOST));
    }

    /** A game that was left unfinished counts for nobody. */
    EarlierGames and(Game game) {
        List<Integer> winners = game.winners();
        List<Integer> more = IntStream.range(0, wins.size())
                .mapToObj(seat -> wins.get(seat) + (winners.contains(seat) ? 1 : 0))
                .toList();
        return new EarlierGames(more, rivalWins + (game.isOver() && winners.isEmpty() ? 1 : 0), rotations);
    }

    EarlierGames rotated() {
        return new EarlierGames(firstLast(wins), rivalWins, rotations + 1);
    }

    static <T> List<T> firstLast(List<T> bySeat) {
        List<T> moved = new ArrayList<>(bySeat);
        moved.add(moved.remove(0));
        return List.copyOf(moved);
    }

    boolean isEmpty() {
        return equals(none(wins.size()));
    }

    public Fields json() {
        return new Fields().put("wins", wins).put("rivalWins", rivalWins).put("rotations", rotations);
    }
}
