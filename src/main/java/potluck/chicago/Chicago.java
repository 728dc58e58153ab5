package potluck.chicago;

import java.util.List;
import java.util.Map;
import potluck.chicago.ChicagoRules.Scoring;
import potluck.engine.Kind;
import potluck.engine.Rules;
import potluck.engine.Setting;
import potluck.engine.Setting.Shape;
import potluck.engine.Setup;
import potluck.engine.Typed;

/** Chicago, also called Rotation: what players may choose, and the rules that come of it. */
public final class Chicago implements Kind {
    public static final Kind KIND = new Chicago();

    public static final Setting DICE = new Setting(
            "dice",
            Shape.NUMBERS,
            "Dice",
            "Sides of the two dice, each from 1 to " + Dice.MOST_SIDES + ", such as 6,6 or 4,20.",
            "6,6",
            List.of(),
            false);
    static final Setting SCORING = new Setting(
            "scoring",
            Shape.CHOICE,
            "Scoring",
            "A hit scores the target, or one point.",
            "target",
            Typed.names(Scoring.class),
            true);
    static final Setting EITHER_DIE = Setting.houseRule(
            "eitherDie", Shape.SWITCH, "Either die", "A single die that shows the target is a hit too.", "false");

    private Chicago() {}

    /** The dice that a game of Chicago is played with. */
    public static Dice dice(Rules rules) {
        return ((ChicagoRules) rules).dice();
    }

    @Override
    public String id() {
        return "chicago";
    }

    @Override
    public String title() {
        return "Chicago";
    }

    @Override
    public String howToPlay() {
        return "Each round has a target, from 2 up to the most that two dice can show. Everyone rolls once, and scores"
                + " the target if the dice add up to it. The highest total wins.";
    }

    @Override
    public String action() {
        return "roll";
    }

    @Override
    public int usualPlayers() {
        return 2;
    }

    @Override
    public List<Setting> settings() {
        return List.of(DICE, SCORING, EITHER_DIE);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                new Preset("Short game", Map.of(DICE.key(), "4,4")),
                new Preset("More hits", Map.of(EITHER_DIE.key(), "true")),
                new Preset("Big dice", Map.of(DICE.key(), "12,12")));
    }

    @Override
    public Rules rules(Setup setup) {
        return new ChicagoRules(
                setup.players(),
                setup.read(DICE, Dice::read),
                setup.read(SCORING, typed -> Typed.choice(typed, Scoring.class)),
                setup.read(EITHER_DIE, Boolean::valueOf));
    }
}
