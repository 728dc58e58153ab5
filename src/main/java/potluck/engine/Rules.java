package potluck.engine;

import java.util.List;
import java.util.Map;

/**
 * A game of pure chance, told from one player's side. Nobody decides anything, and a player's whole state is a score.
 * Play, odds, simulation and the page all derive from this.
 */
public sealed interface Rules permits Race, Contest {
    Kind kind();

    int players();

    /** How many equally likely outcomes a turn has. They are numbered from 0. */
    int outcomes();

    /** The score that a seat starts with. */
    int start(int seat);

    int scoreAfter(int round, int score, int outcome);

    boolean isOver(Position position);

    /** Whether first place can be shared. */
    default boolean canTie() {
        return this instanceof Contest && players() > 1;
    }

    /** An outcome as it is typed and saved. Outcomes that are spelled alike act alike. */
    String spell(int outcome);

    /** The first outcome that the text spells, or a refusal. */
    int read(String typed);

    /** What happened on a turn, as a sentence about the named player. */
    String tell(Turn turn, String name);

    /** Figures that a scoresheet shows for a turn, beside its outcome and scores. */
    default Map<String, Integer> details(Turn turn) {
        return Map.of();
    }

    /** The value of each {@link Setting} by key, as a number, truth value, word or list. */
    Map<String, Object> settings();

    /** A phrase for each way in which these rules differ from the classic game. */
    List<String> houseRules();
}
