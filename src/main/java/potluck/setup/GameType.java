package potluck.setup;

import java.util.List;
import java.util.Optional;
import potluck.engine.Rules;
import potluck.text.BadInputException;

/** One of the games that Potluck knows, before its rules are settled. */
public interface GameType {
    /** Its name in commands and files, such as "cherry-o". */
    String id();

    String title();

    /** The classic rules in a few sentences. */
    String howToPlay();

    int usualPlayers();

    List<Setting<?>> settings();

    /** The setting that says what is spun or rolled. */
    Setting<?> spinnerOrDice();

    /** Only {@link Setup#rules} calls this, and then checks that the game can end. */
    Rules rules(Setup setup);

    /** The id of the game that this is another way to play. Menus then list only that one. */
    default Optional<String> variantOf() {
        return Optional.empty();
    }

    /** What suggest may choose among: series that each run from short games to long, the most classic series first. */
    default List<List<Setup>> variations(Setup start) {
        return List.of(List.of(start));
    }

    /** The setting that evens out the chances: a head start for each seat, or the length of a rival's path. */
    default Optional<Setting<?>> handicap() {
        return Optional.empty();
    }

    /** What tally counts, given the spinner or dice as they are typed. */
    default Experiment experiment(String typed) {
        throw new BadInputException(title() + " has nothing to tally.");
    }

    default List<Preset> presets() {
        return List.of();
    }

    /** One setting's value that is worth offering by name, for the clients of {@code GET /api/games}. */
    record Preset(String name, Setting<?> setting, String typed) {}
}
