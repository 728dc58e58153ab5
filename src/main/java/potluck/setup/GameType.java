package potluck.setup;

import java.util.List;
import java.util.Optional;
import potluck.engine.Rules;
import potluck.experiment.Experiment;
import potluck.text.BadInputException;
import potluck.text.Sentence;

/** One of the games that Potluck knows, before its rules are settled. */
public abstract class GameType {
    private final String id;
    private final Sentence title;
    private final int usualPlayers;
    private final Setting<?> size;
    private final Setting<?> spinnerOrDice;
    private final List<Setting<?>> settings;

    protected GameType(
            String id,
            Sentence title,
            int usualPlayers,
            Setting<?> size,
            Setting<?> spinnerOrDice,
            List<Setting<?>> settings) {
        this.id = id;
        this.title = title;
        this.usualPlayers = usualPlayers;
        this.size = size;
        this.spinnerOrDice = spinnerOrDice;
        this.settings = settings;
    }

    /** Its name in commands and files, such as "cherry-o". */
    public final String id() {
        return id;
    }

    public final Sentence title() {
        return title;
    }

    public final int usualPlayers() {
        return usualPlayers;
    }

    /** The setting that makes a game longer or shorter, and so gives way to a length that is asked for. */
    public final Setting<?> size() {
        return size;
    }

    public final Setting<?> spinnerOrDice() {
        return spinnerOrDice;
    }

    public final List<Setting<?>> settings() {
        return settings;
    }

    /** The classic rules in a few sentences. */
    public abstract Sentence howToPlay();

    /** Only {@link Setup#rules} calls this, and then checks that the game can end. */
    public abstract Rules rules(Setup setup);

    /** The id of the game that this is another way to play. Menus then list only that one. */
    public Optional<String> variantOf() {
        return Optional.empty();
    }

    /**
     * What suggest may choose among: series that each run from short games to long. The first is the most classic, and
     * needs no spinner or dice that a family would not have.
     */
    public List<List<Setup>> variations(Setup start) {
        return List.of(List.of(start));
    }

    /** The setting that evens out the chances: a head start for each seat, or the length of a rival's path. */
    public Optional<Setting<?>> handicap() {
        return Optional.empty();
    }

    /** What tally counts, given the spinner or dice as they are typed. */
    public Experiment experiment(String typed) {
        throw new BadInputException(title() + " has nothing to tally.");
    }

    public List<Preset> presets() {
        return List.of();
    }

    /** One setting's value that is worth offering by name, for the clients of {@code GET /api/games}. */
    public record Preset(String name, Setting<?> setting, String typed) {}
}
