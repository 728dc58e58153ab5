package potluck.engine;

import java.util.List;
import java.util.Map;

/** One of the games that Potluck knows, before its rules are settled. */
public interface Kind {
    /** Its name in commands and files, such as "cherry-o". */
    String id();

    String title();

    /** The classic rules in a few sentences. */
    String howToPlay();

    /** What a player does on a turn, as both noun and verb: "spin" or "roll". */
    String action();

    int usualPlayers();

    List<Setting> settings();

    List<Preset> presets();

    /** The rules that a set-up asks for, unless they are refused. */
    Rules rules(Setup setup);

    /** Settings worth offering by name, keyed and typed as in a {@link Setup}. */
    record Preset(String name, Map<String, String> typed) {}
}
