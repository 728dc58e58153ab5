package potluck.web;

import java.util.List;
import potluck.data.Node;
import potluck.data.SetupJson;
import potluck.engine.Chance;
import potluck.engine.Rules;
import potluck.engine.Setting;
import potluck.engine.Setup;

/** The parts that requests for tables, odds and simulations have in common. */
final class Asked {
    private Asked() {}

    /** Unlike a saved game, a request may not hold a rule that Potluck does not know: it is probably a slip. */
    static Rules rules(Setup setup, Node request) {
        List<String> known = setup.kind().settings().stream().map(Setting::key).toList();
        return request.find("rules")
                .map(rules -> SetupJson.withRules(setup, rules.only(known)))
                .orElse(setup)
                .rules();
    }

    static Setup withPlayers(Setup setup, Node request) {
        return request.find("players")
                .map(players -> players.number(setup::withPlayers))
                .orElse(setup);
    }

    static Chance chance(Node request) {
        return request.find("seed").map(seed -> seed.textOrNumber(Chance::read)).orElseGet(Chance::unpredictable);
    }
}
