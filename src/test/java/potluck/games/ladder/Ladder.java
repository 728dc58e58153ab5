package potluck.games.ladder;

import static potluck.text.Sentence.say;

import java.util.Collections;
import java.util.List;
import potluck.engine.Device;
import potluck.engine.Race;
import potluck.engine.Rules;
import potluck.engine.Turn;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.text.Sentence;
import potluck.text.UserText;

/** The recipe for adding a game, followed to the letter: toss to climb a rung or two, but the fourth is broken. */
public final class Ladder extends GameType {
    private static final int BROKEN_RUNG = 4;

    private static final Setting<Integer> STRIDE = Setting.of("stride", ValueType.number(1, 3), 2)
            .label(say("Stride"), say("The most rungs that a toss can climb."))
            .phrase(rungs -> say("strides of up to {rungs}", rungs));

    private record Toss(int outcomes) implements Device {
        @Override
        public String action() {
            return "throw";
        }

        @Override
        public String label(int outcome) {
            return Integer.toString(outcome + 1);
        }

        @Override
        public int find(String typed) {
            return UserText.number(typed, 1, outcomes) - 1;
        }
    }

    public Ladder() {
        super("ladder", say("Ladder"), 2, STRIDE, STRIDE, List.of(STRIDE));
    }

    @Override
    public Sentence howToPlay() {
        return say("Toss to climb. The fourth rung is broken. The first to the sixth wins.");
    }

    @Override
    public Rules rules(Setup setup) {
        return new Race(Collections.nCopies(setup.players(), 0), 6, new Toss(setup.get(STRIDE))) {
            @Override
            public int move(int rung, int outcome) {
                return rung + outcome + 1 == BROKEN_RUNG ? 0 : Math.min(goal(), rung + outcome + 1);
            }

            @Override
            public Sentence tell(Turn turn, String name) {
                return say("{name} is on rung {rung}.", name, turn.after());
            }
        };
    }
}
