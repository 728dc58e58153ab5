package potluck.games.chicago;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.stream.Stream;
import potluck.engine.Rules;
import potluck.experiment.DiceSet;
import potluck.experiment.Experiment;
import potluck.setup.GameType;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.text.Sentence;

/** Chicago, also called Rotation: what players may choose. */
public final class Chicago extends GameType {
    /** What a hit is worth. */
    enum Scoring {
        TARGET,
        ONE
    }

    static final Setting<Dice> DICE = Setting.of("dice", Dice.TYPE, new Dice(6, 6))
            .label(
                    say("Dice"),
                    say("Sides of the two dice, each from 1 to {most}, such as 6,6 or d4,d20.", Dice.MOST_SIDES))
            .phrase(dice -> say("dice {sides}", dice.sides()))
            .notAHouseRule();

    static final Setting<Scoring> SCORING = Setting.of(
                    "scoring", ValueType.oneOf(List.of(Scoring.values())), Scoring.TARGET)
            .label(say("Scoring"), say("A hit scores the target, or one point."))
            .phrase(scoring -> scoring == Scoring.ONE ? say("a hit scores one point") : say("a hit scores the target"));

    static final Setting<Boolean> EITHER_DIE = Setting.of("eitherDie", ValueType.onOrOff(), false)
            .label(say("Either die"), say("A single die that shows the target is a hit too."))
            .phrase(on -> say("either die alone can hit the target"));

    private static final String SOLD_PAIRS = "4,4 4,6 6,6 6,8 8,8 8,10 10,10 10,12 12,12 6,20 8,20 10,20 12,20 20,20";

    public Chicago() {
        super("chicago", Sentence.of("Chicago"), 2, DICE, DICE, List.of(DICE, SCORING, EITHER_DIE));
    }

    @Override
    public Sentence howToPlay() {
        return say(
                "Each round has a target, from 2 up to the most that two dice can show. Everyone rolls once, and scores"
                        + " the target if the dice add up to it. The highest total wins.");
    }

    @Override
    public Rules rules(Setup setup) {
        return new ChicagoRules(setup);
    }

    /** With any dice, a third of the players never roll a target. So either die counts, unless they have said. */
    @Override
    public List<List<Setup>> variations(Setup start) {
        Setup rules = start.has(EITHER_DIE) ? start : start.with(EITHER_DIE, true);
        return List.of(Stream.of(SOLD_PAIRS.split(" "))
                .map(pair -> rules.with(DICE, Dice.parse(pair)))
                .toList());
    }

    @Override
    public Experiment experiment(String typed) {
        Experiment dice = DiceSet.parse(typed).experiment();
        return dice.withQuestion(
                say("In Chicago you try to roll a different target in each round. Which target is easiest, and why?"),
                dice.words().likeliest());
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                new Preset("Short game", DICE, "4,4"),
                new Preset("More hits", EITHER_DIE, "true"),
                new Preset("Big dice", DICE, "12,12"));
    }
}
