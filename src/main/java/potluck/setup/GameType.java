package potluck.setup;

import java.util.List;
import potluck.engine.Rules;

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

    default List<Preset> presets() {
        return List.of();
    }

    /** One setting's value that is worth offering by name. */
    record Preset(String name, Setting<?> setting, String typed) {}
}
